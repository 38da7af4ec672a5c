// Searches for a bridge: the single positions that a defender needs in order to get from the start
// into the rows of a safe set.
#pragma once

#include "parallel/thread_pool.hpp"
#include "placements/safe_set.hpp"

namespace pounce::snails::proof {

/// What a proof should cover, with the attacker to move: the start, and the position after each
/// first move that gives no piece away. Only one of each set of mirror images is listed.
std::vector<Position> openingsOf(const Position& start);

struct Bridge {
  /// These positions and the set's rows together form a safe set.
  std::vector<Position> positions;
  /// The openings that are neither covered by a row nor among `positions`.
  std::vector<Position> unproved;
  /// The positions after an attacking move from an unproved opening, for which no tree was found.
  std::vector<Position> gaps;
  /// The positions that the failed searches of the last pass expanded.
  std::vector<Position> searched;
};

/// Searches in three passes, of which the last and largest may use about `nodes` nodes. It adds
/// every position that it proves to the set.
Bridge findBridge(SafeSet& set, const std::vector<Position>& openings, std::uint64_t nodes,
                  const ThreadPool& pool);

}  // namespace pounce::snails::proof
