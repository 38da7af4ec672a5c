// The moves of both animals under a variant, on a grid within the problem's bounds.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <vector>

#include "judge/maze/problem.hpp"
#include "judge/maze/variant.hpp"

namespace pounce::judge {

/// Cell (row, column) is bit 8 * row + column.
using CellSet = std::uint64_t;
using SetByCell = std::array<CellSet, mazeBound * mazeBound>;

inline constexpr CellSet everyCell = ~CellSet{0};

inline int indexOf(maze::Cell cell) { return cell.row * mazeBound + cell.column; }
inline maze::Cell cellAt(int index) { return {index / mazeBound, index % mazeBound}; }
inline int manhattanDistance(int from, int to) {
  return std::abs(cellAt(from).row - cellAt(to).row) +
         std::abs(cellAt(from).column - cellAt(to).column);
}
inline CellSet setOf(int index) { return CellSet{1} << index; }

template <class Visit>
void forEachCell(CellSet cells, Visit visit) {
  for (; cells != 0; cells &= cells - 1) visit(std::countr_zero(cells));
}

struct VariantMoves {
  VariantMoves(const maze::Puzzle& puzzle, const MazeVariant& variant);

  struct MouseMove {
    int from;
    int to;
    /// The move is allowed only while the cat is on one of these cells.
    CellSet against;
  };

  /// Where the cat may go from each cell.
  const SetByCell& catAgainst(int mouseCell) const { return cat[cat.size() > 1 ? mouseCell : 0]; }

  CellSet floor = 0;
  CellSet stuck = 0;  ///< Where the mouse has no move, and may not pass.
  std::vector<MouseMove> mouse;
  std::vector<SetByCell> cat;  ///< One entry, unless the mouse's cell matters.
};

}  // namespace pounce::judge
