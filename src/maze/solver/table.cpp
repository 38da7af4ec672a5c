// The planes of a table, and the two steps between them.
#include "maze/solver/table.hpp"

#include <algorithm>

#include "maze/solver/corners.hpp"

namespace pounce::maze {
namespace {

/// A cell's share of the lists of work, with room for their growth.
constexpr std::uint64_t queueBytesPerCell = 128;

/// Returns `bytes` if they fit. Otherwise it throws, with an estimate that includes the tiles,
/// since they take most of the memory.
std::uint64_t affordable(const MemoryTracker& memory, std::uint64_t bytes, std::size_t cells) {
  constexpr std::uint64_t usualBytesPerCell = 700;
  if (bytes > memory.spare()) memory.refuse(memory.used() + bytes + cells * usualBytesPerCell);
  return bytes;
}

}  // namespace

bool mustRest(const Puzzle& puzzle, Animal animal, Cell cell) {
  const auto isOpen = [&](Cell direction) { return puzzle.grid.isFloor(stepped(cell, direction)); };
  return cell == puzzle.food || std::ranges::none_of(directions, isOpen) ||
         (animal == Animal::mouse && sticksAt(puzzle, cell));
}

std::unique_ptr<PlaneSpace> spaceOver(Effort& effort, const Puzzle& puzzle, Animal defender,
                                      const CellTest& holds) {
  std::size_t floorCells = 0;
  forEachFloorCell(puzzle.grid, [&](Cell) { ++floorCells; });
  CellTest isStuck;
  if (defender == Animal::mouse && puzzle.rules.stickyWalls) {
    isStuck = [&](Cell cell) { return sticksAt(puzzle, cell); };
  }
  effort.spend(4 * areaOf(puzzle.grid));
  return std::make_unique<PlaneSpace>(effort, puzzle.grid, holds, isStuck, floorCells);
}

Table::Table(PlaneSpace& space, const Puzzle& puzzle, Animal forcer, const Scope& scope)
    : PlaneOwner(space),
      puzzle_(puzzle),
      forcer_(forcer),
      defender_(opponentOf(forcer)),
      entryReservation_(space.effort().memory(),
                        affordable(space.effort().memory(), areaOf(puzzle.grid) * sizeof(Entry),
                                   areaOf(puzzle.grid))),
      queueReservation_(space.effort().memory()),
      entries_(puzzle.grid, {}) {
  forEachFloorCell(puzzle.grid, [&](Cell cell) {
    if (cell == puzzle.food) return;
    entries_[cell].turnsLeft = scope(cell);
    if (isInScope(cell)) cells_.push_back(cell);
  });
  queueReservation_.set(
      affordable(space.effort().memory(), cells_.size() * queueBytesPerCell, cells_.size()));
  if (puzzle.food && scope(*puzzle.food) >= 0) {
    make(food_, [&](PlaneOperations& operations) {
      return operations.withCells(emptyPlane, [&](auto add) { add(*puzzle.food); });
    });
    entries_[*puzzle.food] = {food_, food_};
  }
  if (puzzle.rules.stay) return;
  make(resting_, [&](PlaneOperations& operations) {
    return operations.cellsWhere([&](Cell cell) { return mustRest(puzzle, defender_, cell); });
  });
}

void Table::make(Plane& plane, const std::function<Plane(PlaneOperations&)>& maker) {
  space().run(1, [&](PlaneOperations& operations, std::size_t) { plane = maker(operations); });
}

Plane Table::beforeForcersTurn(PlaneOperations& operations, Cell cell) const {
  const Entry& own = entries_[cell];
  // Planes only shrink, so it is enough to intersect with those that have changed since this one
  // was last updated.
  const Plane holding = operations.intersection([&](auto add) {
    add(own.forcerToMove);
    forEachMove(puzzle_, forcer_, cell, [&](Cell to) {
      const Entry& entry = entries_[to];
      if (entry.changed >= own.updated && (to != cell || staysMatter())) add(entry.defenderToMove);
    });
  });
  if (!lacksCaptures(cell)) return holding;
  return operations.withoutCells(holding, [&](auto remove) {
    remove(cell);
    forEachSlide(puzzle_.grid, cell, puzzle_.catJump, [&](Cell to) {
      if (to != puzzle_.food) remove(to);
    });
  });
}

Plane Table::beforeDefendersTurn(PlaneOperations& operations, Cell cell, Plane forcerToMove) const {
  const Plane inPlace = operations.intersection([&](auto add) {
    add(forcerToMove);
    add(resting_);
  });
  const Plane moved = operations.withMovesInto(inPlace, forcerToMove, jumpOf(puzzle_, defender_));
  // The cells near the forcer are added last. The operations above then have the same operands as
  // for neighbouring cells, and are often found in the cache.
  return operations.withCells(moved, [&](auto add) {
    add(cell);
    if (defender_ == Animal::cat) forEachSlide(puzzle_.grid, cell, puzzle_.catJump, add);
  });
}

void Table::offer(Cell cell, const Queue& queue) {
  Entry& entry = entries_[cell];
  if (entry.stale || entry.turnsLeft <= turns_) return;
  entry.stale = true;
  queue(cell);
}

void Table::queueMoversInto(Cell cell, const Queue& queue) {
  if (staysMatter()) offer(cell, queue);
  forEachSlide(puzzle_.grid, cell, jumpOf(puzzle_, forcer_),
               [&](Cell from) { offer(from, queue); });
}

std::vector<Cell> Table::queueFirstCells(const Queue& queue) {
  started_ = true;
  if (puzzle_.food && entries_[*puzzle_.food].defenderToMove != fullPlane) {
    queueMoversInto(*puzzle_.food, queue);
  }
  std::vector<Cell> onlyWaysOut;
  if (forcer_ == Animal::mouse) return onlyWaysOut;
  forEachFloorCell(puzzle_.grid, [&](Cell mouse) {
    if (!space().contains(fullPlane, mouse)) return;
    const ShortMoves moves(puzzle_, mouse, [](Cell) { return true; });
    moves.forEachCorneringCat([&](Cell cat) {
      offer(cat, queue);
      const bool blocks = moves.size() == 1 && lengthOf(mouse, cat) == 1;
      if (blocks && entries_[cat].turnsLeft > 0) onlyWaysOut.push_back(cat);
    });
  });
  return onlyWaysOut;
}

void Table::addUpdates(const std::vector<Cell>& cells) {
  for (const Cell cell : cells) {
    Entry& entry = entries_[cell];
    entry.stale = false;
    updates_.push_back({cell, entry.forcerToMove, entry.defenderToMove, entry.movesAtMost});
  }
}

void Table::runUpdates(const PlaneSpace::Task& task) {
  constexpr std::uint64_t stepsPerUpdate = 128;
  space().effort().spend(stepsPerUpdate * updates_.size());
  space().run(updates_.size(), task);
  ++batches_;
}

bool Table::forced(const State& state) const {
  if (forcer_ == Animal::cat && canCapture(puzzle_, state)) return true;
  const Entry& entry = entries_[cellOf(state, forcer_)];
  return !space().contains(state.toMove == forcer_ ? entry.forcerToMove : entry.defenderToMove,
                           cellOf(state, defender_));
}

void Table::markRoots(const Mark& mark) const {
  mark(food_);
  mark(resting_);
  for (const Cell cell : cells_) {
    mark(entries_[cell].forcerToMove);
    mark(entries_[cell].defenderToMove);
  }
  for (const Update& update : updates_) {
    mark(update.forcerToMove);
    mark(update.defenderToMove);
  }
}

double Table::fractionDone() const {
  const auto made = std::count_if(cells_.begin(), cells_.end(), [&](Cell cell) {
    return entries_[cell].defenderToMove != fullPlane;
  });
  return (1.0 + made) / (1.0 + cells_.size());
}

}  // namespace pounce::maze
