// Follows a wide set's strategy through the positions that a narrower set lacks.
#pragma once

#include "parallel/thread_pool.hpp"
#include "placements/safe_set.hpp"

namespace pounce::snails::proof {

struct Following {
  const std::vector<Position>& starts;
  /// `followGuide` stops once it has found this many positions.
  std::size_t most;
  /// Whether the defender prefers placements that have a row in the set, even in positions that the
  /// row does not cover.
  bool keepsToRows;
};

/// The positions that the rows of `set` do not cover, and that the defender needs if it plays
/// safely by `guide` and returns to `set` as soon as it can. The nearest come first. Unless
/// `following.most` was reached, they and the set together form a safe set.
std::vector<Position> followGuide(const SafeSet& set, const SafeSet& guide,
                                  const Following& following, const ThreadPool& pool);

/// Returns, sorted, the single positions that the list of `set` needs in order to prove the starts
/// that `guide` covers. Throws `ResourceError` if there are too many.
std::vector<Position> singlesToReach(const SafeSet& set, const SafeSet& guide,
                                     const std::vector<Position>& starts, const ThreadPool& pool);

}  // namespace pounce::snails::proof
