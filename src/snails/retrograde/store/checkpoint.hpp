#pragma once

#include <filesystem>
#include <span>

#include "base/files.hpp"
#include "pounce/snails.hpp"

namespace pounce::snails::retrograde {

/// Blocks on disk as they lie in memory, each with a checksum. Threads and processes may share the
/// file if no two of them use one block.
///
/// Bits are only ever struck out, so any earlier state of a block is a sound one to go on from,
/// whatever the state of the others. A block that a kill tore fails its checksum, and starts
/// afresh.
class Checkpoint {
 public:
  /// Makes the file if it is missing. `content` tells blocks of this phase from all others.
  Checkpoint(const std::filesystem::path& path, std::uint64_t content, std::size_t blockWords);
  static std::uint64_t bytesFor(std::size_t blocks, std::size_t blockWords);

  /// False, with anything in `words`, unless the block is there and whole.
  bool read(std::size_t block, Bitboard* words) const;
  /// For one that this process wrote. Throws `DamagedFileError`.
  void readBack(std::size_t block, Bitboard* words) const;
  void write(std::size_t block, const Bitboard* words) const;
  void sync() const { file_.sync(); }

 private:
  std::uint64_t offsetOf(std::size_t block) const { return bytesFor(block, blockWords_); }
  std::uint64_t checksumOf(std::size_t block, const Bitboard* words) const;

  SharedFile file_;
  std::uint64_t content_;
  std::size_t blockWords_;
};

}  // namespace pounce::snails::retrograde
