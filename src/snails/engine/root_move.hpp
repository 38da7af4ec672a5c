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
  Knowledge known{};  ///< What the choice goes by, before the value. The weaker levels have none.
  bool mustMate = false;  ///< Play is to be perfect, and nothing else shows that it does not lose.

  bool isPlayable() const { return !mustMate || value >= decisiveValue; }
};

/// By their verdicts, where what is certain comes before an equal opinion. Equals keep their order.
inline void sortBestFirst(std::span<RootMove> moves) {
  const auto rank = [](const RootMove& move) {
    return std::tuple(combine(move.known, scoreOf(move.value)).value, move.known.atLeast,
                      move.known.atMost, move.value);
  };
  std::stable_sort(moves.begin(), moves.end(),
                   [&](const RootMove& a, const RootMove& b) { return rank(a) > rank(b); });
}

}  // namespace pounce::snails
