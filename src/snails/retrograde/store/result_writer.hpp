#pragma once

#include "parallel/thread_pool.hpp"
#include "snails/retrograde/store/result_file.hpp"
#include "snails/retrograde/team.hpp"

namespace pounce::snails::retrograde {

/// Counts the positions that are set in some lines of a block. Every mirror image is counted
/// `lineWords` times.
std::uint64_t countImages(const Rows& rows, const Column& attacker, std::span<const Bitboard> words,
                          std::size_t firstRow = 0);

/// Returns how many blocks a team compresses before it writes them. `threads` is the team's total.
std::size_t blocksPerWrite(const Shares& shares, std::size_t threads);

/// Writes a solved phase's file. Every member compresses its own blocks, and gives its own count of
/// `losses`. Only the leader opens and writes the file, because an NFS client writes whole pages,
/// and two machines that wrote neighbouring bytes would undo each other's work. Once any member
/// returns, the file is whole and on the disk.
void writeResults(const std::filesystem::path& path, const Blocks& phase, std::uint64_t losses,
                  Team& team, const ThreadPool& pool, const std::string& stage);

}  // namespace pounce::snails::retrograde
