// A grid of at most 64 cells, where a set of cells is one word and nothing is allocated.
#pragma once

#include <cstdint>

#include "maze/solver/race.hpp"

namespace pounce::maze {

class WordGame {
 public:
  static constexpr int mostCells = 64;
  static bool fits(const Grid& grid) { return grid.rows() * grid.columns() <= mostCells; }

  explicit WordGame(const Puzzle& puzzle);

  /// Whether the animal can force a win within so many turns of the start.
  bool forces(Animal animal, int limit);

 private:
  /// Cell (row, column) is bit row * columns + column.
  using Cells = std::uint64_t;

  Cells cellAt(Cell cell) const { return Cells{1} << (cell.row * columns_ + cell.column); }
  /// Where a move of 1 to `jump` cells over `open` cells can end. Moves are their own reverse.
  Cells slides(Cells from, int jump, Cells open) const;
  Cells catSlides(Cells from) const { return slides(from, puzzle_.catJump, floor_); }
  Cells mouseSlides(Cells from) const { return slides(from & ~sticky_, puzzle_.mouseJump, floor_); }
  Race runRace() const;
  int turnsToForce(Animal animal, int limit) const;

  const Puzzle& puzzle_;
  int columns_;
  Cells floor_ = 0;
  Cells firstColumn_ = 0;
  Cells sticky_ = 0;
  Cells food_ = 0;
  Race race_;
  int mouseTurns_ = 0;  ///< The length of the mouse's win, or 0 until that is first needed.
};

}  // namespace pounce::maze
