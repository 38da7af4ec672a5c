#include "maze/solver/plane_game.hpp"

#include "maze/rules.hpp"

namespace pounce::maze {

PlaneGame::PlaneGame(const Puzzle& puzzle, const Budget& budget)
    : puzzle_(puzzle), account_(budget), outset_(account_, puzzle) {}

bool PlaneGame::forces(Animal animal, int limit) {
  const Race& race = outset_.race();
  if (const std::optional<bool> settled = race.forces(animal, limit)) return *settled;
  if (animal == Animal::mouse) return mouseForcesWithin(limit);
  if (!outset_.catCanReach(puzzle_.mouse)) return false;
  const auto ever = [&] {
    return turnsAtMost(animal, *outset_.spaceWithin(never), never) != never;
  };
  if (limit == never) return ever();
  // Following the cat to the food is the slow part of going in step.
  return (race.catEats > limit || ever()) && forcesInStep(animal, limit);
}

bool PlaneGame::mouseForcesWithin(int limit) {
  const Race& race = outset_.race();
  if (!mouseTurnsAtMost_) mouseTurnsAtMost_ = mouseTurnsAtMost();
  if (*mouseTurnsAtMost_ == never) return false;
  if (*mouseTurnsAtMost_ <= limit) return true;
  return race.deepen(limit, [&](int turns) { return forcesInStep(Animal::mouse, turns); });
}

/// `never` if the mouse cannot force a win at all.
int PlaneGame::mouseTurnsAtMost() {
  const Race& race = outset_.race();
  if (race.mouseEatsSafely != never) return race.mouseEatsSafely;
  // An animal that wins although it is kept near its shortest ways to the food wins the real game
  // too. Most do, and those games are far smaller.
  constexpr int leastSlack = 4;
  constexpr int shortSlack = 8;
  constexpr int longSlack = 32;
  // A wide way costs the cat's game little more than a narrow one, and settles far more starts.
  constexpr int catsDetour = 24;
  const auto withSlack = [&](int slack) {
    const int turns = slack == never ? never : race.mouseEats + slack;
    return turnsAtMost(Animal::mouse, *outset_.spaceWithin(never), turns);
  };
  const int wholeCells = mouseCellsWithin(never);
  const auto isWorthTrying = [&](int slack) {
    return mouseCellsWithin(race.mouseEats + slack) <= 0.4 * wholeCells;
  };
  int turns = withSlack(isWorthTrying(shortSlack) ? shortSlack : leastSlack);
  if (turns != never) return turns;
  if (turnsAtMost(Animal::mouse, *outset_.spaceOnCatsWay(catsDetour), never) == never) return never;
  if (isWorthTrying(longSlack)) turns = withSlack(longSlack);
  return turns != never ? turns : withSlack(never);
}

/// How many cells the mouse can visit and still eat within so many turns.
int PlaneGame::mouseCellsWithin(int turns) {
  const Scope scope = outset_.scopeWithin(Animal::mouse, turns);
  int count = 0;
  forEachFloorCell(puzzle_.grid, [&](Cell cell) { count += scope(cell) >= 0 ? 1 : 0; });
  return count;
}

/// `never` if the table shows no win. Otherwise, for the mouse only, a bound on its length.
int PlaneGame::turnsAtMost(Animal animal, PlaneSpace& space, int scopeTurns) {
  const State start = startOf(puzzle_);
  Table table(space, puzzle_, animal, outset_.scopeWithin(animal, scopeTurns));
  table.settle(outset_.mouseToFood(), start);
  return table.forced(start) ? table.turnsAtMost(start) : never;
}

bool PlaneGame::forcesInStep(Animal animal, int turns) {
  const auto space = outset_.spaceWithin(turns);
  Table table(*space, puzzle_, animal, outset_.scopeWithin(animal, turns));
  table.advance(turns, startOf(puzzle_));
  return table.forced(startOf(puzzle_));
}

}  // namespace pounce::maze
