#include "snails/proof/safe_play.hpp"

#include <algorithm>

namespace pounce::snails::proof {

SafePlay::SafePlay(const StoredSet& set, const Game& game, Side side)
    : set_(set), prover_(set, nullptr) {
  for (std::size_t ply = game.positions().size(); ply-- > 0;) {
    const Position& earlier = game.positions()[ply];
    if (earlier.toMove() == side) continue;
    if (prover_.isLeaf(earlier)) break;
    if (std::ranges::count(roots_, earlier) > 0) continue;
    roots_.push_back(earlier);
    if (const auto tree = set_.keptTree(earlier)) inTrees_.insert(tree->begin(), tree->end());
  }
}

bool SafePlay::isSafe(const Position& position) const {
  return inTrees_.contains(position) || prover_.isLeaf(position);
}

bool SafePlay::mayBeSafe(const Position& position) const {
  return inTrees_.contains(position) || prover_.mayBeLeaf(position);
}

std::uint64_t SafePlay::prove(const Position& position, const SearchBudget& budget,
                              Reading reading) {
  std::shared_ptr<const Tree> tree = set_.keptTree(position);
  SearchResult result;
  if (!tree) {
    result =
        prover_.search(position, {std::min(budget.nodes, mostNodes), budget.mustStop}, reading);
    if (!result.tree || result.tree->empty()) return result.nodes;
    tree = std::make_shared<const Tree>(std::move(*result.tree));
    set_.keep(tree);
  }
  // Until the root has been played, only the root counts as safe. If the game entered the tree
  // anywhere else, its moves would not be enough to find the tree again.
  const bool isPlayed = std::ranges::count(roots_, position) > 0;
  inTrees_.insert(tree->begin(), isPlayed ? tree->end() : tree->begin() + 1);
  return result.nodes;
}

bool SafePlay::secureOneOf(const std::vector<Position>& positions) {
  if (anyIsSafeAfterSearching(roots_, positions) || anyIsSafeAfterSearching(positions, positions)) {
    return true;
  }
  // If the caller passed a position without the moves that led to it, the roots are unknown, and
  // only the trees that the set has cached can help.
  const auto kept = std::ranges::find_if(
      positions, [&](const Position& each) { return set_.keepsTreeWith(each); });
  if (kept != positions.end()) inTrees_.insert(*kept);
  return kept != positions.end();
}

/// Most roots have no tree, so all of them get a small budget before any gets a large one.
bool SafePlay::anyIsSafeAfterSearching(const std::vector<Position>& roots,
                                       const std::vector<Position>& positions) {
  const auto anyIsInTree = [&] {
    return std::ranges::any_of(positions,
                               [&](const Position& each) { return inTrees_.contains(each); });
  };
  if (std::ranges::any_of(positions, [&](const Position& each) { return isSafe(each); })) {
    return true;
  }
  for (std::uint64_t nodes = mostNodes / 64; nodes <= mostNodes; nodes *= 4) {
    for (const Position& root : roots) {
      prove(root, {nodes}, Reading::anything);
      if (anyIsInTree()) return true;
    }
  }
  return false;
}

}  // namespace pounce::snails::proof
