// One phase on disk: its rows, their words in compressed chunks, and a directory.
// docs/internals/proof-format.md is the specification.
#pragma once

#include <span>

#include "base/files.hpp"
#include "parallel/thread_pool.hpp"
#include "snails/proof/dense/phase.hpp"

namespace pounce::snails::proof {

inline constexpr std::uint64_t proofFormat = 1;
inline constexpr std::size_t mostChunkWords = 1 << 15;

std::filesystem::path phasePath(const std::filesystem::path& folder, Material material);

/// Publishes the draft. The `recipe` tells a later build whether it would compute the same.
void writePhase(Draft& draft, const Phase& phase, std::uint64_t recipe, const ThreadPool& pool);

/// All that it returns has passed a checksum; otherwise it throws `DamagedFileError`. Any number of
/// threads may read at once.
class PhaseFile {
 public:
  /// Where a position's word is stored. Chunks are numbered through the whole file.
  struct Slot {
    std::size_t chunk;
    std::size_t word;
  };

  PhaseFile(std::filesystem::path path, Material material);

  std::uint64_t recipe() const { return recipe_; }
  /// Of the content, so it does not depend on the version of zstd.
  std::uint64_t checksum() const { return checksum_; }
  std::uint64_t bytes() const { return source_.size; }
  const std::vector<Placement>& rows() const { return rows_; }

  /// Nothing if the defender's placement has no row.
  std::optional<Slot> locate(const Oriented& position) const;
  /// Up to `mostChunkWords` words. The bits of illegal positions mean nothing.
  std::vector<Bitboard> unpack(std::size_t chunk) const;
  std::size_t chunkCount() const { return hashes_.size(); }
  /// The chunk as it is stored. Only `unpack` checks it.
  std::string frame(std::size_t chunk) const;

  bool covers(const Oriented& position) const;
  void checkAll(const ThreadPool& pool) const;
  std::unique_ptr<Phase> load(const ThreadPool& pool) const;
  /// Gives each row's words by column. The bits of illegal positions mean nothing.
  void forEachRow(const ThreadPool& pool, std::string_view stage,
                  const std::function<void(std::size_t, std::span<const Bitboard>)>& visit) const;

 private:
  [[noreturn]] void fail(std::string_view cause) const;
  std::vector<std::uint64_t> readWords(std::uint64_t offset, std::uint64_t count) const;
  /// The words of one of a row's chunks, written from `out` on.
  void unpack(std::size_t row, std::size_t chunk, Bitboard* out) const;

  std::filesystem::path path_;
  Material material_;
  const Columns& columns_;
  ByteSource source_;
  std::uint64_t recipe_ = 0;
  std::uint64_t checksum_ = 0;
  std::vector<Placement> rows_;
  std::vector<std::uint64_t> offsets_;  ///< Of each chunk, and of the end of the last.
  std::vector<std::uint64_t> hashes_;
};

}  // namespace pounce::snails::proof
