// Play that may leave the stored set, and still always has a move that is proved not to lose.
//
// A move is safe if it leads to a leaf or into one of the game's trees (search.hpp defines both).
// Those trees are rooted at the positions after the player's own moves, counting only the moves
// after the last one that reached a leaf. A tree depends only on its root and on the proof, so the
// game's moves are enough to find it again. For that reason the tables, which may come and go
// between two moves, are not among these trees' leaves.
#pragma once

#include <unordered_set>

#include "snails/proof/prover.hpp"

namespace pounce::snails::proof {

/// The leaves and trees that one side can rely on at one point of a game. Every position here is
/// one after a move of that side.
class SafePlay {
 public:
  /// The node limit for any tree that a game uses. The search that finds a tree again stops at this
  /// limit, so saved games rely on it.
  static constexpr std::uint64_t mostNodes = 4096;

  /// The set must outlive this.
  SafePlay(const StoredSet& set, const Game& game, Side side);

  /// Whether the position is a leaf or lies in a tree that has already been found.
  bool isSafe(const Position& position) const;
  /// A quick test that reads no chunk. If it is false, so is `isSafe`.
  bool mayBeSafe(const Position& position) const;
  /// Searches for a tree with this root, and records the position as safe if there is one. Returns
  /// the nodes used.
  std::uint64_t prove(const Position& position, const SearchBudget& budget,
                      Reading reading = Reading::withinAllowance);
  /// Finds the game's trees again until one of these positions is safe, and failing that searches
  /// from the positions themselves. No clock or allowance cuts it short. False if none is safe.
  bool secureOneOf(const std::vector<Position>& positions);

 private:
  bool anyIsSafeAfterSearching(const std::vector<Position>& roots,
                               const std::vector<Position>& positions);

  const StoredSet& set_;
  Prover prover_;
  std::vector<Position> roots_;  ///< Where the game's trees may begin, the latest first.
  std::unordered_set<Position> inTrees_;
};

}  // namespace pounce::snails::proof
