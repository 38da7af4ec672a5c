#include "maze/solver/puzzles.hpp"

#include <array>

#include "maze/rules.hpp"
#include "maze/solver/maps.hpp"
#include "pounce/maze.hpp"

namespace pounce::maze {
namespace {

Rules drawRules(Random& random) {
  Rules rules{random.below(2) == 0 ? Animal::mouse : Animal::cat, random.below(2) == 0,
              random.below(4) == 0, std::nullopt,
              random.below(2) == 0 ? AtLimit::cat : AtLimit::draw};
  if (random.below(3) > 0) rules.turnLimit = random.between(1, random.pick(std::array{9, 40, 300}));
  return rules;
}

int drawJump(Random& random) {
  return random.between(1, random.pick(std::array{1, 2, 2, 3, 3, 8, 40}));
}

void fillRectangle(Grid& grid, Cell corner, int rows, int columns, Terrain terrain) {
  for (int row = corner.row; row < corner.row + rows; ++row) {
    for (int column = corner.column; column < corner.column + columns; ++column) {
      if (grid.contains({row, column})) grid[{row, column}] = terrain;
    }
  }
}

}  // namespace

Puzzle populate(Random& random, Grid grid) {
  Puzzle puzzle{.grid = std::move(grid), .rules = drawRules(random)};
  puzzle.catJump = drawJump(random);
  // A mouse that is no quicker than the cat seldom has a game that the race does not settle.
  puzzle.mouseJump = drawJump(random) + (random.below(2) == 0 ? puzzle.catJump : 0);
  Cell food;
  do {
    for (Cell* cell : {&puzzle.mouse, &puzzle.cat, &food}) {
      *cell = drawFloorCell(random, puzzle.grid);
    }
  } while (puzzle.mouse == puzzle.cat || puzzle.mouse == food || puzzle.cat == food);
  if (puzzle.rules.atLimit == AtLimit::cat || random.below(4) > 0) puzzle.food = food;
  return puzzle;
}

Puzzle drawPuzzle(Random& random, int rows, int columns) {
  Grid grid(rows, columns);
  const int obstacles = rows * columns * random.below(45) / 100;
  for (int i = 0; i < std::min(obstacles, rows * columns - 3); ++i) {
    grid[{random.below(rows), random.below(columns)}] =
        random.below(3) == 0 ? Terrain::wall : Terrain::block;
  }
  return populate(random, std::move(grid));
}

Puzzle drawSmallPuzzle(Random& random) {
  const int across = random.between(1, 9);
  const int along = random.between(3, 80 / across);
  return random.below(2) == 0 ? drawPuzzle(random, across, along)
                              : drawPuzzle(random, along, across);
}

Puzzle drawSprawlingPuzzle(Random& random) {
  const Cell corner{random.pick(std::array{16, 32, 64, 256}), random.pick(std::array{32, 64, 128})};
  Grid grid(corner.row + random.pick(std::array{0, 1, 17}),
            corner.column + random.pick(std::array{0, 1, 33}));
  fillRectangle(grid, {0, 0}, grid.rows(), grid.columns(),
                random.below(4) == 0 ? Terrain::wall : Terrain::block);
  Cell at{corner.row - 2, corner.column - 2};
  fillRectangle(grid, at, 4, 4, Terrain::floor);
  for (int legs = random.between(3, 10); legs > 0; --legs) {
    const Cell direction = random.pick(directions);
    const int width = random.pick(std::array{1, 1, 2, 3});
    for (int length = random.between(2, 45 / width); length > 0; --length) {
      if (grid.contains(stepped(at, direction))) at = stepped(at, direction);
      fillRectangle(grid, at, width, width, Terrain::floor);
    }
  }
  return populate(random, std::move(grid));
}

Puzzle roomsPuzzle(int side) {
  constexpr int room = 8;
  Grid grid(side, side);
  Random random(side);
  for (int line = room; line < side - 1; line += room) {
    fillRectangle(grid, {line, 0}, 1, side, Terrain::wall);
    fillRectangle(grid, {0, line}, side, 1, Terrain::wall);
  }
  for (int line = room; line < side - 1; line += room) {
    for (int along = 0; along < side; along += room) {
      const int last = std::min(along + room, side) - 1;
      grid[{line, random.between(along + 1, last)}] = Terrain::floor;
      grid[{random.between(along + 1, last), line}] = Terrain::floor;
    }
  }
  const int middle = side / 3 / room * room + 2;
  return {std::move(grid), {1, 1}, {middle, middle}, Cell{side - 2, side - 2}, 1, 3};
}

std::ostream& operator<<(std::ostream& stream, Cell cell) {
  return stream << '(' << cell.row << ',' << cell.column << ')';
}

std::ostream& operator<<(std::ostream& stream, Winner winner) { return stream << nameOf(winner); }

std::ostream& operator<<(std::ostream& stream, const Verdict& verdict) {
  return stream << verdict.winner << " in " << verdict.turns.value_or(-1);
}

std::ostream& operator<<(std::ostream& stream, const State& state) {
  return stream << "mouse " << state.mouse << ", cat " << state.cat << ", " << nameOf(state.toMove)
                << " to move after " << state.turnsPlayed;
}

std::ostream& operator<<(std::ostream& stream, const Puzzle& puzzle) {
  for (const std::string& row : puzzle.toRows()) stream << '\n' << row;
  const Rules& rules = puzzle.rules;
  return stream << "\ncatJump " << puzzle.catJump << ", mouseJump " << puzzle.mouseJump
                << ", first " << nameOf(rules.first) << ", stay " << rules.stay << ", sticky "
                << rules.stickyWalls << ", limit " << rules.turnLimit.value_or(-1) << ", then "
                << nameOf(rules.atLimit);
}

}  // namespace pounce::maze
