// Beyond the last depth, only forcing moves are followed, until the evaluation can be trusted.
#include <algorithm>

#include "snails/engine/move_picker.hpp"
#include "snails/engine/worker.hpp"

namespace pounce::snails {
namespace {

/// A game has only eight pieces to capture, but a crowded set-up could trade for ever.
constexpr int deepestQuiescence = -8;

}  // namespace

/// `depth` counts down from 0.
Value SearchWorker::quiescenceSearch(int ply, int depth, Value alpha, Value beta) {
  countNode();
  if (isDrawn(ply)) return drawValue;
  const StackEntry& current = stack_[ply];
  const Position& position = current.position;

  Value best = matedIn(ply);
  if (!current.inCheck || (depth <= deepestQuiescence && hasMove(position))) {
    best = staticEvalOf(position);
    if (best >= beta || depth <= deepestQuiescence) return best;
  }

  using Quiets = MovePicker::Quiets;
  const Quiets quiets = current.inCheck ? Quiets::all : depth == 0 ? Quiets::checks : Quiets::none;
  MovePicker picker(position, history_, current.previousMoves, noMove, quiets);
  if (!picker.hasLegalMove()) return current.inCheck ? matedIn(ply) : drawValue;
  for (Move move = picker.next(); move != noMove; move = picker.next()) {
    // A move that loses material is skipped, but in check only once some move has escaped mate. All
    // other ways out of check are tried, since they are few and the first may well lose a piece.
    if (best > -decisiveValue && losesStaticExchange(position, move)) continue;
    doMove(ply, move);
    const Value value = -quiescenceSearch(ply + 1, depth - 1, -beta, -std::max(alpha, best));
    if (aborted_) return drawValue;
    if (value <= best) continue;
    best = value;
    if (best >= beta) break;
    if (best > alpha) updatePv(ply, move);
  }
  return best;
}

}  // namespace pounce::snails
