#pragma once

#include <filesystem>
#include <optional>

#include "base/files.hpp"
#include "snails/retrograde/material.hpp"
#include "snails/retrograde/store/packed_block.hpp"

namespace pounce::snails::retrograde {

/// Packed blocks on disk, each after its checksum, in a slot of the most that it could take. The
/// rest of a slot is a hole. Threads and processes may share the file if no two of them use one
/// block.
///
/// Bits are only ever struck out, so any earlier state of a block is a sound one to go on from,
/// whatever the state of the others. A block that a kill tore fails its checksum, and starts
/// afresh.
class Checkpoint {
 public:
  /// Makes the file if it is missing.
  Checkpoint(const std::filesystem::path& path, Material phase, std::size_t blockWords);
  static std::uint64_t bytesFor(std::size_t blocks, std::size_t blockWords);

  /// Nothing unless the block is there and whole. `room` must have `PackedBlock::mostWords`.
  std::optional<PackedBlock> read(std::size_t block, Bitboard* room) const;
  /// For one that this process wrote. Throws `DamagedFileError`.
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
