// Random games from the openings that show which placements matter.
#pragma once

#include <array>
#include <unordered_map>

#include "parallel/thread_pool.hpp"
#include "placements/safe_set.hpp"
#include "snails/proof/placement_list.hpp"

namespace pounce::snails::proof {

/// A number for canonical placements, by the tier of the army that they face.
using ByRow = std::array<std::unordered_map<Placement, float, PlacementHash>, tierCount>;

void countRowOf(const Position& position, float times, ByRow& counts);

/// How often a safe strategy uses each row, in so many steps. The defender takes the strongest row
/// that is safe, and the attacker tries to drive it into weak ones.
ByRow countUses(const SafeSet& set, const std::vector<Position>& openings, std::size_t steps,
                std::uint64_t seed, const ThreadPool& pool);

/// How often each placement, listed or not, comes up in so many walks along the moves that no row
/// answers. The defender keeps its material, and leaves the attacker as few such moves as it can.
/// The rows that answer the other moves count too, so that they stay.
ByRow countNeeds(const SafeSet& set, const std::vector<Position>& openings, std::size_t walks,
                 std::uint64_t seed, const ThreadPool& pool);

}  // namespace pounce::snails::proof
