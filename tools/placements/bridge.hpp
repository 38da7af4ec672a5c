// The few single positions by which a search leads from the start into a safe set.
#pragma once

#include "parallel/thread_pool.hpp"
#include "placements/safe_set.hpp"

namespace pounce::snails::proof {

/// What a proof should cover, with the attacker to move: the start, and the position after each
/// first move that gives no piece away. Of mirror images there is only one.
std::vector<Position> openingsOf(const Position& start);

struct Bridge {
  /// They and the set's rows are safe together.
  std::vector<Position> positions;
  /// The openings that are neither in a row nor among those positions.
  std::vector<Position> unproved;
  /// The positions after an attacking move from one of those, for which no tree was found.
  std::vector<Position> gaps;
  /// The positions that the last searches for those went through.
  std::vector<Position> searched;
};

/// Searches about so many nodes in all, and adds all that it proves to the set.
Bridge findBridge(SafeSet& set, const std::vector<Position>& openings, std::uint64_t nodes,
                  const ThreadPool& pool);

}  // namespace pounce::snails::proof
