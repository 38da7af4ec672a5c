// Principal variation search: the first move gets the full window, and each later move only has
// to be shown no better.
#include <algorithm>

#include "snails/engine/deferring_picker.hpp"
#include "snails/engine/evaluation.hpp"
#include "snails/engine/tablebases.hpp"
#include "snails/engine/worker.hpp"
#include "snails/rules/unchecked.hpp"

namespace pounce::snails {

Value SearchWorker::search(Node&& node) {
  if (node.depth <= 0) return quiescenceSearch(node.ply, 0, node.alpha, node.beta);
  countNode();
  if (isDrawn(node.ply)) return drawValue;

  // Nothing here can beat a mate that is already known to be nearer.
  node.alpha = std::max(node.alpha, matedIn(node.ply));
  node.beta = std::min(node.beta, mateIn(node.ply + 1));
  if (node.alpha >= node.beta) return node.alpha;

  // The evaluation hides the wait for the prefetched entry, since both take about as long.
  StackEntry& current = stack_[node.ply];
  shared_.transpositions.prefetch(current.key);
  current.staticEval = current.inCheck ? -infiniteValue : staticEvalOf(current.position);
  if (probeTranspositions(node)) return node.ttEntry.value;
  if (const auto value = probeTablebases(node)) return *value;

  node.improving = node.ply >= 2 && current.staticEval > stack_[node.ply - 2].staticEval;
  if (const auto value = forwardPruning(node)) return *value;
  return searchMoves(node);
}

/// Stalemate is left to the move loop. A line that fills the stack counts as drawn too.
bool SearchWorker::isDrawn(int ply) const {
  const StackEntry& current = stack_[ply];
  if (ply == maxPly) return true;
  if (current.position.pliesSinceCapture() >= Game::quietPlyLimit) return hasMove(current.position);
  return repetitions_.isDraw(ply, current.reversiblePlies) || isDeadDraw(current.position);
}

Value SearchWorker::staticEvalOf(const Position& position) const {
  const Value bonus = contempt_.bonusIn(position) + correctionHistory_.of(position);
  return evaluate(position, shared_.network, bonus);
}

bool SearchWorker::probeTranspositions(Node& node) const {
  const StackEntry& current = stack_[node.ply];
  node.ttEntry = shared_.transpositions.probe(current.key, node.ply);
  const TranspositionEntry& ttEntry = node.ttEntry;
  // The key ignores the plies since the last capture, so a stored value may depend on a line that
  // the 200-ply rule would cut short here.
  const int pliesNeeded =
      isMate(ttEntry.value) ? mateValue - std::abs(ttEntry.value) - node.ply : ttEntry.depth;
  if (current.position.pliesSinceCapture() + pliesNeeded > Game::quietPlyLimit) {
    node.ttEntry.bound = Bound::none;
  }
  return !node.pvNode && ttEntry.depth >= node.depth &&
         (ttEntry.provesAtLeast(node.beta) || ttEntry.provesAtMost(node.alpha));
}

/// The tables are probed after a capture, since no other move can lead into one. If the root is
/// already in a result table, nodes with much depth left are probed too, so that no large search is
/// spent on a line that has thrown away the win.
std::optional<Value> SearchWorker::probeTablebases(const Node& node) {
  const StackEntry& current = stack_[node.ply];
  const Tablebases* tablebases = shared_.tablebases;
  if (tablebases == nullptr || !tablebases->mayCover(current.position)) return std::nullopt;
  const bool isLargeTreeInTable = control_->knownResult() && node.depth >= 5;
  if (current.position.pliesSinceCapture() != 0 && !isLargeTreeInTable) return std::nullopt;
  // A probe can take as long as hundreds of nodes. So shallow nodes off the principal variation
  // skip it, and the limits are checked at the next node after one.
  if (node.depth < 3 && !node.pvNode) return std::nullopt;
  nodesUntilCheck_ = 0;
  const auto value = tablebases->probe(current.position, node.ply, *control_);
  // If the root is in a result table, a win without a distance shows no progress. The node is
  // searched instead, since only the search can find the mate.
  if (value && control_->knownResult() && isDecisive(*value) && !isMate(*value))
    return std::nullopt;
  if (value) {
    shared_.transpositions.store(current.key, node.ply, {noMove, *value, maxDepth, Bound::exact});
  }
  return value;
}

Value SearchWorker::searchMoves(Node& node) {
  const StackEntry& current = stack_[node.ply];
  const Position& position = current.position;
  MovePicker picker(position, history_, current.previousMoves, node.ttEntry.move,
                    MovePicker::Quiets::all);
  if (!picker.hasLegalMove()) return current.inCheck ? matedIn(node.ply) : drawValue;

  // Smaller trees are over too soon to be worth dividing between threads.
  DeferringPicker moves(picker, node.excluded, current.key,
                        node.depth >= 4 ? shared_.claims : nullptr);
  TranspositionEntry best{noMove, -infiniteValue, node.depth, Bound::upper};
  MoveList quietsSearched;
  while (const auto item = moves.next()) {
    const Move move = item->move;
    const Candidate candidate{
        move, item->moveCount, !isCapture(position, move),
        history_.score(current.previousMoves, move.from, QuietHistory::pieceToOf(position, move))};
    // Until some move escapes mate, leaving one out could claim a mate that is not there.
    if (best.value > -decisiveValue && staticExchangePruning(node, candidate)) continue;

    const Value value = searchMove(node, candidate, singularExtension(node, move));
    if (aborted_) return drawValue;
    best.value = std::max(best.value, value);
    if (value > node.alpha) {
      best.move = move;
      best.bound = value >= node.beta ? Bound::lower : Bound::exact;
      if (node.pvNode) updatePv(node.ply, move);
      if (value >= node.beta) break;
      node.alpha = value;
    }
    if (candidate.quiet) quietsSearched.push(move);
    if (best.value > -decisiveValue && lateMovePruning(node, moves.picked())) {
      picker.keepOnlyChecks();
    }
  }

  if (node.excluded != noMove) return moves.picked() == 0 ? node.alpha : best.value;
  if (best.bound == Bound::lower) updateQuietHistory(node, best.move, quietsSearched);
  updateCorrectionHistory(current, best);
  shared_.transpositions.store(current.key, node.ply, best);
  return best.value;
}

/// A late move is searched less deeply at first, and again at full depth only if it beats alpha.
Value SearchWorker::searchMove(const Node& node, const Candidate& candidate, int extension) {
  doMove(node.ply, candidate.move);
  const int ply = node.ply + 1;
  const int depth = std::min(node.depth - 1 + extension, maxDepth);
  const Value alpha = node.alpha;
  if (!node.pvNode || candidate.moveCount > 1) {
    const int reduction = std::clamp(lateMoveReduction(node, candidate), 0, std::max(depth - 1, 0));
    const bool cutoff = reduction > 0 || !node.cutNode;
    Value value = -search({ply, depth - reduction, -alpha - 1, -alpha, cutoff});
    if (value > alpha && reduction > 0) {
      value = -search({ply, depth, -alpha - 1, -alpha, !node.cutNode});
    }
    if (!node.pvNode || value <= alpha) return value;
  }
  return -search({ply, depth, -node.beta, -alpha, false, noMove, true});
}

void SearchWorker::updateQuietHistory(const Node& node, Move best, const MoveList& quietsSearched) {
  const StackEntry& current = stack_[node.ply];
  if (isCapture(current.position, best)) return;
  const int bonus = std::min(150 * node.depth - 50, 1200);
  history_.update(current.previousMoves, best.from, QuietHistory::pieceToOf(current.position, best),
                  bonus);
  for (const Move move : quietsSearched) {
    history_.update(current.previousMoves, move.from,
                    QuietHistory::pieceToOf(current.position, move), -bonus);
  }
}

/// Records how far the evaluation was from the search's value. Checks, captures and decisive values
/// say nothing about that error. A bound counts only if the evaluation lies on its wrong side.
void SearchWorker::updateCorrectionHistory(const StackEntry& current,
                                           const TranspositionEntry& found) {
  if (current.inCheck || isDecisive(found.value)) return;
  if (found.move != noMove && isCapture(current.position, found.move)) return;
  if (found.provesAtLeast(current.staticEval) || found.provesAtMost(current.staticEval)) {
    correctionHistory_.update(current.position, found.value - current.staticEval, found.depth);
  }
}

void SearchWorker::doMove(int ply, Move move) {
  const StackEntry& parent = stack_[ply];
  StackEntry& child = stack_[ply + 1];
  const bool isNullMove = move == noMove;
  child.position =
      isNullMove ? UncheckedPosition::afterNullMove(parent.position) : parent.position.after(move);
  child.key = child.position.hash();
  child.inCheck = inCheck(child.position);
  child.previousMoves = {isNullMove ? PieceTo{0} : QuietHistory::pieceToOf(parent.position, move),
                         parent.previousMoves[0]};
  child.reversiblePlies =
      isNullMove || isCapture(parent.position, move) ? 0 : parent.reversiblePlies + 1;
  child.pvLength = 0;
  repetitions_.record(ply + 1, child.key);
}

void SearchWorker::updatePv(int ply, Move move) {
  StackEntry& current = stack_[ply];
  const StackEntry& child = stack_[ply + 1];
  current.pv[0] = move;
  std::copy_n(child.pv.begin(), child.pvLength, current.pv.begin() + 1);
  current.pvLength = child.pvLength + 1;
}

void SearchWorker::countNode() {
  if (++unreportedNodes_ < nodesUntilCheck_) return;
  reportNodes();
  aborted_ = aborted_ || control_->mustStop();
}

}  // namespace pounce::snails
