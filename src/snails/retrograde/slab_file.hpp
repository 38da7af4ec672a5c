#pragma once

#include <filesystem>
#include <span>

#include "base/files.hpp"
#include "pounce/snails.hpp"

namespace pounce::snails::retrograde {

/// Slabs on disk as they lie in memory, each with a checksum. Threads and processes may share the
/// file if no two of them use one slab.
///
/// Bits are only ever struck out, so any earlier state of a slab is a sound one to go on from,
/// whatever the state of the others. A slab that a kill tore fails its checksum, and starts afresh.
class SlabFile {
 public:
  /// Makes the file if it is missing. `content` tells slabs of this phase from all others.
  SlabFile(const std::filesystem::path& path, std::uint64_t content, std::size_t slabWords);
  static std::uint64_t bytesFor(std::size_t slabs, std::size_t slabWords);

  /// False, with anything in `words`, unless the slab is there and whole.
  bool read(std::size_t slab, Bitboard* words) const;
  /// For one that this process wrote. Throws `DamagedFileError`.
  void readBack(std::size_t slab, Bitboard* words) const;
  void write(std::size_t slab, const Bitboard* words) const;
  void sync() const { file_.sync(); }

 private:
  std::uint64_t offsetOf(std::size_t slab) const { return bytesFor(slab, slabWords_); }
  std::uint64_t checksumOf(std::size_t slab, const Bitboard* words) const;

  SharedFile file_;
  std::uint64_t content_;
  std::size_t slabWords_;
};

}  // namespace pounce::snails::retrograde
