// Numbers the slices of an ending: a matrix of Red's placements, up to symmetry, by all of Blue's.
// docs/internals/table-format.md defines the numbering, which stored files depend on.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "snails/tables/index/slice.hpp"

namespace pounce::snails::tables {

class SliceIndex {
 public:
  struct Place {
    std::uint64_t slice;
    Symmetry symmetry;  ///< Carries the placements, and so their snails, to the slice's own.
  };

  explicit SliceIndex(Material material);

  /// Slices are numbered below this, but some numbers are unused.
  std::uint64_t size() const { return redCanonical_.size() * bluePlacements_.size(); }
  /// The placements must have this ending's pieces.
  Place locate(const Placements& placements) const;
  /// Nothing for an unused number: pieces share a cell, or a mirror image has a lower number.
  std::optional<Placements> placementsAt(std::uint64_t slice) const;

 private:
  struct RedClass {
    std::uint32_t number : 24;
    /// Has a bit for each symmetry that carries the placement to its canonical form.
    std::uint32_t symmetries : 8;
  };

  Material material_;
  std::vector<RedClass> redClasses_;       ///< By rank.
  std::vector<Placement> redCanonical_;    ///< Each class's placement of lowest rank.
  std::vector<Placement> bluePlacements_;  ///< By rank.
};

/// How many different slices the board's symmetries make of this one: 1, 2, 4 or 8.
int orbitSize(const Placements& placements);

}  // namespace pounce::snails::tables
