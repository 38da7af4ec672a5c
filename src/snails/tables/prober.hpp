// Decides which tables answer a question, and builds the small ones that are missing. `Tables` is
// its public face; the engine also reads its `TableSet` directly.
#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "pounce/budget.hpp"
#include "pounce/tables.hpp"
#include "snails/retrograde/material.hpp"

namespace pounce::snails::tables {

class TableSet;

/// Any number of threads may ask at once. Tables that it builds are saved in the folder, or kept
/// in memory if the folder cannot take them. Each budget is for building, and each call may throw
/// `DamagedFileError`, `ResourceError` and `Cancelled`.
class Prober {
 public:
  explicit Prober(const std::filesystem::path& folder = Tables::defaultFolder());
  ~Prober();

  static std::shared_ptr<Prober> of(const Tables& tables);

  /// The tables that exist now, for a search that has no time to build any.
  TableSet& set() const { return *set_; }

  std::optional<Verdict> verdict(const Position& position, const Budget& budget = {});
  /// Unlike `verdict`, it also looks for a large table that has been built in the meantime.
  ProbeResult probe(const Position& position, const Budget& budget = {});
  /// Builds what `probe` would. For a small ending, it also builds all its sub-endgames.
  void prepare(const Position& position, const Budget& budget = {});

  std::array<EndingStatistics, 2> statistics(Material material, const Budget& budget = {});

 private:
  /// Finds or builds the ending's table. Returns false if there is none and the ending is too large
  /// to build on the spot.
  bool provide(Material material, const Budget& budget);
  void buildOnTheSpot(Material stored, const Budget& budget);
  ProbeResult missing(Material material) const;

  std::unique_ptr<TableSet> set_;
  std::mutex building_;
};

}  // namespace pounce::snails::tables
