// Random games that show which placements a safe strategy uses.
#pragma once

#include <array>
#include <unordered_map>

#include "parallel/thread_pool.hpp"
#include "placements/safe_set.hpp"
#include "snails/proof/placement_list.hpp"

namespace pounce::snails::proof {

/// A number for canonical placements, by the tier of the army that they face.
using ByRow = std::array<std::unordered_map<Placement, std::int64_t, PlacementHash>, tierCount>;

/// What one visit to a row adds to its traffic. Weaker signs of need add less.
inline constexpr std::int64_t perVisit = 64;

void countRowOf(const Position& position, std::int64_t amount, ByRow& traffic);

struct Walks {
  const std::vector<Position>& starts;
  int longest;        ///< The moves of one game.
  std::size_t steps;  ///< The moves of all of them.
  std::uint64_t seed;
};

/// The defender takes the strongest row that is safe, and the attacker tries to drive it into weak
/// ones. The counts do not depend on the number of threads.
void countVisits(const SafeSet& set, const Walks& walks, const ThreadPool& pool, ByRow& traffic);

}  // namespace pounce::snails::proof
