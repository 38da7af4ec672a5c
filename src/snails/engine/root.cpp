// The top of the tree.
#include <algorithm>

#include "snails/engine/worker.hpp"

namespace pounce::snails {
namespace {

/// The value that a move must exceed before it may be chosen, given the best that is known for
/// certain about any move. `infiniteValue` rules the move out, and `-infiniteValue` sets no bar.
Value barFor(const RootMove& move, const Knowledge& best) {
  constexpr Value none = -infiniteValue;
  constexpr Value mate = leastMateValue - 1;
  const Knowledge& known = move.known;
  if (move.mustMate) return known.atMost == Result::win ? mate : infiniteValue;
  if (known == best || known.isMate()) return none;
  // The winner keeps to the shortest known mate unless the search finds a mate itself. Otherwise it
  // might never make progress.
  if (known.atLeast == best.atLeast && known.atMost == best.atMost) {
    return known.atMost == Result::win ? mate : none;
  }
  if (known.atMost <= best.atLeast) return infiniteValue;
  if (known.atLeast == best.atLeast) return none;
  return best.atLeast == Result::win ? mate : drawValue;
}

}  // namespace

void SearchWorker::start(const Game& game, SearchControl& control) {
  control_ = &control;
  contempt_ = Contempt::of(game.position(), control.limits());
  aborted_ = false;
  unreportedNodes_ = 0;
  nodesUntilCheck_ = control.nodesUntilCheck();
  repetitions_.start(game, control.knownResult() == Result::win);
  StackEntry& root = stack_[0];
  root.position = game.position();
  root.key = root.position.hash();
  root.inCheck = inCheck(root.position);
  root.staticEval = root.inCheck ? -infiniteValue : staticEvalOf(root.position);
  root.reversiblePlies = std::min(root.position.pliesSinceCapture(), repetitions_.earlierPlies());
}

void SearchWorker::searchToDepth(std::span<RootMove> moves, int lines, int depth) {
  rootDepth_ = depth;
  for (int line = 0; line < lines && !aborted_; ++line)
    aspirationSearch(moves.subspan(line), depth);
  sortBestFirst(moves.first(lines));
  reportNodes();
}

/// The value seldom moves far between depths, so a narrow window is tried first.
void SearchWorker::aspirationSearch(std::span<RootMove> moves, int depth) {
  const Value expected = moves.front().value;
  Value margin = depth < 4 ? 2 * infiniteValue : 24 + std::abs(expected) / 16;
  Value alpha = std::max(expected - margin, -infiniteValue);
  Value beta = std::min(expected + margin, infiniteValue);
  while (true) {
    const Value value = searchRoot(moves, {0, depth, alpha, beta});
    if (aborted_ || (alpha < value && value < beta)) return;
    margin *= 2;
    if (value <= alpha) alpha = std::max(value - margin, -infiniteValue);
    if (value >= beta) beta = std::min(value + margin, infiniteValue);
  }
}

/// Each move that raises alpha goes to the front at once, so an abort loses nothing.
Value SearchWorker::searchRoot(std::span<RootMove> moves, const Node& node) {
  Node root = node;
  Value best = -infiniteValue;
  const Knowledge bestKnown = std::ranges::min_element(moves, isBetter, &RootMove::known)->known;
  for (auto entry = moves.begin(); entry != moves.end() && best < root.beta; ++entry) {
    const Move move = entry->pv.front();
    const int moveCount = static_cast<int>(entry - moves.begin()) + 1;
    const Value bar = barFor(*entry, bestKnown);
    if (bar == infiniteValue) continue;
    const bool isKnownMate = entry->known.isMate();
    const Candidate candidate{move, moveCount, !isCapture(stack_[0].position, move), 0};
    // A window near the mate values would switch the pruning off. So the bar raises alpha to at
    // most a rabbit's value, and the result is compared with the whole bar afterwards.
    const Node barred{0, root.depth, std::max(root.alpha, std::min(bar, rabbitValue)),
                      infiniteValue};
    if (isKnownMate) countNode();
    const Value value = isKnownMate
                            ? entry->value
                            : searchMove(bar == -infiniteValue ? root : barred, candidate, 0);
    if (aborted_) break;
    if (value <= bar) continue;
    best = std::max(best, value);
    if (value <= root.alpha) continue;
    // A fail high gives only a bound and a truncated line, so the first move keeps its old ones.
    if (value >= root.beta && entry == moves.begin()) break;
    root.alpha = value;
    if (!isKnownMate) {
      updatePv(0, move);
      entry->value = value;
      entry->pv.assign(stack_[0].pv.begin(), stack_[0].pv.begin() + stack_[0].pvLength);
    }
    std::rotate(moves.begin(), entry, entry + 1);
  }
  return best;
}

void SearchWorker::reportNodes() {
  control_->addNodes(unreportedNodes_);
  unreportedNodes_ = 0;
  nodesUntilCheck_ = control_->nodesUntilCheck();
}

}  // namespace pounce::snails
