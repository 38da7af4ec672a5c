// The guesses that make the search deep: where it looks less, and where it looks more.
// docs/engine.md says which of them matches have measured.
#include <algorithm>
#include <cmath>

#include "snails/engine/searcher.hpp"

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

/// Gives up on a node whose mover stands so well that the other side will not allow it.
std::optional<Value> Searcher::pruneNode(Node& node) {
  const Frame& frame = frames_[node.ply];
  // With no remembered move the ordering is poor; a shallower search finds one for next time.
  if (node.depth >= 4 && node.known.move == noMove) --node.depth;
  if (node.principal || frame.inCheck || node.seeksMate()) return std::nullopt;

  Value expected = frame.estimate;
  if (node.known.provesAtLeast(expected) || node.known.provesAtMost(expected)) {
    expected = std::clamp(node.known.value, -estimateLimit, estimateLimit);
  }
  const Value margin = 45 * (node.depth - (node.improving ? 1 : 0)) + 10;
  if (node.depth <= 7 && expected - margin >= node.beta && hasMove(frame.position)) {
    return (expected + node.beta) / 2;
  }
  return expected >= node.beta ? tryPassing(node) : std::nullopt;
}

/// If passing holds beta, some move will too, except in zugzwang. That is common only for a side
/// with at most one piece beside its snail.
std::optional<Value> Searcher::tryPassing(const Node& node) {
  const Frame& frame = frames_[node.ply];
  const bool afterPass = frame.context[0] == 0;
  const int pieces = std::popcount(frame.position.pieces(frame.position.toMove()));
  if (node.depth < 3 || afterPass || pieces < 3) return std::nullopt;
  descend(node.ply, noMove);
  const int depth = node.depth - 4 - node.depth / 4;
  const Value value =
      -search({node.ply + 1, depth, -node.beta, 1 - node.beta, !node.expectsCutoff});
  if (value < node.beta) return std::nullopt;
  return isDecisive(value) ? node.beta : value;
}

/// Near the leaves, quiet moves are not worth trying when many have failed or alpha is far away.
bool Searcher::quietsAreHopeless(const Node& node, int movesTried) const {
  const Frame& frame = frames_[node.ply];
  if (frame.inCheck || isDecisive(node.alpha)) return false;
  const int enough = 8 + 2 * node.depth * node.depth;
  if (movesTried >= (node.improving ? enough : enough / 2)) return true;
  return node.depth <= 5 && frame.estimate + 80 + 60 * node.depth <= node.alpha;
}

/// Near the leaves, a move that gives a piece away is skipped.
bool Searcher::isBlunder(const Node& node, const Candidate& candidate) const {
  const Frame& frame = frames_[node.ply];
  if (node.depth > 3 || frame.inCheck || isDecisive(node.alpha)) return false;
  return losesMaterial(frame.position, candidate.move);
}

/// The remembered move gets another ply if every other falls short of it, or two if far short.
int Searcher::extensionOf(const Node& node, Move move) {
  const Transposition& known = node.known;
  if (move != known.move || node.depth < 6 || node.ply >= 2 * rootDepth_) return 0;
  if (known.bound < Bound::lower || known.depth < node.depth - 3 || isDecisive(known.value)) {
    return 0;
  }
  const Value bar = known.value - 3 * node.depth;
  Node others{node.ply, (node.depth - 1) / 2, bar - 1, bar, node.expectsCutoff, move};
  others.improving = node.improving;
  const Value secondBest = searchMoves(others);
  if (secondBest < bar) return !node.principal && secondBest < bar - 25 ? 2 : 1;
  return known.value >= node.beta ? -1 : 0;
}

/// The move must have been made, by `descend`.
int Searcher::reductionOf(const Node& node, const Candidate& candidate) const {
  if (node.depth < 2 || candidate.number == 1 || !candidate.quiet) return 0;
  int reduction = scaledLogarithms[node.depth] * scaledLogarithms[candidate.number] + 1000;
  if (node.principal) reduction -= reductionUnit;
  if (node.expectsCutoff) reduction += reductionUnit;
  if (frames_[node.ply + 1].inCheck) reduction -= reductionUnit;
  return (reduction - candidate.merit / 8) / reductionUnit;
}

}  // namespace pounce::snails
