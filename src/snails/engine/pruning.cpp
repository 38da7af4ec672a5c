// The heuristics that prune, reduce and extend the search.
#include <algorithm>
#include <cmath>

#include "snails/engine/worker.hpp"

namespace pounce::snails {
namespace {

constexpr int reductionUnit = 1024;

/// Scaled so that the product of two is in `reductionUnit`s.
const auto scaledLogarithms = [] {
  std::array<int, MoveList::capacity + 1> table{};
  for (std::size_t n = 1; n < table.size(); ++n) table[n] = static_cast<int>(21 * std::log(n));
  return table;
}();

}  // namespace

/// Reverse futility pruning and the null move give up on a node whose mover stands so well that the
/// other side will not allow it.
std::optional<Value> SearchWorker::forwardPruning(Node& node) {
  const StackEntry& current = stack_[node.ply];
  // Internal iterative reduction: with no hash move the ordering is poor, and a shallower search
  // finds one for next time.
  if (node.depth >= 4 && node.ttEntry.move == noMove) --node.depth;
  if (node.pvNode || current.inCheck || node.seeksMate()) return std::nullopt;

  Value expected = current.staticEval;
  if (node.ttEntry.provesAtLeast(expected) || node.ttEntry.provesAtMost(expected)) {
    expected = std::clamp(node.ttEntry.value, -evaluationLimit, evaluationLimit);
  }
  const Value margin = 45 * (node.depth - (node.improving ? 1 : 0)) + 10;
  if (node.depth <= 7 && expected - margin >= node.beta && hasMove(current.position)) {
    return (expected + node.beta) / 2;
  }
  return expected >= node.beta ? nullMoveSearch(node) : std::nullopt;
}

/// If a null move holds beta, some move will too, except in zugzwang. That is common only for a
/// side with at most one piece beside its snail.
std::optional<Value> SearchWorker::nullMoveSearch(const Node& node) {
  const StackEntry& current = stack_[node.ply];
  const bool afterNullMove = current.previousMoves[0] == 0;
  const int pieces = std::popcount(current.position.pieces(current.position.toMove()));
  if (node.depth < 3 || afterNullMove || pieces < 3) return std::nullopt;
  doMove(node.ply, noMove);
  const int depth = node.depth - 4 - node.depth / 4;
  const Value value = -search({node.ply + 1, depth, -node.beta, 1 - node.beta, !node.cutNode});
  if (value < node.beta) return std::nullopt;
  return isDecisive(value) ? node.beta : value;
}

/// Near the leaves, quiet moves are not worth trying when many have failed or alpha is far away
/// (futility).
bool SearchWorker::lateMovePruning(const Node& node, int movesTried) const {
  const StackEntry& current = stack_[node.ply];
  if (current.inCheck || isDecisive(node.alpha)) return false;
  const int enough = 8 + 2 * node.depth * node.depth;
  if (movesTried >= (node.improving ? enough : enough / 2)) return true;
  return node.depth <= 5 && current.staticEval + 80 + 60 * node.depth <= node.alpha;
}

/// Near the leaves, a move that gives a piece away is skipped.
bool SearchWorker::staticExchangePruning(const Node& node, const Candidate& candidate) const {
  const StackEntry& current = stack_[node.ply];
  if (node.depth > 3 || current.inCheck || isDecisive(node.alpha)) return false;
  return losesStaticExchange(current.position, candidate.move);
}

/// The hash move gets one more ply if every other move falls short of its value, or two if they
/// fall far short. It loses a ply if another move is nearly as good and its value reaches beta.
int SearchWorker::singularExtension(const Node& node, Move move) {
  const TranspositionEntry& ttEntry = node.ttEntry;
  if (move != ttEntry.move || node.depth < 6 || node.ply >= 2 * rootDepth_) return 0;
  if (ttEntry.bound < Bound::lower || ttEntry.depth < node.depth - 3 || isDecisive(ttEntry.value)) {
    return 0;
  }
  const Value singularBeta = ttEntry.value - 3 * node.depth;
  Node others{node.ply, (node.depth - 1) / 2, singularBeta - 1, singularBeta, node.cutNode, move};
  others.improving = node.improving;
  const Value secondBest = searchMoves(others);
  if (secondBest < singularBeta) return !node.pvNode && secondBest < singularBeta - 25 ? 2 : 1;
  return ttEntry.value >= node.beta ? -1 : 0;
}

/// The move must have been made, by `doMove`.
int SearchWorker::lateMoveReduction(const Node& node, const Candidate& candidate) const {
  if (node.depth < 2 || candidate.moveCount == 1 || !candidate.quiet) return 0;
  int reduction = scaledLogarithms[node.depth] * scaledLogarithms[candidate.moveCount] + 1000;
  if (node.pvNode) reduction -= reductionUnit;
  if (node.cutNode) reduction += reductionUnit;
  if (stack_[node.ply + 1].inCheck) reduction -= reductionUnit;
  return (reduction - candidate.history / 8) / reductionUnit;
}

}  // namespace pounce::snails
