#include "maze/solver/start_bounds.hpp"

namespace pounce::maze {

StartBounds::StartBounds(Effort& effort, const Puzzle& puzzle, FoodDistances& toFood, Animal first,
                         const std::vector<Cell>& mice, const std::vector<Cell>& cats)
    : effort_(effort),
      puzzle_(puzzle),
      toFood_(toFood),
      first_(first),
      fromStart_{movesFrom(effort, puzzle, Animal::mouse, mice),
                 movesFrom(effort, puzzle, Animal::cat, cats)},
      canMeet_(fromStart(Animal::cat)[mice.front()] != never) {}

int StartBounds::earliestTurnOf(const State& state) const {
  const int turn = std::max(arrival(Animal::mouse, state.mouse), arrival(Animal::cat, state.cat));
  return turn == never || (turn % 2 == 0) == (state.toMove == first_) ? turn : turn + 1;
}

CellTest StartBounds::reachWithin(Animal animal, int turns) const {
  return [=, this](Cell cell) { return arrival(animal, cell) <= std::min(turns, never - 1); };
}

std::unique_ptr<PlaneSpace> StartBounds::spaceWithin(Animal defender, int turns) const {
  return spaceOver(effort_, puzzle_, defender, reachWithin(defender, turns));
}

std::unique_ptr<PlaneSpace> StartBounds::spaceOnCatsWay(int detour) const {
  const Distances& there = fromStart(Animal::cat);
  const Distances& onward = toFood_.of(Animal::cat);
  const int best = there[puzzle_.food.value()];
  return spaceOver(effort_, puzzle_, Animal::cat, [&](Cell cell) {
    return there[cell] != never && onward[cell] - best <= detour - there[cell];
  });
}

Scope StartBounds::scopeWithin(Animal forcer, int turns) const {
  if (forcer == Animal::mouse) return scopeOnWay(forcer, turns);
  return [this, forcer, turns](Cell cell) {
    const int arrives = arrival(forcer, cell);
    return arrives == never ? -1 : turns - arrives;
  };
}

Scope StartBounds::scopeOnWay(Animal forcer, int turns) const {
  return [this, forcer, turns, &toFood = toFood_.of(forcer)](Cell cell) {
    const int arrives = arrival(forcer, cell);
    if (arrives == never || turnOfMove(toFood[cell], forcer, forcer) > turns - arrives) return -1;
    return turns - arrives;
  };
}

}  // namespace pounce::maze
