// A list with its phases solved and its single positions found.
#pragma once

#include "placements/bridge.hpp"

namespace pounce::snails::proof {

/// Solves the phases, and deletes the files of other lists from the catalogue's folder. That does
/// no harm to an existing `SafeSet`, which holds its files open.
SafeSet solvePhases(const ListCatalogue& catalogue, const std::vector<Material>& phases,
                    const ThreadPool& pool);

struct SolvedList {
  /// The list's own single positions must be safe with its rows, and get no sparse rows here.
  /// `nodes` is the budget for `findBridge`.
  SolvedList(PlacementList given, const Position& start, const std::filesystem::path& folder,
             std::uint64_t nodes, const ThreadPool& pool);

  PlacementList list;
  ListCatalogue catalogue;
  SafeSet set;
  Bridge bridge;
};

}  // namespace pounce::snails::proof
