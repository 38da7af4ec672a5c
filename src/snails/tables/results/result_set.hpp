#pragma once

#include "snails/retrograde/store/lazy_files.hpp"
#include "snails/retrograde/store/result_file.hpp"
#include "snails/tables/results/result_folder.hpp"

namespace pounce::snails::tables {

/// The result tables of a folder, each file opened when it is first needed. Safe from any number of
/// threads.
class ResultSet {
 public:
  explicit ResultSet(std::filesystem::path folder) : folder_(std::move(folder)) {}

  const ResultFolder& folder() const { return folder_; }
  bool has(Material ending) const { return files_.has(ending); }
  /// Looks in the folder for a table that was missing, and returns `has(ending)`.
  bool lookFor(Material ending);
  /// Null unless the ending's table is there.
  const retrograde::ResultFile* find(Material phase);

  /// Whether the mover wins, which is all that a result table stores. Nothing if no table covers
  /// the position.
  std::optional<bool> wins(const Position& position);

 private:
  ResultFolder folder_;
  retrograde::LazyFiles<retrograde::ResultFile> files_;
  retrograde::ChunkCache cache_;
};

}  // namespace pounce::snails::tables
