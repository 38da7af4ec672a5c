// What the race to the food settles, under every variant of the rules.
#pragma once

#include <algorithm>
#include <optional>

#include "maze/outlook.hpp"

namespace pounce::maze {

constexpr int limitOf(const Rules& rules) { return rules.turnLimit.value_or(never); }

/// The turn in which an animal makes the last of so many moves.
constexpr int turnOfMove(int moves, Animal animal, Animal first) {
  return moves == never || moves == 0 ? moves : 2 * moves - (animal == first ? 1 : 0);
}

/// How many moves an animal makes in so many turns.
constexpr int movesWithin(int turns, Animal animal, Animal first) {
  return turns == never ? never : (turns + (animal == first ? 1 : 0)) / 2;
}

/// The first turn in which each animal could eat if the other were not there.
struct Race {
  int catEats = never;
  int mouseEats = never;
  /// The same for a mouse that keeps to cells which the cat cannot reach in time.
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
};

}  // namespace pounce::maze
