// A cat corners the mouse if each of the mouse's moves ends on the cat or within one move of it.
// Every forced capture ends that way. So the cat's table is built backwards from such corners, and
// a haven is a cell at which none can arise.
#pragma once

#include <algorithm>
#include <array>

#include "maze/rules.hpp"

namespace pounce::maze {

/// The mouse's short moves from a cell. Leaving out long ones can only add corners.
class ShortMoves {
 public:
  static constexpr int longestJump = 3;
  static int jumpIn(const Puzzle& puzzle) { return std::min(puzzle.mouseJump, longestJump); }

  /// Lists the moves that end on a cell that `keeps` accepts.
  template <class Keeps>
  ShortMoves(const Puzzle& puzzle, Cell from, Keeps&& keeps) : puzzle_(puzzle), from_(from) {
    bool moved = false;
    forEachSlide(puzzle.grid, from, sticksAt(puzzle, from) ? 0 : jumpIn(puzzle), [&](Cell to) {
      moved = true;
      if (keeps(to)) cells_[count_++] = to;
    });
    if (puzzle.rules.stay || !moved) cells_[count_++] = from;
  }

  int size() const { return count_; }

  /// Calls `visit(Cell)` for every cat that corners the mouse, and perhaps for some that a wall
  /// would stop. The list of moves must not be empty.
  template <class Visit>
  void forEachCorneringCat(Visit&& visit) const {
    const auto offer = [&](Cell cat) {
      const auto covers = [&](Cell to) {
        return (to.row == cat.row || to.column == cat.column) &&
               lengthOf(cat, to) <= puzzle_.catJump;
      };
      if (cat != from_ && std::all_of(cells_.begin(), cells_.begin() + count_, covers)) visit(cat);
    };
    // If the mouse can move both along its row and along its column, the cat must be in line with
    // both moves. Apart from the mouse's own cell, only the cell where those lines cross can be.
    Cell crossing = from_;
    for (int i = count_ - 1; i >= 0; --i) {
      if (cells_[i].row != from_.row) crossing.row = cells_[i].row;
      if (cells_[i].column != from_.column) crossing.column = cells_[i].column;
    }
    if (crossing.row != from_.row && crossing.column != from_.column) {
      if (puzzle_.grid.isFloor(crossing)) offer(crossing);
      return;
    }
    offer(cells_[0]);
    forEachSlide(puzzle_.grid, cells_[0], puzzle_.catJump, offer);
  }

 private:
  const Puzzle& puzzle_;
  Cell from_;
  std::array<Cell, 4 * longestJump + 1> cells_;
  int count_ = 0;
};

}  // namespace pounce::maze
