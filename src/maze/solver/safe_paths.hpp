// What the mouse can do by paths on which the cat can reach no cell in time. Such a path works
// whatever the cat does, so it proves a result without a table; the lack of one proves nothing.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "maze/solver/distances.hpp"

namespace pounce::maze {

/// A way to avoid capture for so many turns: a safe path, perhaps of no moves, and its end.
struct Escape {
  Cell refuge{};
  /// Whether the cat cannot come within a cell of the refuge in time. If false, the path instead
  /// uses up the turns, or ends at the food or in a haven.
  bool isOutOfReach = false;
};

class SafePaths {
 public:
  SafePaths(Effort& effort, const Puzzle& puzzle) : effort_(effort), puzzle_(puzzle) {}

  /// Where the mouse's moves end on its quickest safe path to the food; empty if there is none.
  std::vector<Cell> toFood(const State& state);

  /// The turns may be `never`.
  std::optional<Escape> findEscape(const State& state, int turns);
  /// The cells on which the mouse's moves end on its way to `end`. The last search must have
  /// started from `state` and reached `end`.
  std::vector<Cell> pathTo(const State& state, Cell end) const;

 private:
  /// The largest set of cells in which the mouse, moving within it, is never cornered. It is what
  /// is left when corners are removed one by one, as in the dismantling of a cop-win graph.
  struct Havens {
    Reservation reservation;
    CellMap<std::uint8_t> holds;
  };

  const CellMap<std::uint8_t>& havensFor(const State& state);
  Havens dismantle(std::optional<int> parity) const;

  void startSearch(const State& state);
  void growCatTo(int radius);
  /// Adds a ring to the mouse's search, and says if it has any cell.
  bool growMouse(const State& state);

  Effort& effort_;
  const Puzzle& puzzle_;
  std::optional<Distances> cat_;
  std::optional<Distances> mouse_;
  /// Indexed by the parity of the animals' distance.
  std::array<std::optional<Havens>, 2> havens_;
};

}  // namespace pounce::maze
