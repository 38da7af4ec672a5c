#include "maze/solver/outset.hpp"

namespace pounce::maze {

Outset::Outset(Account& account, const Puzzle& puzzle)
    : account_(account),
      puzzle_(puzzle),
      charge_(account, distanceBytes(puzzle.grid, 3)),
      catFromStart_(movesFrom(puzzle, Animal::cat, {puzzle.cat}, account.budget())),
      mouseToFood_(movesToFood(puzzle, Animal::mouse, account.budget())),
      race_(raceOf(puzzle, catFromStart_, mouseToFood_, account.budget())) {}

std::unique_ptr<PlaneSpace> Outset::spaceWithin(int turns) const {
  return spaceOver(account_, puzzle_.grid, [&](Cell cell) {
    return catCanReach(cell) &&
           turnOfMove(catFromStart_[cell], Animal::cat, puzzle_.rules.first) <= turns;
  });
}

std::unique_ptr<PlaneSpace> Outset::spaceOnCatsWay(int detour) const {
  const Charge charge(account_, distanceBytes(puzzle_.grid, 1));
  const Distances toFood = movesToFood(puzzle_, Animal::cat, account_.budget());
  return spaceOver(account_, puzzle_.grid, [&](Cell cell) {
    return catCanReach(cell) && toFood[cell] - toFood[puzzle_.cat] <= detour - catFromStart_[cell];
  });
}

Scope Outset::scopeWithin(Animal forcer, int turns) {
  if (!mouseFromStart_) {
    mouseFromStart_ = movesFrom(puzzle_, Animal::mouse, {puzzle_.mouse}, account_.budget());
  }
  return scopeOfMouse(*mouseFromStart_, mouseToFood_, puzzle_.rules.first, forcer, turns);
}

Scope scopeOfMouse(const Distances& fromStart, const Distances& toFood, Animal first, Animal forcer,
                   int turns) {
  return [&fromStart, &toFood, first, forcer, turns](Cell cell) {
    if (fromStart[cell] == never) return -1;
    const int left = turns - turnOfMove(fromStart[cell], Animal::mouse, first);
    const bool tooFar = turnOfMove(toFood[cell], Animal::mouse, Animal::mouse) > left;
    return forcer == Animal::mouse && tooFar ? -1 : left;
  };
}

std::unique_ptr<PlaneSpace> spaceOver(Account& account, const Grid& grid,
                                      const std::function<bool(Cell)>& holds) {
  std::size_t floorCells = 0;
  forEachFloorCell(grid, [&](Cell) { ++floorCells; });
  return std::make_unique<PlaneSpace>(
      account, grid, [&](Cell cell) { return grid.isFloor(cell) && holds(cell); }, floorCells);
}

}  // namespace pounce::maze
