#pragma once

#include <span>

#include "base/files.hpp"
#include "snails/retrograde/phase.hpp"
#include "snails/tables/results/layout.hpp"

namespace pounce::snails::tables {

/// A phase on disk, still packed. All that it returns has passed a checksum; otherwise it throws
/// `DamagedFileError`. Any number of threads may read at once.
class ResultFile : public retrograde::Slabs {
 public:
  /// Throws `ResourceError` if the file cannot be read.
  ResultFile(const std::filesystem::path& folder, Material phase);

  const ResultHeader& header() const { return header_; }
  std::uint64_t byteCount() const { return source_.size; }

  /// The bits of illegal positions mean nothing. Returns the checksum of the content.
  std::uint64_t unpack(std::size_t slab, std::size_t chunk, Bitboard* words) const;
  /// The slab with only its legal positions. Returns the sum of the contents' checksums.
  std::uint64_t unpackSlab(std::size_t slab, Bitboard* words) const;
  const Bitboard* read(std::size_t slab, retrograde::SlabBuffer& buffer) const override;
  /// Checks the checksums of a slab's chunks, and unpacks none.
  void checkFrames(std::size_t slab) const;

  [[noreturn]] void fail(std::string_view cause) const;

 private:
  /// Bytes of a slab's record, from an offset within it.
  std::string readRecord(std::size_t slab, std::uint64_t begin, std::uint64_t end) const;
  /// Calls `visit` with the number and the checked frame of each chunk from `first` to `last`.
  void forEachFrame(std::size_t slab, std::size_t first, std::size_t last,
                    const std::function<void(std::size_t, std::string_view)>& visit) const;
  std::uint64_t unpackFrame(std::string_view frame, std::size_t slab, std::size_t chunk,
                            std::span<Bitboard> words) const;
  std::size_t wordsIn(std::size_t chunk) const;

  std::filesystem::path path_;
  ByteSource source_;
  ResultHeader header_;
  std::vector<std::uint64_t> offsets_;  ///< Of each slab's record, and of the file's end.
};

}  // namespace pounce::snails::tables
