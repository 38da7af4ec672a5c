// Play that may leave the stored set, and still always has a move that is proved not to lose.
//
// A move is safe if it leads to a leaf, or into a tree whose root is one of the player's own
// earlier moves in this game, since the last of them that led to a leaf. A tree depends only on its
// root and on the proof, so the game's moves are enough to find it again. For that reason the
// tables, which may come and go between two moves, are not among these trees' leaves.
#pragma once

#include <unordered_set>

#include "snails/proof/prover.hpp"

namespace pounce::snails::proof {

/// One side's means at one point of a game. Every position here is one after a move of that side.
class SafePlay {
 public:
  /// No tree of a game may need more, since finding it again stops here. Saved games rely on it.
  static constexpr std::uint64_t mostNodes = 4096;

  /// The set must outlive this.
  SafePlay(const StoredSet& set, const Game& game, Side side);

  /// Whether it is a leaf or lies in a tree that is at hand.
  bool isSafe(const Position& position) const;
  /// False only if `isSafe` is. It reads no chunk.
  bool mayBeSafe(const Position& position) const;
  /// Searches for a tree with this root, and makes it safe if there is one. Returns the nodes used.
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
