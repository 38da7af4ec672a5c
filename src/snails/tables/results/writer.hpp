#pragma once

#include "parallel/thread_pool.hpp"
#include "snails/retrograde/phase.hpp"
#include "snails/retrograde/team.hpp"
#include "snails/tables/results/layout.hpp"

namespace pounce::snails::tables {

/// The positions of some lines of a slab, with no symmetry folded and times `lineWords`.
std::uint64_t countImages(const retrograde::Rows& rows, const retrograde::Column& attacker,
                          std::span<const Bitboard> words, std::size_t firstRow = 0);

/// So many slabs are packed before they are written, by a team with so many threads in all.
std::size_t slabsPerWrite(const retrograde::Shares& shares, std::size_t threads);

/// Every member packs its own slabs of a solved phase, and gives its own count of `losses`. Only
/// the leader opens and writes the file: an NFS client writes whole pages, so two machines that
/// wrote neighbouring bytes would undo each other's. Once any member returns, the file is whole
/// and on the disk.
void writeResults(const std::filesystem::path& path, const retrograde::Slabs& phase,
                  std::uint64_t losses, retrograde::Team& team, const ThreadPool& pool,
                  const std::string& stage);

}  // namespace pounce::snails::tables
