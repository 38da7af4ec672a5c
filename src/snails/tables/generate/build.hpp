// Builds the distance tables of a list of endings in a folder.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "pounce/tables.hpp"
#include "snails/retrograde/material.hpp"

namespace pounce::snails::tables {

/// Builds some endings and all the endings that they depend on.
class TableBuilder {
 public:
  /// Predicts the cost of what the folder lacks, and throws `ResourceError` if it does not fit.
  TableBuilder(std::filesystem::path folder, const std::vector<Material>& endings, Budget budget);

  const BuildCost& cost() const { return cost_; }

  /// Builds what is missing and checks the rest, smallest first. It never replaces a file. Throws
  /// `ResourceError`, `DamagedFileError` and `Cancelled`; the tables finished by then stay.
  void run(const std::function<void(const FinishedTable&)>& onTable = {}) const;

 private:
  bool buildIfMissing(Material material, const std::string& label) const;

  std::filesystem::path folder_;
  Budget budget_;
  std::vector<Material> endings_;
  BuildCost cost_;
};

/// Solves an ending, which must be in its `Material::stored` form, and returns its file's bytes.
/// Progress is reported under `label`.
std::string generateFile(Material material, const Budget& budget, const std::string& label);

}  // namespace pounce::snails::tables
