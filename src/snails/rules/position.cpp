#include <fmt/format.h>

#include "pounce/errors.hpp"
#include "pounce/notation.hpp"
#include "snails/rules/movegen.hpp"
#include "snails/rules/unchecked.hpp"

namespace pounce::snails {
namespace {

bool isConsistent(const Setup& setup) {
  const Bitboard occupied = setup.red | setup.blue;
  return (occupied & ~wholeBoard) == 0 && (setup.red & setup.blue) == 0 &&
         (setup.cats & setup.rabbits) == 0 && ((setup.cats | setup.rabbits) & ~occupied) == 0 &&
         setup.pliesSinceCapture >= 0;
}

int snailCount(const Setup& setup, Side side) {
  return std::popcount((side == Side::red ? setup.red : setup.blue) &
                       ~(setup.cats | setup.rabbits));
}

Bitboard threatsToWaitingSnail(const Position& position) {
  return UncheckedPosition::afterNullMove(position).threats();
}

}  // namespace

Position Position::start() {
  static const Position position = fromFen("c2s2c/2r1r2/7/7/7/2R1R2/C2S2C w");
  return position;
}

std::optional<Position> Position::tryFromSetup(const Setup& setup) {
  if (!isConsistent(setup)) return {};
  if (snailCount(setup, Side::red) != 1 || snailCount(setup, Side::blue) != 1) return {};
  const Position position = UncheckedPosition::from(setup);
  if (threatsToWaitingSnail(position) != 0) return {};
  return position;
}

Position Position::fromSetup(const Setup& setup) {
  if (const std::optional<Position> position = tryFromSetup(setup)) return *position;
  if (!isConsistent(setup)) {
    throw InputError("the set-up has a piece off the board, two on a cell or a negative counter");
  }
  for (const Side side : {Side::red, Side::blue}) {
    if (const int count = snailCount(setup, side); count != 1) {
      throw InputError(
          fmt::format("{} has {} snails, and each side needs exactly one", nameOf(side), count));
    }
  }
  const Position position = UncheckedPosition::from(setup);
  const Side waiting = opponent(setup.toMove);
  throw InputError(fmt::format("{} is to move, but {}'s snail on {} is already threatened from {}",
                               nameOf(setup.toMove), nameOf(waiting),
                               toString(position.snail(waiting)),
                               toString(lowest(threatsToWaitingSnail(position)))));
}

std::optional<Piece> Position::pieceAt(Square square) const {
  if (!contains(occupied(), square)) return {};
  const Side side = contains(pieces(Side::red), square) ? Side::red : Side::blue;
  if (contains(cats_, square)) return Piece{side, Kind::cat};
  return Piece{side, contains(rabbits_, square) ? Kind::rabbit : Kind::snail};
}

Bitboard Position::threats() const {
  return attackersOf(*this, opponent(toMove_), snail(toMove_), occupied());
}

MoveList Position::legalMoves() const {
  MoveList moves;
  forEachPiece(*this, [&](Square from, Bitboard targets) {
    for (const Square to : Squares(targets)) moves.push({from, to});
  });
  return moves;
}

Position Position::afterChecked(Move move) const {
  if (!isLegal(*this, move)) {
    throw InputError(fmt::format("{} is not a legal move in {}", toString(move), fen()));
  }
  return after(move);
}

}  // namespace pounce::snails
