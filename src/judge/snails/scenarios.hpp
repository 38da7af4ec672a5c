// The situations that the suite must include. Each shows one rule in a position where nothing else
// decides the answer.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "judge/snails/games.hpp"

namespace pounce::judge {

/// A solution may be wrong for just one side, kind of piece, direction or distance, so scenarios
/// that differ in any of these count as distinct.
struct Scenario {
  std::string_view rule;
  std::optional<snails::Kind> kind{};
  int rows = 0;
  int columns = 0;
  snails::Side side = snails::Side::red;  ///< Whose request it is.

  /// The numbers come first because they are quicker to compare.
  friend bool operator<(const Scenario& a, const Scenario& b) { return a.key() < b.key(); }
  std::tuple<snails::Side, int, int, int, std::size_t, std::string_view> key() const {
    return {side, kind ? static_cast<int>(*kind) : -1, rows, columns, rule.size(), rule};
  }
};

using Scenarios = std::vector<Scenario>;

/// "only-escape-is-to-interpose-cat-north-2-by-red"
std::string nameOf(const Scenario& scenario);

/// Adds the scenarios that explain why a request is refused or allowed.
void addRequestScenarios(const Transition& transition, Scenarios& scenarios);

/// Adds the scenarios of a played move that leaves the other side one valid move or none.
void addEndingScenarios(const Transition& transition, Scenarios& scenarios);

/// A scenario for a piece of this kind that moves or threatens from one cell to another.
inline Scenario scenarioAlong(std::string_view rule, snails::Kind kind, snails::Square from,
                              snails::Square to) {
  return {rule, kind, to.row() - from.row(), to.column() - from.column()};
}

inline snails::Kind kindAt(const snails::Position& position, snails::Square square) {
  return position.pieceAt(square).value().kind;
}

/// The cells that a cat or a rabbit would reach with `extra` more range.
snails::Bitboard reachOf(snails::Kind kind, snails::Square from, snails::Bitboard occupied,
                         int extra = 0);

/// The cats and rabbits of `side` that would reach `target` with `extra` more range.
snails::Bitboard reachersOf(const snails::Position& position, snails::Side side,
                            snails::Square target, snails::Bitboard occupied, int extra = 0);

}  // namespace pounce::judge
