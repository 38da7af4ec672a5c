// Breadth-first distances, counted in moves. The time taken does not grow with the jump.
#pragma once

#include <cstddef>
#include <vector>

#include "maze/planes/account.hpp"
#include "maze/solver/race.hpp"

namespace pounce::maze {

inline std::size_t areaOf(const Grid& grid) {
  return static_cast<std::size_t>(grid.rows()) * grid.columns();
}

template <class Visit>
void forEachFloorCell(const Grid& grid, Visit&& visit) {
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns(); ++column) {
      if (grid[{row, column}] == Terrain::floor) visit(Cell{row, column});
    }
  }
}

/// A value for each cell of a grid.
template <class Value>
class CellMap {
 public:
  CellMap(const Grid& grid, Value value) : columns_(grid.columns()), values_(areaOf(grid), value) {}

  Value& operator[](Cell cell) { return values_[cell.row * columns_ + cell.column]; }
  const Value& operator[](Cell cell) const { return values_[cell.row * columns_ + cell.column]; }
  const std::vector<Value>& values() const { return values_; }

 private:
  int columns_;
  std::vector<Value> values_;
};

/// `never` where there is no way.
using Distances = CellMap<int>;

/// The memory of so many `Distances`, with that of the grid and of the search that makes them.
inline std::uint64_t distanceBytes(const Grid& grid, int count) {
  return areaOf(grid) * (count * sizeof(int) + 2);
}

/// From the nearest of the starts.
Distances movesFrom(const Puzzle& puzzle, Animal animal, std::vector<Cell> starts,
                    const Budget& budget);
Distances movesToFood(const Puzzle& puzzle, Animal animal, const Budget& budget);

/// The race from the puzzle's start, given the cat's distances from there and the mouse's to the
/// food.
Race raceOf(const Puzzle& puzzle, const Distances& catFromStart, const Distances& mouseToFood,
            const Budget& budget);

}  // namespace pounce::maze
