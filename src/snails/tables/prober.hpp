// The one policy for reading tables: distances wherever they exist or can be built on the spot, and
// results otherwise. It also gives every move's verdict, and a reason when there is no answer.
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
#include "snails/tables/store/ending_stats.hpp"

namespace pounce::snails::tables {

class TableSet;

/// Missing endings of up to so many pieces are built on the spot.
inline constexpr int mostPiecesOnTheSpot = 5;
/// One machine can build distances up to this many pieces, and results up to the next.
inline constexpr int mostPiecesForDistances = 6;
inline constexpr int mostPiecesForResults = 8;

struct ProbeResult {
  std::optional<Verdict> verdict{};  ///< Nothing if no table covers the position.
  std::string reason{};              ///< In that case, the reason.
  std::vector<MoveVerdict> moves{};  ///< Otherwise every legal move, the best first.
};

/// Any number of threads may ask at once. Tables that it builds are saved in the folder, or kept
/// in memory if the folder cannot take them. Each budget is for building, and each call may throw
/// `DamagedFileError`, `ResourceError` and `Cancelled`.
class Prober {
 public:
  explicit Prober(const std::filesystem::path& folder = Tables::defaultFolder());
  ~Prober();

  /// The tables as they are, for a search that has no time to build any.
  TableSet& set() const { return *set_; }

  std::optional<Verdict> verdict(const Position& position, const Budget& budget = {});
  /// Unlike `verdict`, it also looks for a large table that has been built in the meantime.
  ProbeResult probe(const Position& position, const Budget& budget = {});
  /// Builds what `probe` would, and for a small ending all that further captures lead to.
  void prepare(const Position& position, const Budget& budget = {});

  /// With Red to move and with Blue to move, once every checksum has passed. Throws `ResourceError`
  /// if the table is missing and too large to build on the spot.
  std::array<EndingStats, 2> statistics(Material material, const Budget& budget = {});

 private:
  /// False if it has no table, and is too large to build on the spot.
  bool provide(Material material, const Budget& budget);
  void buildOnTheSpot(Material stored, const Budget& budget);
  std::string whyMissing(Material material) const;

  std::unique_ptr<TableSet> set_;
  std::mutex building_;
};

}  // namespace pounce::snails::tables
