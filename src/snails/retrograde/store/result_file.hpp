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

/// What follows a file's opening. Positions are counted with no symmetry folded.
struct ResultHeader {
  std::uint64_t material = 0;
  std::uint64_t legal = 0;   ///< With the attacker to move.
  std::uint64_t wins = 0;    ///< Of those.
  std::uint64_t losses = 0;  ///< With the defender to move.
  /// Of the content, so it does not depend on the version of zstd.
  std::uint64_t checksum = 0;
};

/// The opening, the header, the end of each block, and a checksum of those.
constexpr std::size_t resultHeadBytes(std::size_t blocks) {
  return sizeof(ResultHeader) + (2 + blocks + 1) * sizeof(std::uint64_t);
}

std::uint64_t chunkChecksum(std::string_view bytes, Material phase, std::uint64_t block,
                            std::uint64_t chunk);

/// Unpacked chunks of any phases that have one catalogue. It takes up to 128 MiB.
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

  /// The bits of illegal positions mean nothing. Returns the checksum of the content.
  std::uint64_t unpack(std::size_t block, std::size_t chunk, Bitboard* words) const;
  /// The block with only its legal positions. Returns the sum of the contents' checksums.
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
  std::vector<std::uint64_t> offsets_;  ///< Of each block's record, and of the file's end.
};

}  // namespace pounce::snails::retrograde
