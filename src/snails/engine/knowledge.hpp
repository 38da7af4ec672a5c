// What is known for certain about a position or a move, and how that overrides a search's score.
#pragma once

#include <optional>

#include "pounce/engine.hpp"
#include "pounce/tables.hpp"

namespace pounce::snails {

/// Bounds on the result of a played game, for the player who moves. By default nothing is known.
struct Knowledge {
  Result atLeast = Result::loss;
  Result atMost = Result::win;
  /// The plies to mate. If the result is not exact, this is a table's distance to a mate that
  /// repetition or the 200-ply rule may prevent.
  std::optional<int> plies{};

  static Knowledge of(const Verdict& verdict) {
    return {verdict.result, verdict.result, verdict.plies};
  }
  static Knowledge of(const Score& score);

  bool isExact() const { return atLeast == atMost; }
  bool isMate() const { return isExact() && plies; }
  /// The same knowledge from the side of the player whose move led to the position.
  Knowledge beforeMove() const;
  /// Tightens the bounds with what another source knows. If the two contradict each other, `other`
  /// is ignored.
  void narrow(const Knowledge& other);

  friend bool operator==(const Knowledge&, const Knowledge&) = default;
};

/// Compares by the guaranteed result, and then by the best possible one. After that, the winner
/// prefers a shorter mate and the loser a longer one. A mate of unknown length counts as the
/// longest.
bool isBetter(const Knowledge& a, const Knowledge& b);

/// Merges what is known with the search's score, which counts only within the known bounds.
Score combine(Knowledge known, const Score& searched = {});

}  // namespace pounce::snails
