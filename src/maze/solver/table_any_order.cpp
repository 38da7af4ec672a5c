// Filling a table without counting turns. An update only ever shrinks a plane, so every order ends
// at the same planes. Where wins spread from the food, taking the nearest cells first needs the
// fewest updates.
#include <algorithm>
#include <utility>

#include "maze/solver/table.hpp"

namespace pounce::maze {

void Table::settle(const Distances& toFood, const std::optional<State>& goal,
                   std::optional<double> pace) {
  const Queue queue = [this](Cell cell) { rings_->add(cell); };
  if (!started_) {
    if (forcer_ == Animal::cat && goal && toFood[goal->cat] == never) {
      // This cat cannot reach the food, so all its wins begin in dead ends. One sweep carries such
      // a win along a whole corridor.
      fromCat_.emplace(movesFrom(space().effort(), puzzle_, Animal::cat, {&goal->cat, 1}));
      rings_.emplace(cells_, *fromCat_, RingQueue::Order::sweeps);
    } else {
      rings_.emplace(cells_, toFood, RingQueue::Order::nearestFirst, pace);
    }
    queueFirstCells(queue);
    if (forcer_ == Animal::cat && puzzle_.rules.stickyWalls) giveUpStuckMice(queue);
  }
  while (!rings_->empty() && !(goal && forced(*goal))) {
    updates_.clear();
    addUpdates(rings_->take());
    updateBothSides(queue);
  }
}

void Table::updateBothSides(const Queue& queue) {
  runUpdates([&](PlaneOperations& operations, std::size_t i) {
    const Cell cell = updates_[i].cell;
    const Plane holding = beforeForcersTurn(operations, cell);
    if (holding == updates_[i].forcerToMove && !lacksCaptures(cell)) return;
    // A new win begins with a move to a cell whose plane has changed, so it is at most one move
    // longer than the wins there.
    const Entry& own = entries_[cell];
    int moves = own.movesAtMost;
    forEachSlide(puzzle_.grid, cell, jumpOf(puzzle_, forcer_), [&](Cell to) {
      if (entries_[to].changed >= own.updated)
        moves = std::max(moves, entries_[to].movesAtMost + 1);
    });
    updates_[i] = {cell, holding, beforeDefendersTurn(operations, cell, holding), moves};
  });
  for (const Update& update : updates_) {
    Entry& entry = entries_[update.cell];
    entry.updated = batches_;
    entry.forcerToMove = update.forcerToMove;
    entry.movesAtMost = update.movesAtMost;
    if (std::exchange(entry.defenderToMove, update.defenderToMove) == update.defenderToMove)
      continue;
    entry.changed = batches_;
    queueMoversInto(update.cell, queue);
  }
}

/// Marks every stuck mouse as lost at once, since the cat can walk to it from anywhere. Updates
/// would find the same, but would spread it by only one move each.
void Table::giveUpStuckMice(const Queue& queue) {
  Plane free = fullPlane;
  make(free, [&](PlaneOperations& operations) {
    return operations.cellsWhere(
        [&](Cell cell) { return cell == puzzle_.food || !sticksAt(puzzle_, cell); });
  });
  if (free == fullPlane) return;
  for (const Cell cell : cells_) {
    entries_[cell].forcerToMove = entries_[cell].defenderToMove = free;
    offer(cell, queue);
  }
}

}  // namespace pounce::maze
