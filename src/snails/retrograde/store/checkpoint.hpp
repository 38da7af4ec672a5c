#pragma once

#include <filesystem>
#include <optional>

#include "base/files.hpp"
#include "snails/retrograde/material.hpp"
#include "snails/retrograde/store/packed_block.hpp"

namespace pounce::snails::retrograde {

/// A file of packed blocks. Each has a slot as large as it could ever need, which holds its
/// checksum and its words. The rest of the slot is a hole in the file. Threads and processes may
/// share the file if no two of them use the same block.
///
/// Bits are only ever struck out, so it is sound to resume from any earlier state of a block,
/// whatever the state of the others. A block that was half written when the build was killed fails
/// its checksum, and starts afresh.
class Checkpoint {
 public:
  /// Makes the file if it is missing.
  Checkpoint(const std::filesystem::path& path, Material phase, std::size_t blockWords);
  static std::uint64_t bytesFor(std::size_t blocks, std::size_t blockWords);

  /// Nothing unless the block is there and whole. `room` must have `PackedBlock::mostWords`.
  std::optional<PackedBlock> read(std::size_t block, Bitboard* room) const;
  /// Reads a block that this process wrote. Throws `DamagedFileError` if it is not whole.
  PackedBlock readBack(std::size_t block, Bitboard* room) const;
  void write(std::size_t block, PackedBlock packed) const;
  void sync() const { file_.sync(); }

 private:
  std::uint64_t offsetOf(std::size_t block) const { return bytesFor(block, blockWords_); }
  std::uint64_t checksumOf(std::size_t block, PackedBlock packed) const;

  SharedFile file_;
  std::uint64_t seed_;
  std::size_t blockWords_;
};

}  // namespace pounce::snails::retrograde
