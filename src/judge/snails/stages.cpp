// A later rule may be missing from a solution, or be half written. So a request counts towards a
// rule's stage as soon as it comes near the rule, and not only where the rule decides it.
#include "judge/snails/stages.hpp"

#include <algorithm>
#include <cstdlib>

#include "judge/snails/scenarios.hpp"
#include "snails/rules/movegen.hpp"

namespace pounce::judge {
namespace {

using namespace snails;

/// Whether an enemy stands on the target or in line before it, however far that is.
bool meetsEnemy(const Transition& transition) {
  const Position& position = transition.before;
  const Bitboard enemies = position.pieces(opponent(position.toMove()));
  const int rows = transition.rows();
  const int columns = transition.columns();
  const bool isLine = rows == 0 || columns == 0 || std::abs(rows) == std::abs(columns);
  const int length = isLine ? std::max(std::abs(rows), std::abs(columns)) : 1;
  const Square from = transition.from();
  for (int step = 1; step <= length; ++step) {
    const Square cell =
        Square::at(from.row() + step * rows / length, from.column() + step * columns / length);
    if (contains(enemies, cell)) return true;
  }
  return false;
}

/// Whether the snails touch, or one is in line with an enemy, however far and whatever is between.
bool looksThreatening(const Position& position) {
  const auto isInLine = [&](Side side) {
    return reachersOf(position, opponent(side), position.snail(side), 0, boardSize) != 0;
  };
  return contains(snailReach(position.snail(Side::red)), position.snail(Side::blue)) ||
         isInLine(Side::red) || isInLine(Side::blue);
}

/// Whether the player has no move, or is threatened and cannot simply step away.
bool looksLost(const Position& position) {
  if (position.threats() == 0) return !hasMove(position);
  const MoveList moves = position.legalMoves();
  return std::none_of(moves.begin(), moves.end(),
                      [&](Move move) { return move.from == position.snail(position.toMove()); });
}

}  // namespace

int stageOf(const Transition& transition) {
  if (looksLost(transition.after)) return mateStage;
  if (transition.ruling.refusal == Refusal::snailThreatened ||
      looksThreatening(transition.before) || looksThreatening(transition.after)) {
    return threatsStage;
  }
  return meetsEnemy(transition) ? capturingStage : movingStage;
}

int stageOf(const Requests& requests) {
  int stage = movingStage;
  Position position = Position::start();
  for (const Request& request : requests) {
    const Transition transition(position, request);
    stage = std::max(stage, stageOf(transition));
    position = transition.after;
  }
  return stage;
}

MoveList movesWithin(int stage, const Position& position) {
  if (stage == mateStage) return position.legalMoves();
  MoveList moves;
  for (const Move move : position.legalMoves()) {
    if (fitsStage(stage, Transition(position, Request::of(move)))) moves.push(move);
  }
  return moves;
}

}  // namespace pounce::judge
