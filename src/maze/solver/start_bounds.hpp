// Uses the distances from the start to bound which states a question needs.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "maze/solver/table.hpp"

namespace pounce::maze {

class StartBounds {
 public:
  /// The animals may start on any of `mice` and `cats`. The effort, puzzle and distances must
  /// outlive this.
  StartBounds(Effort& effort, const Puzzle& puzzle, FoodDistances& toFood, Animal first,
              const std::vector<Cell>& mice, const std::vector<Cell>& cats);

  Effort& effort() const { return effort_; }
  const Puzzle& puzzle() const { return puzzle_; }
  FoodDistances& toFood() const { return toFood_; }
  const Distances& fromStart(Animal animal) const { return fromStart_[static_cast<int>(animal)]; }

  /// The first turn in which the animal can be on the cell.
  int arrival(Animal animal, Cell cell) const {
    return turnOfMove(fromStart(animal)[cell], animal, first_);
  }
  /// No game from the start comes to this state in fewer turns. It may be `never`.
  int earliestTurnOf(const State& state) const;
  bool animalsCanMeet() const { return canMeet_; }
  /// The first turn in which the animal could eat if the other were not there.
  int earliestMeal(Animal animal) const {
    return puzzle_.food ? arrival(animal, *puzzle_.food) : never;
  }

  /// The cells that the animal can reach within so many turns, and a space for them.
  CellTest reachWithin(Animal animal, int turns) const;
  std::unique_ptr<PlaneSpace> spaceWithin(Animal defender, int turns) const;
  /// A space for the cat's ways to the food that take at most `detour` moves more than the best.
  std::unique_ptr<PlaneSpace> spaceOnCatsWay(int detour) const;

  /// The scope that covers all the forcer's wins within so many turns.
  Scope scopeWithin(Animal forcer, int turns) const;
  /// The scope of the cells from which the forcer could still reach the food in time. For the mouse
  /// that covers every win.
  Scope scopeOnWay(Animal forcer, int turns) const;

 private:
  Effort& effort_;
  const Puzzle& puzzle_;
  FoodDistances& toFood_;
  Animal first_;
  std::array<Distances, 2> fromStart_;
  bool canMeet_;
};

}  // namespace pounce::maze
