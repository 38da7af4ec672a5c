// Where one animal, the forcer, can force a win.
//
// For each mouse cell and each side to move, a plane holds the cat cells that are good for the cat.
// A turn further from the end,
//   - with the mouse to move, they are those that are good wherever the mouse goes;
//   - with the cat to move, those from which it can reach a good cell, the mouse or the food.
// If the forcer is the mouse, every cell starts out good and the planes shrink. If it is the cat,
// only finished games do and the planes grow. The steps are the same.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "maze/planes/space.hpp"
#include "maze/solver/distances.hpp"
#include "maze/solver/history.hpp"

namespace pounce::maze {

/// The part of a game that a question needs: the most turns that may be left while the mouse is on
/// a cell, or a negative number if it never is. A table's answers hold only inside its scope.
using Scope = std::function<int(Cell)>;

inline int wholeGame(Cell /*mouse*/) { return never; }

class Table final : PlaneOwner {
 public:
  /// The space and the puzzle must outlive it. It is then filled once, in one of two ways.
  Table(PlaneSpace& space, const Puzzle& puzzle, Animal forcer, const Scope& scope);

  /// Adds turns one at a time, until there are `limit`, nothing changes, or `goal` is forced.
  void advance(int limit, const std::optional<State>& goal = {}, History* history = nullptr);

  /// Finds the wins of any length, or stops once `goal` is forced. Far quicker than `advance`.
  void settle(const Distances& mouseToFood, const std::optional<State>& goal = {});

  /// Whether the forcer has been found to win. The game must not be over.
  bool forced(const State& state) const;

  /// After `settle` for the mouse: a win from this state takes no more turns than this.
  int turnsAtMost(const State& state) const {
    return turnOfMove(entries_[state.mouse].movesAtMost, Animal::mouse, state.toMove);
  }

  /// Whether a plane of this table, past or present, shows a win with the cat on this cell.
  bool wonIn(Plane plane, Cell cat) const;

 private:
  struct Entry {
    Plane mouseToMove = emptyPlane;
    Plane catToMove = emptyPlane;
    int turnsLeft = -1;
    int movesAtMost = 0;  ///< The longest chain of updates that led to these planes.
    /// In which batch the planes were last worked out, and `catToMove` last changed.
    int updated = 0;
    int changed = 0;
    bool stale = false;  ///< Queued, because the plane of a cell that it can reach has changed.
  };

  /// New planes wait here until a whole batch is done, so that threads only read the entries.
  struct Update {
    Cell mouse{};
    Plane mouseToMove = emptyPlane;
    Plane catToMove = emptyPlane;
    int movesAtMost = 0;
  };

  void listPlanes(const Keep& keep) const override;
  double shareMade() const override;

  Plane startingPlane() const { return forcer_ == Animal::mouse ? fullPlane : food_; }
  /// If the cat may answer in kind, staying put brings the mouse no nearer to a win.
  bool staysMatter() const { return forcer_ == Animal::cat || !puzzle_.rules.stay; }
  Plane beforeMouseTurn(Algebra& algebra, Cell mouse) const;
  Plane beforeCatTurn(Algebra& algebra, Cell mouse, Plane mouseToMove) const;
  Plane withCatMovesInto(Algebra& algebra, Plane cats) const;
  void make(Plane& plane, const std::function<Plane(Algebra&)>& maker);
  void makeConstants();

  void queueFirstCells(const std::function<void(Cell)>& queue);
  void queueMoversInto(Cell cell, const std::function<void(Cell)>& queue);
  void addUpdates(const std::vector<Cell>& cells);
  void report(const Progress& progress);

  void addTurn(std::vector<Cell>& mouseTurns, std::vector<Cell>& catTurns, History* history);
  void updateBothSides(const std::function<void(Cell)>& queue);
  void seedWithRace(const Distances& mouseToFood);

  const Puzzle& puzzle_;
  Animal forcer_;
  Charge entryCharge_;
  Charge queueCharge_;
  CellMap<Entry> entries_;
  std::vector<Cell> cells_;  ///< The mouse cells in scope, without the food.
  Plane food_ = emptyPlane;
  Plane resting_ = fullPlane;  ///< Where a cat's turn may leave it in place.
  std::vector<Plane> seeds_;
  std::vector<Update> updates_;
  std::size_t updatesToReport_ = 0;
  int turns_ = 0;
  int batches_ = 0;
};

}  // namespace pounce::maze
