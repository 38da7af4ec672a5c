#pragma once

#include <algorithm>
#include <span>
#include <tuple>
#include <vector>

#include "snails/engine/knowledge.hpp"
#include "snails/engine/value.hpp"

namespace pounce::snails {

struct RootMove {
  std::vector<Move> pv;  ///< The move, then the play expected after it.
  Value value = 0;       ///< From the last search in which it was the best of those left.
  /// What is certain of the move, which takes priority over `value`. Below full skill it is left
  /// unknown, unless the tables solve the position.
  Knowledge known{};
  /// In perfect play, the move has not been proved safe, so it may be played only if it wins by
  /// force.
  bool mustMate = false;

  bool isPlayable() const { return !mustMate || value >= decisiveValue; }
};

/// Sorts by the score that combines knowledge and value. Among equal scores, the better known
/// bounds come first. The sort is stable.
inline void sortBestFirst(std::span<RootMove> moves) {
  const auto rank = [](const RootMove& move) {
    return std::tuple(combine(move.known, scoreOf(move.value)).value, move.known.atLeast,
                      move.known.atMost, move.value);
  };
  std::stable_sort(moves.begin(), moves.end(),
                   [&](const RootMove& a, const RootMove& b) { return rank(a) > rank(b); });
}

}  // namespace pounce::snails
