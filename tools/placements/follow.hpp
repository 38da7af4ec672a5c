// Follows a wide set's strategy through the positions that a narrower set lacks.
#pragma once

#include "parallel/thread_pool.hpp"
#include "placements/safe_set.hpp"

namespace pounce::snails::proof {

struct Following {
  const std::vector<Position>& starts;
  /// It stops once it has so many positions.
  std::size_t most;
  /// Whether the defender goes out of its way to stand in the set's rows, covered there or not.
  bool keepsToRows;
};

/// The positions that the rows of `set` do not cover, and that the defender needs if it plays
/// safely by `guide` and returns to `set` as soon as it can. The nearest come first. Unless it was
/// stopped, they and the set are safe together.
std::vector<Position> followGuide(const SafeSet& set, const SafeSet& guide,
                                  const Following& following, const ThreadPool& pool);

/// The single positions with which the list of `set` proves those starts that `guide` covers, in
/// order. Throws `ResourceError` if they are too many.
std::vector<Position> singlesToReach(const SafeSet& set, const SafeSet& guide,
                                     const std::vector<Position>& starts, const ThreadPool& pool);

}  // namespace pounce::snails::proof
