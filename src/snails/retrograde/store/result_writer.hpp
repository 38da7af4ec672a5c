#pragma once

#include "parallel/thread_pool.hpp"
#include "snails/retrograde/store/result_file.hpp"
#include "snails/retrograde/team.hpp"

namespace pounce::snails::retrograde {

/// The positions of some lines of a block, with no symmetry folded and times `lineWords`.
std::uint64_t countImages(const Rows& rows, const Column& attacker, std::span<const Bitboard> words,
                          std::size_t firstRow = 0);

/// So many blocks are packed before they are written, by a team with so many threads in all.
std::size_t blocksPerWrite(const Shares& shares, std::size_t threads);

/// Every member packs its own blocks of a solved phase, and gives its own count of `losses`. Only
/// the leader opens and writes the file: an NFS client writes whole pages, so two machines that
/// wrote neighbouring bytes would undo each other's. Once any member returns, the file is whole
/// and on the disk.
void writeResults(const std::filesystem::path& path, const Blocks& phase, std::uint64_t losses,
                  Team& team, const ThreadPool& pool, const std::string& stage);

}  // namespace pounce::snails::retrograde
