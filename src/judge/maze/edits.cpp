#include "judge/maze/edits.hpp"

#include <algorithm>
#include <array>

#include "judge/maze/problem.hpp"

namespace pounce::judge {
namespace {

using maze::Cell;
using maze::Puzzle;
using maze::Terrain;

std::vector<Cell> cellsOf(const maze::Grid& grid) {
  std::vector<Cell> cells;
  cells.reserve(grid.rows() * grid.columns());
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns(); ++column) cells.push_back({row, column});
  }
  return cells;
}

std::array<Cell*, 3> piecesOf(Puzzle& puzzle) {
  return {&puzzle.mouse, &puzzle.cat, &puzzle.food.value()};
}

/// Moves each cell to `place(cell)` on a grid of a new size. Where several cells land together, the
/// last gives the terrain, but the animals and the food always stand on floor.
template <class Place>
Puzzle remapped(Puzzle puzzle, int rows, int columns, Place place) {
  maze::Grid grid(rows, columns);
  for (const Cell cell : cellsOf(puzzle.grid)) grid[place(cell)] = puzzle.grid[cell];
  for (Cell* piece : piecesOf(puzzle)) {
    *piece = place(*piece);
    grid[*piece] = Terrain::floor;
  }
  puzzle.grid = std::move(grid);
  return puzzle;
}

Puzzle transposed(const Puzzle& puzzle) {
  return remapped(puzzle, puzzle.grid.columns(), puzzle.grid.rows(), [](Cell cell) {
    return Cell{cell.column, cell.row};
  });
}

/// Removes a row. An animal or food on it moves to the next row, or to the one before if it was the
/// last. Returns nothing if two of them would then share a cell.
std::optional<Puzzle> withoutRow(Puzzle puzzle, int row) {
  const int rows = puzzle.grid.rows() - 1;
  if (rows == 0) return {};
  for (int column = 0; row == rows && column < puzzle.grid.columns(); ++column) {
    puzzle.grid[{row, column}] = puzzle.grid[{row - 1, column}];
  }
  Puzzle cut = remapped(puzzle, rows, puzzle.grid.columns(), [&](Cell cell) {
    return Cell{cell.row > row || cell.row == rows ? cell.row - 1 : cell.row, cell.column};
  });
  if (cut.mouse == cut.cat || cut.mouse == cut.food || cut.cat == cut.food) return {};
  return cut;
}

std::vector<Puzzle> withoutOneLine(const Puzzle& puzzle) {
  std::vector<Puzzle> cuts;
  for (int row = 0; row < puzzle.grid.rows(); ++row) {
    if (const std::optional<Puzzle> cut = withoutRow(puzzle, row)) cuts.push_back(*cut);
  }
  for (int column = 0; column < puzzle.grid.columns(); ++column) {
    if (const auto cut = withoutRow(transposed(puzzle), column)) cuts.push_back(transposed(*cut));
  }
  return cuts;
}

/// The puzzle with each jump as it is, or one shorter.
void addJumpVariants(const Puzzle& puzzle, std::vector<Puzzle>& puzzles) {
  for (int cat = puzzle.catJump; cat >= std::max(puzzle.catJump - 1, 1); --cat) {
    for (int mouse = puzzle.mouseJump; mouse >= std::max(puzzle.mouseJump - 1, 1); --mouse) {
      puzzles.push_back(puzzle);
      puzzles.back().catJump = cat;
      puzzles.back().mouseJump = mouse;
    }
  }
}

}  // namespace

bool isVacant(const Puzzle& puzzle, Cell cell) {
  return cell != puzzle.mouse && cell != puzzle.cat && cell != puzzle.food;
}

int areaOf(const Puzzle& puzzle) { return puzzle.grid.rows() * puzzle.grid.columns(); }

int floorCellsOf(const Puzzle& puzzle) {
  int count = 0;
  for (int row = 0; row < puzzle.grid.rows(); ++row) {
    for (int column = 0; column < puzzle.grid.columns(); ++column) {
      count += puzzle.grid[{row, column}] == Terrain::floor ? 1 : 0;
    }
  }
  return count;
}

Puzzle randomMaze(int rows, int columns, int floorCells, Random& random) {
  Puzzle puzzle{.grid = maze::Grid(rows, columns)};
  const std::vector<Cell> cells = cellsOf(puzzle.grid);
  for (const Cell cell : cells) puzzle.grid[cell] = Terrain::wall;

  // Digging from cell to cell keeps the floor in one piece, and straight runs give room to jump.
  std::vector<Cell> floor{random.pick(cells)};
  puzzle.grid[floor[0]] = Terrain::floor;
  const auto isDug = [&] { return std::ssize(floor) >= std::min(floorCells, rows * columns); };
  while (!isDug()) {
    Cell cell = random.pick(floor);
    int& coordinate = random.below(2) == 0 ? cell.row : cell.column;
    const int step = random.below(2) == 0 ? -1 : 1;
    for (int run = random.between(1, mazeBound); run > 0 && !isDug(); --run) {
      coordinate += step;
      if (!puzzle.grid.contains(cell)) break;
      if (!puzzle.grid.isFloor(cell)) floor.push_back(cell);
      puzzle.grid[cell] = Terrain::floor;
    }
  }
  puzzle.food = Cell{};
  for (Cell* piece : piecesOf(puzzle)) {
    std::swap(floor[random.below(floor.size())], floor.back());
    *piece = floor.back();
    floor.pop_back();
  }
  for (int* jump : {&puzzle.catJump, &puzzle.mouseJump}) {
    *jump = random.between(1, random.below(3) == 0 ? mazeBound : 3);
  }
  return puzzle;
}

Puzzle scatteredMaze(int rows, int columns, int wallPercent, Random& random) {
  Puzzle puzzle{.grid = maze::Grid(rows, columns), .food = Cell{}};
  std::vector<Cell> cells = cellsOf(puzzle.grid);
  for (Cell* piece : piecesOf(puzzle)) {
    std::swap(cells[random.below(cells.size())], cells.back());
    *piece = cells.back();
    cells.pop_back();
  }
  for (const Cell cell : cells) {
    if (random.below(100) < wallPercent) puzzle.grid[cell] = Terrain::wall;
  }
  for (int* jump : {&puzzle.catJump, &puzzle.mouseJump}) *jump = random.between(1, mazeBound);
  return puzzle;
}

Puzzle underRules(Puzzle puzzle, maze::Preset preset, Random& random) {
  puzzle.rules = rulesOf(preset);
  if (preset == maze::Preset::classic) return puzzle;
  const int blockPercent = random.pick(std::array{0, 60, 85, 95, 100});
  for (const Cell cell : cellsOf(puzzle.grid)) {
    if (!puzzle.grid.isFloor(cell) && random.below(100) < blockPercent) {
      puzzle.grid[cell] = Terrain::block;
    }
  }
  return puzzle;
}

Puzzle oriented(const Puzzle& puzzle, int symmetry) {
  const int rows = puzzle.grid.rows();
  const int columns = puzzle.grid.columns();
  const bool halfTurn = (symmetry & 2) != 0;
  const bool mirrored = (symmetry & 4) != 0;
  const Puzzle flipped = remapped(puzzle, rows, columns, [&](Cell cell) {
    return Cell{halfTurn != mirrored ? rows - 1 - cell.row : cell.row,
                halfTurn ? columns - 1 - cell.column : cell.column};
  });
  return (symmetry & 1) != 0 ? transposed(flipped) : flipped;
}

Puzzle mutated(Puzzle puzzle, Random& random) {
  for (int changes = random.between(1, 3); changes > 0; --changes) {
    const Cell cell{random.below(puzzle.grid.rows()), random.below(puzzle.grid.columns())};
    const int choice = random.below(12);
    if (choice == 0) {
      int& jump = random.below(2) == 0 ? puzzle.catJump : puzzle.mouseJump;
      jump = random.between(1, 3);
    } else if (isVacant(puzzle, cell) && choice < 4) {
      *piecesOf(puzzle)[choice - 1] = cell;
      puzzle.grid[cell] = Terrain::floor;
    } else if (isVacant(puzzle, cell)) {
      puzzle.grid[cell] = puzzle.grid.isFloor(cell) ? Terrain::wall : Terrain::floor;
    }
  }
  return puzzle;
}

std::vector<Puzzle> simplified(const Puzzle& puzzle) {
  std::vector<Puzzle> puzzles;
  addJumpVariants(puzzle, puzzles);
  puzzles.erase(puzzles.begin());
  for (const Puzzle& cut : withoutOneLine(puzzle)) {
    addJumpVariants(cut, puzzles);
    // A close race often stays close only if both animals' ways get shorter, so small grids also
    // try removing two lines at once.
    if (areaOf(puzzle) > 30) continue;
    for (const Puzzle& twice : withoutOneLine(cut)) puzzles.push_back(twice);
  }
  for (const Cell cell : cellsOf(puzzle.grid)) {
    if (puzzle.grid.isFloor(cell)) continue;
    puzzles.push_back(puzzle);
    puzzles.back().grid[cell] = Terrain::floor;
  }
  std::stable_sort(puzzles.begin(), puzzles.end(),
                   [](const Puzzle& a, const Puzzle& b) { return areaOf(a) < areaOf(b); });
  return puzzles;
}

}  // namespace pounce::judge
