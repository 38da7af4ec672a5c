#pragma once

#include <atomic>
#include <filesystem>
#include <memory>

#include "base/lru_cache.hpp"
#include "snails/retrograde/store/lazy_files.hpp"
#include "snails/tables/results/result_set.hpp"
#include "snails/tables/store/table_file.hpp"

namespace pounce::snails::tables {

/// The tables of a folder, each opened when it is first needed. Safe from any number of threads.
/// Every `Material` here is a stored one, and a table is one of distances unless it says otherwise.
class TableSet {
 public:
  explicit TableSet(std::filesystem::path folder);

  const std::filesystem::path& folder() const { return folder_; }
  bool has(Material material) const { return files_.has(material); }
  /// Of the largest table that has been found or added, or 0.
  int mostPieces() const { return mostPieces_; }
  /// Looks in the folder again for the tables of either kind that were missing.
  void rescan();
  /// Adds a missing table that is not in the folder.
  void add(std::unique_ptr<TableFile> table);

  /// Null if it is missing, which takes neither a lock nor the disk to find out.
  const TableFile* find(Material material);
  ResultSet& results() { return results_; }
  bool hasResults(Material material) const { return results_.has(material); }

  /// From a result table only where there is no table of distances.
  std::optional<Verdict> probe(const Position& position);
  /// Whether the mover wins, which a result table tells with one look.
  std::optional<bool> wins(const Position& position);

 private:
  std::optional<Verdict> probeDistance(const Position& position);
  void notePieces(int pieces);

  std::filesystem::path folder_;
  retrograde::LazyFiles<TableFile> files_;
  std::atomic<int> mostPieces_ = 0;
  LruCache<Chunk, 2048> cache_;  ///< Up to about 80 MiB.
  ResultSet results_;
};

}  // namespace pounce::snails::tables
