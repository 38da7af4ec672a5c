// A sparse search for the few positions that lead from the start into a safe set.
#pragma once

#include "placements/safe_set.hpp"

namespace pounce::snails::proof {

struct Bridge {
  /// With the attacker to move, none of them covered. They and the set are safe together, so a list
  /// that gains their rows covers them.
  std::vector<Position> positions;
  /// The lines that it could not close: first moves without an answer, or all of the mover's own.
  int gaps = 0;
};

/// Looks at about `effort` positions at most for each line that the set leaves open.
Bridge findBridge(const SafeSet& set, const Position& start, std::size_t effort,
                  const ThreadPool& pool);

}  // namespace pounce::snails::proof
