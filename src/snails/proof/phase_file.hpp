// One phase on disk: its rows, their words in compressed chunks, and a directory.
// docs/internals/proof-format.md is the specification.
#pragma once

#include <span>

#include "parallel/thread_pool.hpp"
#include "snails/proof/terms.hpp"
#include "snails/retrograde/chunks.hpp"
#include "snails/retrograde/combinations.hpp"

namespace pounce::snails::proof {

inline constexpr retrograde::FileKind phaseFileKind{"POUNCEPF", 1, "proof", "a part of a proof",
                                                    "build the proof again"};
inline constexpr std::size_t mostChunkWords = 1 << 15;

/// The order of a row's words: one for each placement of the attacker's cats and rabbits.
struct ColumnOrder {
  explicit ColumnOrder(PieceCounts attacker)
      : cats(retrograde::Combinations::of(Kind::cat, attacker.cats)),
        rabbits(retrograde::Combinations::of(Kind::rabbit, attacker.rabbits)) {}

  std::size_t size() const { return cats.size() * rabbits.size(); }
  std::size_t numberOf(const Placement& attacker) const {
    return cats.numberOf(attacker.cats) * rabbits.size() + rabbits.numberOf(attacker.rabbits);
  }
  /// The number of chunks in a row.
  std::size_t chunks() const { return (size() + mostChunkWords - 1) / mostChunkWords; }
  std::size_t wordsIn(std::size_t chunk) const {
    return std::min(mostChunkWords, size() - chunk * mostChunkWords);
  }

  const retrograde::Combinations& cats;
  const retrograde::Combinations& rabbits;
};

std::filesystem::path phasePath(const std::filesystem::path& folder, Material material);

/// Reads a phase's file, and throws `DamagedFileError` if the data fails a checksum. Any number of
/// threads may read at once.
class PhaseFile {
 public:
  /// Where a position's word is stored. Chunks are numbered through the whole file.
  struct Slot {
    std::size_t chunk;
    std::size_t word;
  };

  PhaseFile(const std::filesystem::path& path, Material material);

  /// A later build compares this with its own to tell whether it would write the same file.
  std::uint64_t fingerprint() const { return fingerprint_; }
  /// This covers the uncompressed content, so it does not depend on the version of zstd.
  std::uint64_t checksum() const { return checksum_; }
  std::uint64_t bytes() const { return reader_.size(); }
  const std::vector<Placement>& rows() const { return rows_; }

  /// Nothing if the defender's placement has no row.
  std::optional<Slot> locate(const Oriented& position) const;
  /// Up to `mostChunkWords` words. The bits of illegal positions mean nothing.
  std::vector<Bitboard> unpack(std::size_t chunk) const;
  std::size_t chunkCount() const { return hashes_.size(); }
  /// The chunk as it is stored. Only `unpack` checks it.
  std::string frame(std::size_t chunk) const;

  void checkAll(const ThreadPool& pool) const;

 private:
  Material material_;
  ColumnOrder columns_;
  retrograde::ChunkReader reader_;
  std::uint64_t fingerprint_ = 0;
  std::uint64_t checksum_ = 0;
  std::vector<Placement> rows_;
  std::vector<std::uint64_t> offsets_;  ///< Where each chunk begins, and where the last ends.
  std::vector<std::uint64_t> hashes_;
};

}  // namespace pounce::snails::proof
