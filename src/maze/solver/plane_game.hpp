// One start on a grid of any size.
#pragma once

#include "maze/solver/outset.hpp"

namespace pounce::maze {

class PlaneGame {
 public:
  PlaneGame(const Puzzle& puzzle, const Budget& budget);

  /// Whether the animal can force a win within so many turns of the start.
  bool forces(Animal animal, int limit);

 private:
  int mouseTurnsAtMost();
  int mouseCellsWithin(int turns);
  int turnsAtMost(Animal animal, PlaneSpace& space, int scopeTurns);
  bool forcesInStep(Animal animal, int turns);
  bool mouseForcesWithin(int limit);

  const Puzzle& puzzle_;
  Account account_;
  Outset outset_;
  std::optional<int> mouseTurnsAtMost_;
};

}  // namespace pounce::maze
