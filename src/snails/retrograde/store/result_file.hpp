// A solved phase on disk. docs/internals/result-format.md is the specification.
#pragma once

#include <span>

#include "base/lru_cache.hpp"
#include "snails/retrograde/catalogue.hpp"
#include "snails/retrograde/chunks.hpp"
#include "snails/retrograde/store/blocks.hpp"
#include "snails/retrograde/store/word_codes.hpp"

namespace pounce::snails::retrograde {

inline constexpr FileKind resultFileKind{"POUNCERT", 1, "result", "a result table",
                                         "build it again"};

/// The words after a file's magic and format. Its counts include every mirror image.
struct ResultHeader {
  std::uint64_t material = 0;
  std::uint64_t legal = 0;   ///< With the attacker to move.
  std::uint64_t wins = 0;    ///< The legal positions that the attacker wins.
  std::uint64_t losses = 0;  ///< With the defender to move.
  /// This is computed before compression, so it does not depend on the version of zstd.
  std::uint64_t checksum = 0;
};

/// A file's head holds the magic, the format, the header, the offset of each block's end, and a
/// checksum of all those.
constexpr std::size_t resultHeadBytes(std::size_t blocks) {
  return sizeof(ResultHeader) + (2 + blocks + 1) * sizeof(std::uint64_t);
}

std::uint64_t chunkChecksum(std::string_view bytes, Material phase, std::uint64_t block,
                            std::uint64_t chunk);

/// A cache of unpacked chunks, which all phases of one catalogue may share. It takes up to 128 MiB.
using ChunkCache = LruCache<std::array<Bitboard, chunkWords>, 8192>;

/// All that it returns has passed a checksum; otherwise it throws `DamagedFileError`. Any number of
/// threads may read at once.
class ResultFile : public Blocks {
 public:
  /// Throws `ResourceError` if the file cannot be read.
  ResultFile(const Catalogue& catalogue, Material phase);

  const ResultHeader& header() const { return header_; }
  std::uint64_t byteCount() const { return reader_.size(); }

  /// Whether the attacker, to move, wins. The position must be legal and have this phase's armies.
  bool attackerWins(const Position& position, ChunkCache& cache) const;

  /// Unpacks one chunk, and returns the checksum of its content. The bits of illegal positions are
  /// arbitrary.
  std::uint64_t unpack(std::size_t block, std::size_t chunk, Bitboard* words) const;
  /// Unpacks a block, and clears the bits of illegal positions. Returns the sum of its chunks'
  /// content checksums.
  std::uint64_t unpackBlock(std::size_t block, Bitboard* words) const;
  const Bitboard* read(std::size_t block, BlockBuffers& buffers) const override;
  /// Checks the checksums of a block's chunks, and unpacks none.
  void checkFrames(std::size_t block) const;

  [[noreturn]] void fail(std::string_view cause) const { reader_.fail(cause); }

 private:
  /// Bytes of a block's record, from an offset within it.
  std::string readRecord(std::size_t block, std::uint64_t begin, std::uint64_t end) const;
  /// Calls `visit` with the number and the checked frame of each chunk from `first` up to `end`.
  void forEachFrame(std::size_t block, std::size_t first, std::size_t end,
                    const std::function<void(std::size_t, std::string_view)>& visit) const;
  std::uint64_t unpackFrame(std::string_view frame, std::size_t block, std::size_t chunk,
                            std::span<Bitboard> words) const;
  std::size_t wordsIn(std::size_t chunk) const;

  ChunkReader reader_;
  ResultHeader header_;
  /// Where each block's record begins, and last where the file ends.
  std::vector<std::uint64_t> offsets_;
};

}  // namespace pounce::snails::retrograde
