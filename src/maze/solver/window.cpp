#include "maze/solver/window.hpp"

#include <algorithm>

#include "maze/rules.hpp"
#include "maze/solver/race.hpp"

namespace pounce::maze {
namespace {

/// How many cells the animal can travel in so many turns.
std::int64_t reachOf(const Puzzle& puzzle, const State& state, Animal animal, int turns) {
  return std::int64_t{movesWithin(turns, animal, state.toMove)} * jumpOf(puzzle, animal);
}

int placeIn(const std::vector<int>& lines, int line) {
  return static_cast<int>(std::ranges::lower_bound(lines, line) - lines.begin());
}

}  // namespace

std::optional<Window> Window::around(const Puzzle& puzzle, const State& state, int turns,
                                     std::size_t mostCells) {
  // One more row and column are kept, since a wall there decides whether the mouse sticks on the
  // furthest cells.
  const std::int64_t mouseReach = reachOf(puzzle, state, Animal::mouse, turns) + 1;
  const std::int64_t catReach = reachOf(puzzle, state, Animal::cat, turns) + 1;
  const auto linesNear = [&](int Cell::*axis, int side) {
    std::vector<int> lines;
    for (int line = 0; line < side; ++line) {
      if (std::abs(line - state.mouse.*axis) <= mouseReach ||
          std::abs(line - state.cat.*axis) <= catReach) {
        lines.push_back(line);
      }
    }
    return lines;
  };
  std::vector<int> rows = linesNear(&Cell::row, puzzle.grid.rows());
  std::vector<int> columns = linesNear(&Cell::column, puzzle.grid.columns());
  if (rows.size() * columns.size() > mostCells) return std::nullopt;
  return Window(puzzle, std::move(rows), std::move(columns));
}

Window::Window(const Puzzle& puzzle, std::vector<int> rows, std::vector<int> columns)
    : rows_(std::move(rows)),
      columns_(std::move(columns)),
      puzzle_{.grid = Grid(static_cast<int>(rows_.size()), static_cast<int>(columns_.size())),
              .catJump = puzzle.catJump,
              .mouseJump = puzzle.mouseJump,
              .rules = puzzle.rules} {
  for (int row = 0; row < puzzle_.grid.rows(); ++row) {
    for (int column = 0; column < puzzle_.grid.columns(); ++column) {
      puzzle_.grid[{row, column}] = puzzle.grid[{rows_[row], columns_[column]}];
    }
  }
  if (puzzle.food && std::ranges::binary_search(rows_, puzzle.food->row) &&
      std::ranges::binary_search(columns_, puzzle.food->column)) {
    puzzle_.food = inner(*puzzle.food);
  }
}

Cell Window::inner(Cell cell) const {
  return {placeIn(rows_, cell.row), placeIn(columns_, cell.column)};
}

bool mayEndWithin(const Puzzle& puzzle, const State& state, int turns) {
  const std::int64_t mouseReach = reachOf(puzzle, state, Animal::mouse, turns);
  const std::int64_t catReach = reachOf(puzzle, state, Animal::cat, turns);
  if (lengthOf(state.mouse, state.cat) <= catReach + 1) return true;
  return puzzle.food && (lengthOf(state.mouse, *puzzle.food) <= mouseReach ||
                         lengthOf(state.cat, *puzzle.food) <= catReach);
}

}  // namespace pounce::maze
