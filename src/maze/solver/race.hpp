// What the race to the food settles, whatever the switches.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

#include "pounce/maze.hpp"

namespace pounce::maze {

/// More moves or turns than any limit. As a limit, it is none.
inline constexpr int never = 2 * maxTurnLimit;

constexpr int limitOf(const Rules& rules) { return rules.turnLimit.value_or(never); }

/// The turn in which an animal makes the last of so many moves.
constexpr int turnOfMove(int moves, Animal animal, Animal first) {
  return moves == never || moves == 0 ? moves : 2 * moves - (animal == first ? 1 : 0);
}

/// The first turn in which each animal could eat if the other were not there.
struct Race {
  int catEats = never;
  int mouseEats = never;
  /// By a path on which the cat can reach no cell in time.
  int mouseEatsSafely = never;

  /// Whether the animal can force a win within the limit, if the race alone shows that.
  constexpr std::optional<bool> forces(Animal animal, int limit) const {
    if (animal == Animal::cat) {
      return catEats < mouseEats && catEats <= limit ? std::optional(true) : std::nullopt;
    }
    if (mouseEats == never || mouseEats > std::min(limit, catEats)) return false;
    if (mouseEatsSafely != never && mouseEatsSafely <= limit) return true;
    return std::nullopt;
  }

  /// Whether `mouseForces(turns)` within the limit. It is tried for fewer turns first, since most
  /// wins lose little time on the way, and fewer turns leave far fewer states to solve.
  template <class Forces>
  bool deepen(int limit, Forces&& mouseForces) const {
    const int last = std::min(limit, mouseEatsSafely);
    for (std::int64_t slack = 8; mouseEats + 2 * slack < last; slack *= 4) {
      if (mouseForces(static_cast<int>(mouseEats + slack))) return true;
    }
    return mouseForces(last);
  }
};

}  // namespace pounce::maze
