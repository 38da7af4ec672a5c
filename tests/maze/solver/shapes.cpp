#include "maze/solver/shapes.hpp"

#include <vector>

#include "maze/rules.hpp"

namespace pounce::maze {
namespace {

bool isSolid(const Grid& grid, Cell cell) { return grid.contains(cell) && !grid.isFloor(cell); }

/// Returns its cells, from the outside in.
std::vector<Cell> carveSpiral(Grid& grid) {
  std::vector<Cell> path{{0, 0}};
  grid[{0, 0}] = Terrain::floor;
  Cell direction{0, 1};
  for (int turns = 0; turns < 2;) {
    const Cell next = stepped(path.back(), direction);
    if (isSolid(grid, next) && !grid.isFloor(stepped(next, direction))) {
      grid[path.emplace_back(next)] = Terrain::floor;
      turns = 0;
    } else {
      direction = {direction.column, -direction.row};
      ++turns;
    }
  }
  return path;
}

/// A tree, by depth-first search.
void carveCorridors(Grid& grid, Random& random) {
  grid[{0, 0}] = Terrain::floor;
  for (std::vector<Cell> stack{{0, 0}}; !stack.empty();) {
    std::vector<Cell> ways;
    for (const Cell way : directions) {
      if (isSolid(grid, stepped(stepped(stack.back(), way), way))) ways.push_back(way);
    }
    if (ways.empty()) {
      stack.pop_back();
      continue;
    }
    const Cell way = random.pick(ways);
    const Cell between = stepped(stack.back(), way);
    grid[between] = grid[stack.emplace_back(stepped(between, way))] = Terrain::floor;
  }
}

bool isCleared(Shape shape, int side, Cell cell, Random& random) {
  switch (shape) {
    case Shape::open: return true;
    case Shape::pillars: return cell.row % 2 == 0 || cell.column % 2 == 0;
    case Shape::random: return cell.row < 2 || cell.column < 2 || random.below(5) > 0;
    case Shape::braid: return (cell.row + cell.column) % 2 == 1 && random.below(10) == 0;
    case Shape::serpentine:
      return cell.row % 2 == 0 || cell.column == (cell.row % 4 == 1 ? side - 1 : 0);
    case Shape::comb: return cell.row == 0 || cell.column % 2 == 0;
    case Shape::stairs: {
      // A serpentine on the slant, which is all corners, so that a jump gains next to nothing.
      const int diagonal = cell.row + cell.column;
      const Cell end = diagonal % 2 == 0 ? cell : Cell{cell.column, cell.row};
      return diagonal % 3 != 2 || end.row == 0 || end.column == side - 1;
    }
    default: return false;
  }
}

}  // namespace

std::string_view nameOf(Shape shape) {
  constexpr std::array<std::string_view, shapes.size()> names{
      "open", "pillars", "random", "spiral", "corridor", "braid", "serpentine", "comb", "stairs"};
  return names[static_cast<std::size_t>(shape)];
}

Puzzle shapePuzzle(Shape shape, int side, Random& random) {
  Grid grid(side, side);
  for (int i = 0; i < side * side; ++i) grid[{i / side, i % side}] = Terrain::block;
  if (shape == Shape::spiral) {
    const std::vector<Cell> path = carveSpiral(grid);
    return {std::move(grid), path.front(), path[path.size() * 2 / 5], path.back()};
  }
  if (shape == Shape::corridor || shape == Shape::braid) carveCorridors(grid, random);
  for (int i = 0; i < side * side; ++i) {
    if (isCleared(shape, side, {i / side, i % side}, random))
      grid[{i / side, i % side}] = Terrain::floor;
  }
  const int far = (side - 1) / 2 * 2;
  const int middle = side / 4 * 2 - 2;
  grid[{middle, middle}] = grid[{far, far}] = Terrain::floor;
  return {std::move(grid), {0, 0}, {middle, middle}, Cell{far, far}};
}

}  // namespace pounce::maze
