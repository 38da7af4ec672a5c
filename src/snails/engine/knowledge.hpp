// What is certain of a position or a move, and how a search's opinion gives way to it.
#pragma once

#include <optional>

#include "pounce/engine.hpp"
#include "pounce/tables.hpp"

namespace pounce::snails {

/// Bounds on the result of a played game, for the player who moves. By default nothing is known.
struct Knowledge {
  Result atLeast = Result::loss;
  Result atMost = Result::win;
  /// To mate. Where the result is not exact, it is a table's mate that a draw may forestall.
  std::optional<int> plies{};

  static Knowledge of(const Verdict& verdict) {
    return {verdict.result, verdict.result, verdict.plies};
  }
  static Knowledge of(const Score& score);

  bool isExact() const { return atLeast == atMost; }
  bool isMate() const { return isExact() && plies; }
  /// What it means for the player whose move led to the position.
  Knowledge beforeMove() const;
  /// Adds what another source knows of the same thing. If the two disagree, this one stands.
  void narrow(const Knowledge& other);

  friend bool operator==(const Knowledge&, const Knowledge&) = default;
};

/// What is guaranteed comes first, then what is possible. Then the winner hurries and the loser
/// stalls, and a mate of unknown length counts as the longest.
bool isBetter(const Knowledge& a, const Knowledge& b);

/// The one verdict: all that is known, and the search's score only within those bounds.
Score combine(Knowledge known, const Score& searched = {});

}  // namespace pounce::snails
