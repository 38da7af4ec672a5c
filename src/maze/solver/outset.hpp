// What distances say about a puzzle's start, and so which states a question about it needs.
#pragma once

#include <memory>

#include "maze/solver/table.hpp"

namespace pounce::maze {

class Outset {
 public:
  /// The account and the puzzle must outlive it.
  Outset(Account& account, const Puzzle& puzzle);

  const Race& race() const { return race_; }
  const Distances& mouseToFood() const { return mouseToFood_; }
  bool catCanReach(Cell cell) const { return catFromStart_[cell] != never; }

  /// A space for the cells that the cat can reach within so many turns.
  std::unique_ptr<PlaneSpace> spaceWithin(int turns) const;

  /// A space for the cat's ways to the food that take at most `detour` moves more than the best.
  std::unique_ptr<PlaneSpace> spaceOnCatsWay(int detour) const;

  /// For the forcer's wins within so many turns of the start.
  Scope scopeWithin(Animal forcer, int turns);

 private:
  Account& account_;
  const Puzzle& puzzle_;
  Charge charge_;
  Distances catFromStart_;
  Distances mouseToFood_;
  Race race_;
  std::optional<Distances> mouseFromStart_;
};

/// For the forcer's wins within so many turns of a start from which the mouse has these distances.
/// The distances must outlive the scope.
Scope scopeOfMouse(const Distances& fromStart, const Distances& toFood, Animal first, Animal forcer,
                   int turns);

/// A space for the floor cells that `holds` accepts.
std::unique_ptr<PlaneSpace> spaceOver(Account& account, const Grid& grid,
                                      const std::function<bool(Cell)>& holds);

}  // namespace pounce::maze
