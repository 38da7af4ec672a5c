// Where one animal, the forcer, can force a win against the other, the defender.
//
// For each cell of the forcer and each side to move, a plane holds the defender's cells on which no
// win has been shown. All planes start full, and each step backwards from the end shrinks them:
//   - with the forcer to move, a plane is the intersection of those of the cells it can move to;
//   - with the defender to move, it keeps the cells from which the defender can reach a held cell.
//
// Planes are indexed by the forcer's cell because a win's length depends mostly on where the winner
// stands. A mouse must walk to the food, and a cat to one of the few dead ends that the mouse can
// run to. So each plane changes in only a few turns.
//
// A cat's planes leave out its captures in one move until they are first updated, so that those far
// from any corner cost nothing. With the mouse to move, they always hold the cat's own cell.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "maze/planes/space.hpp"
#include "maze/solver/history.hpp"
#include "maze/solver/ring_queue.hpp"

namespace pounce::maze {

/// The part of a game that a question needs: the most turns that may be left while the forcer is on
/// a cell, or a negative number if it never is. A table's answers hold only inside its scope.
using Scope = std::function<int(Cell)>;

inline int wholeGame(Cell /*forcer*/) { return never; }

/// Whether an animal on this cell has eaten or has no move.
bool mustRest(const Puzzle& puzzle, Animal animal, Cell cell);

/// A space for the planes of a defender that is kept to the floor cells that `holds` accepts.
std::unique_ptr<PlaneSpace> spaceOver(Effort& effort, const Puzzle& puzzle, Animal defender,
                                      const CellTest& holds);

/// A table is filled either by `advance` or by `settle`. Both can be called again to go on.
class Table final : PlaneOwner {
 public:
  /// The space and the puzzle must outlive it.
  Table(PlaneSpace& space, const Puzzle& puzzle, Animal forcer, const Scope& scope);

  /// Adds turns one at a time, until there are `limit`, nothing changes, or `goal` is forced.
  void advance(int limit, const std::optional<State>& goal = {}, History* history = nullptr);
  int turns() const { return turns_; }

  /// Finds the wins of any length, or stops once `goal` is forced. It is quicker than `advance`.
  /// The forcer's distances must outlive the table, and a cat must be able to reach the mouse.
  /// The first call's `pace` is that of its `RingQueue`.
  void settle(const Distances& toFood, const std::optional<State>& goal = {},
              std::optional<double> pace = {});

  /// Whether the forcer is in scope, and the defender in the space.
  bool covers(const State& state) const {
    return isInScope(cellOf(state, forcer_)) &&
           space().contains(fullPlane, cellOf(state, defender_));
  }

  // The remaining functions take only states in which the game is not over.

  /// Whether the forcer has been found to win.
  bool forced(const State& state) const;

  /// After `settle` for the mouse: a win from this state takes no more turns than this.
  int turnsAtMost(const State& state) const {
    return turnOfMove(entries_[state.mouse].movesAtMost, Animal::mouse, state.toMove);
  }

  /// After `advance`: the length of the win, or `never`. A result of at most
  /// `history.forgotten() + 1` may be only an upper bound.
  int turnsToForce(const State& state, const History& history) const;

 private:
  struct Entry {
    Plane forcerToMove = fullPlane;
    Plane defenderToMove = fullPlane;
    int turnsLeft = -1;
    int movesAtMost = 0;  ///< The longest chain of updates that led to these planes.
    /// In which batch `forcerToMove` was last worked out, and `defenderToMove` last changed.
    int updated = 0;
    int changed = 0;
    bool stale = false;  ///< Queued, because the plane of a cell that it can reach has changed.
  };

  /// New planes wait here until a whole batch is done, so that threads only read the entries.
  struct Update {
    Cell cell{};
    Plane forcerToMove = emptyPlane;
    Plane defenderToMove = emptyPlane;
    int movesAtMost = 0;
  };

  using Queue = std::function<void(Cell)>;

  void markRoots(const Mark& mark) const override;
  double fractionDone() const override;

  bool isInScope(Cell forcer) const { return entries_[forcer].turnsLeft >= 0; }
  /// Whether the forcer's moves that stay in place must be tried. Where the rules allow staying,
  /// the defender can stay too, so it gains the forcer nothing.
  bool staysMatter() const { return !puzzle_.rules.stay; }
  bool lacksCaptures(Cell cell) const {
    return forcer_ == Animal::cat && entries_[cell].updated == 0;
  }
  Plane beforeForcersTurn(PlaneOperations& operations, Cell cell) const;
  Plane beforeDefendersTurn(PlaneOperations& operations, Cell cell, Plane forcerToMove) const;
  void make(Plane& plane, const std::function<Plane(PlaneOperations&)>& maker);

  void offer(Cell cell, const Queue& queue);
  void queueMoversInto(Cell cell, const Queue& queue);
  /// Queues the cells from which the forcer is about to win. For the cat, it also returns the cells
  /// on which it may block the mouse's only move.
  std::vector<Cell> queueFirstCells(const Queue& queue);
  void addUpdates(const std::vector<Cell>& cells);
  void runUpdates(const PlaneSpace::Task& task);

  void addTurn(History* history);
  void updateBothSides(const Queue& queue);
  void giveUpStuckMice(const Queue& queue);

  const Puzzle& puzzle_;
  Animal forcer_;
  Animal defender_;
  Reservation entryReservation_;
  Reservation queueReservation_;
  CellMap<Entry> entries_;
  std::vector<Cell> cells_;  ///< The forcer's cells in scope, without the food.
  Plane food_ = emptyPlane;
  Plane resting_ = fullPlane;  ///< Where the defender's turn may leave it in place.
  std::vector<Update> updates_;
  int batches_ = 0;

  bool started_ = false;
  int turns_ = 0;
  /// The cells that `advance` updates next, for each side to move.
  std::vector<Cell> forcersTurns_;
  std::vector<Cell> defendersTurns_;
  std::optional<Distances> fromCat_;
  std::optional<RingQueue> rings_;  ///< The cells that `settle` updates next.
};

}  // namespace pounce::maze
