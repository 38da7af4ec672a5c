// A verdict, and how it comes about. Grids and graphs share this.
#pragma once

#include <optional>

#include "pounce/maze.hpp"

namespace pounce::maze {

/// This is more turns than any limit allows, so it also stands for no limit.
inline constexpr int never = 2 * maxTurnLimit;

/// `never` if there is no limit.
constexpr int turnsLeft(std::optional<int> limit, int turnsPlayed) {
  return limit ? *limit - turnsPlayed : never;
}

struct Outlook {
  Verdict verdict{};
  /// Whether the winner can force the game to end. If not, it runs to the limit, or for ever.
  bool forced = false;
  friend bool operator==(const Outlook&, const Outlook&) = default;

  /// The outlook of a game that is over.
  static constexpr Outlook ended(Winner winner, Ending ending) {
    return {{winner, 0}, ending != Ending::turnLimit};
  }

  /// The outlook of a game that goes on. `turnsToForce` gives the turns in which an animal can
  /// force a win, or `never`.
  template <class TurnsToForce>
  static Outlook of(int left, Winner atLimit, TurnsToForce&& turnsToForce) {
    for (const Animal forcer : {Animal::mouse, Animal::cat}) {
      const int turns = turnsToForce(forcer);
      if (turns == never || turns > left) continue;
      return {{forcer == Animal::cat ? Winner::cat : Winner::mouse, turns}, true};
    }
    return {{atLimit, left == never ? std::nullopt : std::optional(left)}, false};
  }

  /// The outlook after a best move.
  Outlook next() const {
    return {{verdict.winner, verdict.turns ? std::optional(*verdict.turns - 1) : std::nullopt},
            forced};
  }
};

}  // namespace pounce::maze
