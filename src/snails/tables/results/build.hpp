// Builds result tables in a folder, either alone or as one member of a team.
#pragma once

#include "pounce/tables.hpp"
#include "snails/retrograde/builder.hpp"
#include "snails/tables/results/result_folder.hpp"

namespace pounce::snails::tables {

/// Builds some endings and all the endings that they depend on. All members of the team must be
/// given the same endings and see the same folder, and each has the budget to itself.
class ResultBuilder {
 public:
  /// Predicts the cost of what the folder lacks. The team's leader throws `ResourceError` if that
  /// does not fit.
  ResultBuilder(const std::filesystem::path& folder, const std::vector<Material>& endings,
                Budget budget, retrograde::Team& team);

  const BuildCost& cost() const { return cost_; }

  /// Builds what is missing and checks the rest, smallest first. It never replaces a file, and goes
  /// on from whatever an earlier build saved. Throws `ResourceError`, `DamagedFileError` and
  /// `Cancelled`; the files finished by then stay.
  void run(const std::function<void(const FinishedTable&)>& onTable = {},
           std::chrono::seconds betweenSaves = retrograde::usualTimeBetweenSaves) const;

 private:
  ResultFolder folder_;
  retrograde::Builder builder_;
  std::vector<Material> endings_;
  BuildCost cost_;
};

/// Does the work of `snails::buildTables` with `resultsOnly`, as one member of a team.
void buildResultTables(const std::vector<Material>& endings, const BuildOptions& options,
                       retrograde::Team& team);

}  // namespace pounce::snails::tables
