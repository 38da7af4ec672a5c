// Quick facts about a position and its moves, for ordering and pruning.
#pragma once

#include <algorithm>

#include "snails/engine/value.hpp"
#include "snails/rules/movegen.hpp"

namespace pounce::snails {

/// No legal move starts and ends on one cell.
inline constexpr Move noMove{};

inline bool inCheck(const Position& position) {
  const Side us = position.toMove();
  return attackersOf(position, opponent(us), position.snail(us), position.occupied()) != 0;
}

/// With the pieces that a game can reach, it takes a cat and a second piece to force mate.
inline bool hasMatingMaterial(const Position& position, Side side) {
  return position.cats(side) != 0 && moreThanOne(position.cats(side) | position.rabbits(side));
}

inline bool isCapture(const Position& position, Move move) {
  return contains(position.occupied(), move.to);
}

/// There must be a piece on the square.
inline Kind kindAt(const Position& position, Square square) {
  // This uses arithmetic, since branches here would be unpredictable.
  static_assert(Kind::cat == Kind{0} && Kind::rabbit == Kind{1} && Kind::snail == Kind{2});
  return static_cast<Kind>(2 - 2 * (position.cats() >> square.index & 1) -
                           (position.rabbits() >> square.index & 1));
}

/// What capturing on the square wins: nothing if it is empty.
inline Value pieceValueAt(const Position& position, Square square) {
  return (contains(position.cats(), square) ? catValue : 0) +
         (contains(position.rabbits(), square) ? rabbitValue : 0);
}

/// The cells from which a piece of the mover would threaten the other snail.
inline Bitboard checkSquares(const Position& position, Kind kind) {
  const Square snail = position.snail(opponent(position.toMove()));
  if (kind == Kind::cat) return catAttacks(snail, position.occupied());
  return kind == Kind::rabbit ? rabbitAttacks(snail, position.occupied()) : 0;
}

/// Static exchange evaluation: whether the mover ends up behind if both sides keep capturing on the
/// move's target, cheapest piece first, for as long as it pays. Pins are ignored.
inline bool losesStaticExchange(const Position& position, Move move) {
  Value balance = pieceValueAt(position, move.to);  // For the side that moved last.
  Value exposed = pieceValueAt(position, move.from);
  Bitboard occupied = position.occupied() ^ move.from.bit();
  bool moverMovedLast = true;
  // An even exchange does not count as a loss for the mover, so the other side needs a positive
  // balance.
  while (balance - exposed < (moverMovedLast ? 0 : 1)) {
    const Side side = moverMovedLast ? opponent(position.toMove()) : position.toMove();
    const Bitboard attackers = attackersOf(position, side, move.to, occupied) & occupied;
    if (attackers == 0) break;
    const Bitboard rabbits = attackers & position.rabbits();
    const Square attacker = lowest(rabbits != 0 ? rabbits : attackers);
    occupied ^= attacker.bit();
    balance = exposed - balance;
    exposed = pieceValueAt(position, attacker);
    moverMovedLast = !moverMovedLast;
  }
  return !moverMovedLast;
}

}  // namespace pounce::snails
