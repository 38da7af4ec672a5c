// Beyond the last depth, only forcing moves are followed, until the evaluation can be trusted.
#include <algorithm>

#include "snails/engine/move_picker.hpp"
#include "snails/engine/searcher.hpp"

namespace pounce::snails {
namespace {

/// A game has only eight pieces to capture, but a crowded set-up could trade for ever.
constexpr int deepestQuiescence = -8;

}  // namespace

/// `depth` counts down from 0.
Value Searcher::quiesce(int ply, int depth, Value alpha, Value beta) {
  countNode();
  if (isDrawn(ply)) return drawValue;
  const Frame& frame = frames_[ply];
  const Position& position = frame.position;

  Value best = matedAt(ply);
  if (!frame.inCheck || (depth <= deepestQuiescence && hasMove(position))) {
    best = estimateOf(position);
    if (best >= beta || depth <= deepestQuiescence) return best;
  }

  using Quiets = MovePicker::Quiets;
  const Quiets quiets = frame.inCheck ? Quiets::all : depth == 0 ? Quiets::checks : Quiets::none;
  MovePicker picker(position, history_, frame.context, noMove, quiets);
  if (!picker.hasLegalMove()) return frame.inCheck ? matedAt(ply) : drawValue;
  for (Move move = picker.next(); move != noMove; move = picker.next()) {
    // Every way out of check is tried: they are few, and the first may well lose a piece.
    if (best > -decisiveValue && losesMaterial(position, move)) continue;
    descend(ply, move);
    const Value value = -quiesce(ply + 1, depth - 1, -beta, -std::max(alpha, best));
    if (aborted_) return drawValue;
    if (value <= best) continue;
    best = value;
    if (best >= beta) break;
    if (best > alpha) extendLine(ply, move);
  }
  return best;
}

}  // namespace pounce::snails
