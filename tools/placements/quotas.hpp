// How many placements of each army a list may have.
#pragma once

#include <array>

#include "snails/proof/placement_list.hpp"

namespace pounce::snails::proof {

/// Numbers of rows: by tier, then by the defender's cats, then by its rabbits.
using RowCounts = std::array<std::array<std::array<int, 3>, 3>, tierCount>;

/// Enough for the lines in which the defender is under little pressure.
extern const RowCounts coreRows;
/// Enough for a defender that is pinned down after a trade of rabbits. Such rows are safe only if
/// all of them are present, so adding a few at a time would not find them.
extern const RowCounts wideRows;
/// As many as a proof of under 1 GB can have.
extern const RowCounts finalRows;

/// Interpolates each count, `percent` of the way from `from` to `to`.
RowCounts between(const RowCounts& from, const RowCounts& to, int percent);

/// Adds placements to a list, up to a limit for each army and tier.
class Quotas {
 public:
  /// The list must outlive this. Its existing placements stay, and count towards the limits.
  Quotas(PlacementList& list, const RowCounts& most, const std::vector<Material>& phases);

  /// Lists a canonical placement at this tier if there is room, and returns whether it did.
  bool add(const Placement& placement, int tier);

 private:
  int& roomFor(PieceCounts army, int tier) { return room_[tier][army.cats][army.rabbits]; }

  PlacementList& list_;
  RowCounts room_{};
};

}  // namespace pounce::snails::proof
