#include "maze/paths.hpp"

#include <queue>
#include <utility>
#include <vector>

#include "maze/rules.hpp"
#include "pounce/errors.hpp"

namespace pounce::maze {
namespace {

/// Calls `visit` for the floor that can be walked to from `start`, nearest first, until it returns
/// false. Each cell that it reaches becomes a wall in `unseen`.
template <class Visit>
void floodFill(Grid& unseen, Cell start, Visit visit) {
  std::queue<Cell> front;
  const auto reach = [&](Cell cell) {
    if (!unseen.isFloor(cell)) return;
    unseen[cell] = Terrain::wall;
    front.push(cell);
  };
  for (reach(start); !front.empty() && visit(front.front()); front.pop()) {
    for (const Cell direction : directions) reach(stepped(front.front(), direction));
  }
}

}  // namespace

bool joinedByFloor(const Grid& grid, Cell from, Cell to) {
  Grid unseen = grid;
  bool found = false;
  floodFill(unseen, from, [&](Cell cell) {
    found = cell == to;
    return !found;
  });
  return found;
}

Puzzle populated(Puzzle puzzle) {
  Grid unseen = puzzle.grid;
  std::vector<Cell> largest;
  for (int row = 0; row < unseen.rows(); ++row) {
    for (int column = 0; column < unseen.columns(); ++column) {
      if (!unseen.isFloor({row, column})) continue;
      std::vector<Cell> region;
      floodFill(unseen, {row, column}, [&](Cell cell) {
        region.push_back(cell);
        return true;
      });
      if (region.size() > largest.size()) largest = std::move(region);
    }
  }
  const std::size_t cells = largest.size();
  if (cells < 3) throw InputError("the map has no three floor cells that join");
  puzzle.mouse = largest[cells / 6];
  puzzle.cat = largest[cells - 1 - cells / 20];
  puzzle.food = largest[cells / 2];
  return puzzle;
}

}  // namespace pounce::maze
