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
/// Every `Material` here must be in its `Material::stored` form. "Table" means a distance table
/// unless a result table is named.
class TableSet {
 public:
  explicit TableSet(std::filesystem::path folder);

  const std::filesystem::path& folder() const { return folder_; }
  bool has(Material material) const { return files_.has(material); }
  /// The number of pieces in the largest table that has been found or added, or 0.
  int mostPieces() const { return mostPieces_; }
  /// Looks in the folder again for the tables of either kind that were missing.
  void rescan();
  /// Adds a missing table that is not in the folder.
  void add(std::unique_ptr<TableFile> table);

  /// Returns null if the table is missing. That case takes no lock and does not touch the disk.
  const TableFile* find(Material material);
  ResultSet& results() { return results_; }
  bool hasResults(Material material) const { return results_.has(material); }

  /// Uses a distance table if there is one, and otherwise a result table.
  std::optional<Verdict> probe(const Position& position);
  /// Whether the mover wins. With result tables this is faster than `probe`, which has to try the
  /// moves to tell a loss from a draw.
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
