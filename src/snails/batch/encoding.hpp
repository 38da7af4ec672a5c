// Positions and moves as a neural network takes them. Trained models depend on every number here,
// so none may change.
//
// Both are seen from one side: for Blue the rows are reversed, so that its home is row 0 too. That
// keeps the start, and the colour of the rabbits' cells, the same for both.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "snails/rules/attacks.hpp"

namespace pounce::snails::batch {

/// An action is a move that some piece can make on an empty board. They are numbered by the cell
/// of departure and then by that of arrival, each row by row.
using Action = std::uint16_t;
inline constexpr int actionCount = 664;

/// Planes 0 to 2 hold the viewer's cats, rabbits and snail, and 3 to 5 the other side's.
inline constexpr int repeatedPlane = 6;  ///< All ones if the game has been here before.
inline constexpr int quietPlane = 7;     ///< Fills row by row as the no-capture draw comes nearer.
inline constexpr int planeCount = 8;
inline constexpr int observationSize = boardSize * boardSize * planeCount;

/// Indexed by row, column and plane.
using Observation = std::span<std::int8_t, observationSize>;
using ActionMask = std::span<bool, actionCount>;

/// The square as the viewer sees it. Applying this twice gives the square back.
constexpr Square seenBy(Side viewer, Square square) {
  return viewer == Side::red ? square : Square::at(boardSize - 1 - square.row(), square.column());
}

struct ActionTables {
  static constexpr Action none = 0xffff;

  constexpr explicit ActionTables(Side mover) {
    for (auto& row : actions) row.fill(none);
    Action action = 0;
    for (const Square from : Squares(wholeBoard)) {
      for (const Square to : Squares(catReach(from) | rabbitReach(from))) {
        const Move move{seenBy(mover, from), seenBy(mover, to)};
        moves.at(action) = move;
        actions[move.from.index][move.to.index] = action++;
      }
    }
  }

  std::array<Move, actionCount> moves{};
  std::array<std::array<Action, squareIndexCount>, squareIndexCount> actions{};
};

inline constexpr std::array actionTables{ActionTables(Side::red), ActionTables(Side::blue)};

/// `ActionTables::none` if no piece can make the move. Both squares must be on the board.
inline Action actionOf(Side mover, Move move) {
  return actionTables[static_cast<int>(mover)].actions[move.from.index][move.to.index];
}

inline Move moveOf(Side mover, Action action) {
  return actionTables[static_cast<int>(mover)].moves[action];
}

void writeObservation(const Position& position, Side viewer, bool repeated, Observation out);
void writeActionMask(const Position& position, ActionMask out);

/// Item `index` of an array of observations or of masks.
template <class Item>
Item itemOf(typename Item::pointer items, std::size_t index) {
  return Item(items + index * Item::extent, Item::extent);
}

}  // namespace pounce::snails::batch
