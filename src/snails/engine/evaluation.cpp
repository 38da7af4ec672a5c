#include "snails/engine/evaluation.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "snails/engine/network.hpp"
#include "snails/engine/tactics.hpp"
#include "snails/rules/movegen.hpp"

namespace pounce::snails {
namespace {

using features::oddCells;

int manhattanDistance(Square a, Square b) {
  return std::abs(a.row() - b.row()) + std::abs(a.column() - b.column());
}

/// One side's material, and how closely it hems in the other snail.
Value classicalValue(const Position& position, Side side) {
  const Square prey = position.snail(opponent(side));
  const Bitboard attacked = attackedBy(position, side, position.occupied());
  Value worth = catValue * std::popcount(position.cats(side)) +
                rabbitValue * std::popcount(position.rabbits(side)) + 3 * std::popcount(attacked) +
                12 * manhattanDistance(prey, Square::at(3, 3)) -
                10 * std::popcount(snailReach(prey) & ~attacked & ~position.occupied());
  for (const Square piece : Squares(position.pieces(side)))
    worth -= 3 * manhattanDistance(piece, prey);
  return worth;
}

/// A lone cat cannot force mate, and nor can rabbits of one colour.
bool canForceMate(const Position& position, Side side) {
  const Bitboard rabbits = position.rabbits(side);
  return hasMatingMaterial(position, side) ||
         ((rabbits & oddCells) != 0 && (rabbits & ~oddCells) != 0);
}

/// An advantage that brings no capture fades as the draw by the 200-ply rule comes nearer.
Value dampedByQuietPlies(Value value, const Position& position) {
  return value * (256 - std::min(position.pliesSinceCapture(), Game::quietPlyLimit)) / 256;
}

}  // namespace

bool isDeadDraw(const Position& position) {
  const Bitboard rabbits = position.rabbits();
  return position.cats() == 0 && ((rabbits & oddCells) == 0 || (rabbits & ~oddCells) == 0);
}

Value evaluate(const Position& position, const Network* network, Value bonus) {
  const Side us = position.toMove();
  const Value most = canForceMate(position, us) ? evaluationLimit : drawValue;
  const Value least = canForceMate(position, opponent(us)) ? -evaluationLimit : drawValue;
  if (least == most) return drawValue;
  const Value value = network != nullptr && features::covers(position)
                          ? network->evaluate(position)
                          : classicalValue(position, us) - classicalValue(position, opponent(us));
  return std::clamp(dampedByQuietPlies(value + bonus, position), least, most);
}

}  // namespace pounce::snails
