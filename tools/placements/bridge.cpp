#include "placements/bridge.hpp"

#include <algorithm>
#include <set>

#include "snails/proof/search.hpp"

namespace pounce::snails::proof {
namespace {

/// Finds which of the positions that were added to the set the defender needs when it plays from
/// the openings and enters a row whenever it can.
std::vector<Position> positionsNeeded(const SafeSet& set, const std::vector<Position>& openings) {
  std::vector<Position> needed;
  std::set<Oriented> seen;
  const Covers isInRow = [&](const Position& position) { return set.isInRow(position); };
  const Covers isSeen = [&](const Position& each) { return seen.contains(leastImageOf(each)); };
  const auto add = [&](const Position& position) {
    if (seen.insert(leastImageOf(position)).second) needed.push_back(position);
  };
  for (const Position& opening : openings) {
    if (set.covers(opening) && !set.isInRow(opening)) add(opening);
  }
  for (std::size_t next = 0; next < needed.size();) {
    const Position position = needed[next++];
    for (const Move move : position.legalMoves()) {
      const Position attacked = position.after(move);
      if (holds(attacked, isInRow) || holds(attacked, isSeen)) continue;
      add(attacked.after(safeMoves(attacked, set.asCovers()).at(0)));
    }
  }
  return needed;
}

}  // namespace

std::vector<Position> openingsOf(const Position& start) {
  std::vector<Position> openings{start};
  std::set<Oriented> seen;
  for (const Move move : start.legalMoves()) {
    const Position next = start.after(move);
    if (settledBalance(next) > -settledBalance(start)) continue;
    if (seen.insert(leastImageOf(next)).second) openings.push_back(next);
  }
  return openings;
}

Bridge findBridge(SafeSet& set, const std::vector<Position>& openings, std::uint64_t nodes,
                  const ThreadPool& pool) {
  Bridge bridge;
  for (const Position& opening : openings) {
    for (const Move move : opening.legalMoves()) bridge.gaps.push_back(opening.after(move));
  }
  const Leaves leaves{.covers = set.asCovers(),
                      .treeSize = [&](const Position& each) { return set.treeSize(each); }};
  // The easy lines come first, since their trees are leaves for the hard ones. The last pass shares
  // all the nodes among the lines that are left.
  for (const std::uint64_t part : {8, 3, 1}) {
    const std::uint64_t effort = nodes / part / std::max<std::size_t>(bridge.gaps.size(), 2);
    std::vector<SearchResult> results(bridge.gaps.size());
    pool.forEachRange(results.size(), 1, [&](std::size_t i, std::size_t) {
      results[i] = findTree(bridge.gaps[i], bridge.gaps[i].toMove(), leaves, {effort});
    });
    bridge.searched.clear();
    for (const SearchResult& result : results) {
      for (const Position& position : result.tree.value_or(Tree())) set.add(position);
      bridge.searched.insert(bridge.searched.end(), result.searched.begin(), result.searched.end());
    }
    std::erase_if(bridge.gaps, [&](const Position& gap) { return holds(gap, leaves.covers); });
  }
  for (const Position& opening : openings) {
    const auto isAnswered = [&](Move move) { return holds(opening.after(move), leaves.covers); };
    if (std::ranges::all_of(opening.legalMoves(), isAnswered)) {
      set.add(opening);
    } else {
      bridge.unproved.push_back(opening);
    }
  }
  bridge.positions = positionsNeeded(set, openings);
  return bridge;
}

}  // namespace pounce::snails::proof
