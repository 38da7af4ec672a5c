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
  if (limit == never) return turnsAtMost(animal) != never;
  // Following the cat to the food is the slow part of going in step.
  return (race.catEats > limit || turnsAtMost(animal) != never) && forcesInStep(animal, limit);
}

bool PlaneGame::mouseForcesWithin(int limit) {
  const Race& race = outset_.race();
  if (!mouseTurnsAtMost_) {
    mouseTurnsAtMost_ =
        race.mouseEatsSafely != never ? race.mouseEatsSafely : turnsAtMost(Animal::mouse);
  }
  if (*mouseTurnsAtMost_ == never) return false;
  if (*mouseTurnsAtMost_ <= limit) return true;
  return race.deepen(limit, [&](int turns) { return forcesInStep(Animal::mouse, turns); });
}

/// `never` if the animal cannot force a win at all. Otherwise a bound, for the mouse only.
int PlaneGame::turnsAtMost(Animal animal) {
  const State start = startOf(puzzle_);
  const auto space = outset_.spaceWithin(never);
  Table table(*space, puzzle_, animal, outset_.scopeWithin(animal, never));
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
