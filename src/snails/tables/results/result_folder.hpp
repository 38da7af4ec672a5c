#pragma once

#include "snails/retrograde/catalogue.hpp"

namespace pounce::snails::tables {

/// A folder of result tables, in which every placement of the defender has a row.
class ResultFolder : public retrograde::Catalogue {
 public:
  explicit ResultFolder(std::filesystem::path path) : path_(std::move(path)) {}

  /// The rows last as long as the program.
  const retrograde::Rows& rowsOf(Material phase) const override {
    return retrograde::Rows::of(phase.red);
  }
  std::size_t rowCountOf(Material phase) const override {
    return retrograde::Rows::countOf(phase.red);
  }
  /// The name has the attacker first: "SCCvSR.pwt" holds the wins of SCC against SR.
  std::filesystem::path pathOf(Material phase) const override {
    return path_ / (phase.swapped().name() + ".pwt");
  }

  bool hasTable(Material ending) const { return isSolved(ending) && isSolved(ending.swapped()); }

 private:
  std::filesystem::path path_;
};

/// The phases whose files make up an ending's result table.
inline std::vector<Material> resultPhasesOf(Material ending) {
  if (ending.isSymmetric()) return {ending};
  return {ending, ending.swapped()};
}

}  // namespace pounce::snails::tables
