#pragma once

#include <array>

#include "base/lru_cache.hpp"
#include "snails/tables/results/chunk.hpp"
#include "snails/tables/results/result_file.hpp"
#include "snails/tables/store/lazy_files.hpp"

namespace pounce::snails::tables {

/// The result tables of a folder, each file opened when it is first needed. Safe from any number of
/// threads.
class ResultSet {
 public:
  explicit ResultSet(std::filesystem::path folder) : folder_(std::move(folder)) {}

  bool has(Material ending) const { return files_.has(ending); }
  /// Looks in the folder for a table that was missing, and returns `has(ending)`.
  bool lookFor(Material ending);
  /// Null unless the ending's table is there.
  const ResultFile* find(Material phase);

  /// Whether the mover wins: one bit, and all that the tables hold. Nothing if none covers it.
  std::optional<bool> wins(const Position& position);

 private:
  std::filesystem::path folder_;
  LazyFiles<ResultFile> files_;
  LruCache<std::array<Bitboard, chunkWords>, 8192> cache_;  ///< Up to 128 MiB.
};

}  // namespace pounce::snails::tables
