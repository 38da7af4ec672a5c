// Legal moves, from check and pin masks. It is all inline, since the speed of perft and the search
// depends on it.
#pragma once

#include <bit>

#include "snails/rules/attacks.hpp"

namespace pounce::snails {

/// The cats and rabbits of `side` that could reach `target` if `occupied` were the pieces.
inline Bitboard attackersOf(const Position& position, Side side, Square target, Bitboard occupied) {
  return (catAttacks(target, occupied) & position.cats(side)) |
         (rabbitAttacks(target, occupied) & position.rabbits(side));
}

/// Every cell that the cats and rabbits of `side` could reach if `occupied` were the pieces.
inline Bitboard attackedBy(const Position& position, Side side, Bitboard occupied) {
  Bitboard cells = 0;
  for (const Square cat : Squares(position.cats(side))) cells |= catAttacks(cat, occupied);
  for (const Square rabbit : Squares(position.rabbits(side))) {
    cells |= rabbitAttacks(rabbit, occupied);
  }
  return cells;
}

/// How checks and pins restrict the moves of the mover's cats and rabbits.
struct LegalityMasks {
  /// Where a cat's or a rabbit's move must end. With no threat that is anywhere. With one threat it
  /// is the attacker's cell or a cell between, and with two it is nowhere.
  Bitboard checkMask = wholeBoard;
  /// Each pinner with the cells between it and the snail, all in one set.
  Bitboard pinRays = 0;

  LegalityMasks(const Position& position, Side us, Square snail) {
    const Side them = opponent(us);
    const Bitboard inRange =
        (catReach(snail) & position.cats(them)) | (rabbitReach(snail) & position.rabbits(them));
    for (const Square enemy : Squares(inRange)) {
      const Bitboard gap = between(snail, enemy);
      const Bitboard blockers = gap & position.occupied();
      if (blockers == 0) {
        checkMask &= gap | enemy.bit();
      } else if (!moreThanOne(blockers) && (blockers & position.pieces(us)) != 0) {
        pinRays |= gap | enemy.bit();
      }
    }
  }

  /// Where the cat or rabbit on `from` may end, as far as the snail is concerned.
  Bitboard allowed(Square snail, Square from) const {
    if (!contains(pinRays, from)) [[likely]] {
      return checkMask;
    }
    // A pinned piece must stay on its own ray, which `pinRays` mixes with the others. That ray is
    // the cells between the snail and `from`, and those of `pinRays` that lie behind `from` as seen
    // from the snail.
    Bitboard ray = 0;
    for (const Square cell : Squares(pinRays)) {
      if (contains(between(snail, cell), from)) ray |= cell.bit();
    }
    return checkMask & (ray | between(snail, from));
  }
};

/// Calls `visit(from, targets)` for each of the mover's pieces, with the cells on which its legal
/// moves end: cats, then rabbits, then the snail. `us` must be the side to move; a caller that
/// knows it at compile time gets faster code.
template <class Visitor>
[[gnu::always_inline]] inline void forEachPiece(const Position& position, Side us, Visitor visit) {
  const Square snail = position.snail(us);
  const Bitboard occupied = position.occupied();
  const Bitboard open = ~position.pieces(us);
  const LegalityMasks masks(position, us, snail);
  for (const Square cat : Squares(position.cats(us))) {
    visit(cat, catAttacks(cat, occupied) & open & masks.allowed(snail, cat));
  }
  for (const Square rabbit : Squares(position.rabbits(us))) {
    visit(rabbit, rabbitAttacks(rabbit, occupied) & open & masks.allowed(snail, rabbit));
  }
  // The snail is taken off the board here, so that it does not shield the cells behind it from an
  // attacker.
  const Bitboard unsafe = attackedBy(position, opponent(us), occupied ^ snail.bit());
  visit(snail, snailReach(snail) & ~occupied & ~unsafe);
}

template <class Visitor>
[[gnu::always_inline]] inline void forEachPiece(const Position& position, Visitor visit) {
  forEachPiece(position, position.toMove(), visit);
}

[[gnu::always_inline]] inline int countMoves(const Position& position, Side us) {
  int count = 0;
  forEachPiece(position, us, [&](Square, Bitboard targets) { count += std::popcount(targets); });
  return count;
}

inline bool hasMove(const Position& position) {
  return countMoves(position, position.toMove()) != 0;
}

inline bool isLegal(const Position& position, Move move) {
  bool legal = false;
  forEachPiece(position, [&](Square from, Bitboard targets) {
    if (from == move.from && move.to.index < squareIndexCount) legal = contains(targets, move.to);
  });
  return legal;
}

}  // namespace pounce::snails
