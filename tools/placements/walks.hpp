// Random games that show which placements a safe strategy uses.
#pragma once

#include <array>
#include <unordered_map>

#include "parallel/thread_pool.hpp"
#include "placements/safe_set.hpp"
#include "snails/proof/placement_list.hpp"

namespace pounce::snails::proof {

/// A number for each row, indexed by the attacker's tier and then by the defender's canonical
/// placement.
using ByRow = std::array<std::unordered_map<Placement, std::int64_t, PlacementHash>, tierCount>;

/// A row's traffic measures how much the defender needs it. One visit in a game adds this much.
inline constexpr std::int64_t perVisit = 64;

void countRowOf(const Position& position, std::int64_t amount, ByRow& traffic);

struct Walks {
  const std::vector<Position>& starts;
  int longest;        ///< The most moves in one game.
  std::size_t steps;  ///< About how many moves to play in all the games together.
  std::uint64_t seed;
};

/// Plays random games and adds their visits to `traffic`. The defender takes the strongest row that
/// is safe, and the attacker tries to drive it into weak ones. The counts do not depend on the
/// number of threads.
void countVisits(const SafeSet& set, const Walks& walks, const ThreadPool& pool, ByRow& traffic);

}  // namespace pounce::snails::proof
