#include "maze/solver/distances.hpp"

#include "maze/rules.hpp"
#include "pounce/errors.hpp"

namespace pounce::maze {
namespace {

/// `admits(cell, moves)` says whether a path may have the cell after so many moves; once it refuses
/// a cell it refuses it for more moves too. `ends(cell)` says whether a path must stop there.
template <class Admits, class Ends>
Distances searchOutward(const Grid& grid, int jump, std::vector<Cell> ring, const Budget& budget,
                        Admits admits, Ends ends) {
  Distances distances(grid, never);
  for (const Cell origin : ring) distances[origin] = 0;
  std::vector<Cell> nextRing;
  const auto slideFrom = [&](Cell cell, Cell direction, int moves) {
    for (int length = 1; length <= jump; ++length) {
      cell = stepped(cell, direction);
      if (!grid.isFloor(cell)) return;
      // What lies beyond an earlier cell is left to that cell.
      if (distances[cell] < moves && !ends(cell)) return;
      if (distances[cell] != never || !admits(cell, moves)) continue;
      distances[cell] = moves;
      nextRing.push_back(cell);
    }
  };
  for (int moves = 1; !ring.empty(); ++moves) {
    if (budget.stop.stop_requested()) throw Cancelled();
    for (const Cell cell : ring) {
      if (ends(cell)) continue;
      for (const Cell direction : directions) slideFrom(cell, direction, moves);
    }
    ring.swap(nextRing);
    nextRing.clear();
  }
  return distances;
}

auto stuckTest(const Puzzle& puzzle, Animal animal) {
  const bool sticks = animal == Animal::mouse && puzzle.rules.stickyWalls;
  return [&puzzle, sticks](Cell cell) { return sticks && sticksAt(puzzle, cell); };
}

/// A cat that has made so many moves when the mouse lands, and then replies, must miss the cell.
int safeMovesToFood(const Puzzle& puzzle, const Distances& cat, const Budget& budget) {
  const int catLag = puzzle.rules.first == Animal::mouse ? 1 : 0;
  if (catLag == 0 && cat[puzzle.mouse] <= 1) return never;
  const auto isSafe = [&](Cell cell, int moves) {
    return cat[cell] > moves - catLag + (cell == puzzle.food ? 0 : 1);
  };
  return searchOutward(puzzle.grid, puzzle.mouseJump, {puzzle.mouse}, budget, isSafe,
                       stuckTest(puzzle, Animal::mouse))[*puzzle.food];
}

}  // namespace

Distances movesFrom(const Puzzle& puzzle, Animal animal, std::vector<Cell> starts,
                    const Budget& budget) {
  return searchOutward(
      puzzle.grid, jumpOf(puzzle, animal), std::move(starts), budget,
      [](Cell, int) { return true; }, stuckTest(puzzle, animal));
}

Distances movesToFood(const Puzzle& puzzle, Animal animal, const Budget& budget) {
  if (!puzzle.food) return {puzzle.grid, never};
  const auto isStuck = stuckTest(puzzle, animal);
  return searchOutward(
      puzzle.grid, jumpOf(puzzle, animal), {*puzzle.food}, budget,
      [&](Cell cell, int) { return !isStuck(cell); }, [](Cell) { return false; });
}

Race raceOf(const Puzzle& puzzle, const Distances& catFromStart, const Distances& mouseToFood,
            const Budget& budget) {
  if (!puzzle.food) return {};
  const Animal first = puzzle.rules.first;
  Race race{turnOfMove(catFromStart[*puzzle.food], Animal::cat, first),
            turnOfMove(mouseToFood[puzzle.mouse], Animal::mouse, first)};
  if (race.mouseEats < race.catEats) {
    race.mouseEatsSafely =
        turnOfMove(safeMovesToFood(puzzle, catFromStart, budget), Animal::mouse, first);
  }
  return race;
}

}  // namespace pounce::maze
