// Proves that a side does not lose, by finding it a way into positions that are known to be safe.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "snails/proof/claim.hpp"

namespace pounce::snails::proof {

/// Describes the leaves: the positions that are known to be safe, at which a line may end. Each
/// function takes a position with the attacker to move.
struct Leaves {
  static constexpr int farthest = 3;
  static constexpr int unreachable = farthest + 1;
  /// The `treeSize` of a position that is known to be lost.
  static constexpr std::int32_t lost = 1 << 30;

  Covers covers;
  /// The part of `covers` that is cheap to ask about, which is tried first. It may be left out.
  Covers coversCheaply{};
  /// The fewest moves, up to `farthest`, in which the defender could reach a leaf if nothing is
  /// captured. It guides the search and may be left out.
  std::function<int(const Position&)> distance{};
  /// A better guide, for leaves that are quick to read: about how many positions a tree from here
  /// would have, and at least 1. It takes the place of `distance`.
  std::function<std::int32_t(const Position&)> treeSize{};
};

/// A budget only ends a search and never steers it. So a tree that was found once is found again
/// from the same leaves with as many nodes or more, on any machine.
struct SearchBudget {
  std::uint64_t nodes;
  std::function<bool()> mustStop{};
};

/// Positions with the attacker to move. After any move from one of them, the defender is stalemated
/// or can move to a leaf or to another of them. So the defender does not lose in any of them.
using Tree = std::vector<Position>;

struct SearchResult {
  /// Nothing if the search failed; an empty tree if the leaves alone prove the root.
  std::optional<Tree> tree{};
  std::uint64_t nodes = 0;
  /// The positions that the search expanded, with the attacker to move. They are given only if
  /// `Leaves::treeSize` is set and no tree was found.
  std::vector<Position> searched{};
};

/// The mover's lead in material once all profitable captures have been made, counting 1 for a
/// rabbit and 2 for a cat. It is exact between `alpha` and `beta`.
int settledBalance(const Position& position, int alpha = -100, int beta = 100);

/// Searches for a tree that shows that `defender` does not lose. Either side may be to move. The
/// defender does not look at moves that leave it behind in material, or further behind than it is.
/// Exceptions from the functions of `leaves` reach the caller.
SearchResult findTree(const Position& root, Side defender, const Leaves& leaves,
                      const SearchBudget& budget);

}  // namespace pounce::snails::proof
