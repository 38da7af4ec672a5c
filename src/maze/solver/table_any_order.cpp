// Filling a table with no regard to turns. The steps only ever move a plane one way, so every order
// ends at the same planes; and as news spreads from the food, the order by distance ends soonest.
#include <algorithm>
#include <cstdlib>

#include "maze/rules.hpp"
#include "maze/solver/table.hpp"

namespace pounce::maze {

void Table::settle(const Distances& mouseToFood, const std::optional<State>& goal) {
  int furthest = 0;
  for (const Cell cell : cells_) {
    if (mouseToFood[cell] != never) furthest = std::max(furthest, mouseToFood[cell]);
  }
  if (forcer_ == Animal::cat) seedWithRace(mouseToFood);

  // The last ring holds the cells from which the mouse cannot reach the food.
  std::vector<std::vector<Cell>> rings(furthest + 2);
  std::size_t queued = 0;
  const std::function<void(Cell)> queue = [&](Cell cell) {
    rings[std::min(mouseToFood[cell], furthest + 1)].push_back(cell);
    ++queued;
  };
  queueFirstCells(queue);
  const int policy = getenv("POLICY") ? atoi(getenv("POLICY")) : 0;
  long visits = 0;
  int sweep = 0;
  auto doRing = [&](std::size_t ring) {
    if (rings[ring].empty()) return;
    queued -= rings[ring].size();
    visits += rings[ring].size();
    updates_.clear();
    addUpdates(std::exchange(rings[ring], {}));
    updateBothSides(queue);
    report({"solving the maze", ring, rings.size()});
  };
  for (; queued > 0 && !(goal && forced(*goal)); ++sweep) {
    for (std::size_t i = 0; i < rings.size(); ++i) {
      std::size_t ring = policy == 1 && sweep % 2 ? rings.size() - 1 - i : i;
      doRing(ring);
      if (policy == 2)
        for (std::size_t j = 0; j <= i;) {
          if (rings[j].empty()) {
            ++j;
            continue;
          }
          doRing(j);
          if (j) --j;
        }
      if (policy == 3)
        while (!rings[i].empty()) doRing(i);
      if (policy > 3 && i % policy == 0)
        for (std::size_t j = i >= 2u * policy ? i - 2 * policy : 0; j <= i;) {
          if (rings[j].empty()) {
            ++j;
            continue;
          }
          doRing(j);
          if (j) --j;
        }
      if (goal && forced(*goal)) break;
    }
  }
  if (getenv("POLICY"))
    fprintf(stderr, "cells %zu visits %ld sweeps %d bound %d mem %lu\n", cells_.size(), visits,
            sweep, goal ? turnsAtMost(*goal) : 0, space().account().used() >> 20);
  updates_ = {};
}

void Table::updateBothSides(const std::function<void(Cell)>& queue) {
  space().run(updates_.size(), [&](Algebra& algebra, std::size_t i) {
    const Cell mouse = updates_[i].mouse;
    const Plane cats = beforeMouseTurn(algebra, mouse);
    if (cats == updates_[i].mouseToMove) return;
    int moves = entries_[mouse].movesAtMost;
    forEachSlide(puzzle_.grid, mouse, puzzle_.mouseJump,
                 [&](Cell to) { moves = std::max(moves, entries_[to].movesAtMost); });
    updates_[i] = {mouse, cats, beforeCatTurn(algebra, mouse, cats), moves + 1};
  });
  for (const Update& update : updates_) {
    Entry& entry = entries_[update.mouse];
    entry.mouseToMove = update.mouseToMove;
    entry.movesAtMost = update.movesAtMost;
    if (std::exchange(entry.catToMove, update.catToMove) == update.catToMove) continue;
    queueMoversInto(update.mouse, queue);
  }
}

/// Starts the cat's planes at the cells from which it wins the race, which they would otherwise
/// reach by one move for each update.
void Table::seedWithRace(const Distances& mouseToFood) {
  // Seed i holds the cells within i moves of the food.
  seeds_ = {food_};
  while (true) {
    const Plane last = seeds_.back();
    make(seeds_.emplace_back(), [&](Algebra& algebra) { return withCatMovesInto(algebra, last); });
    if (seeds_.back() == last) break;
  }
  space().run(cells_.size(), [&](Algebra& algebra, std::size_t i) {
    const Cell mouse = cells_[i];
    const Plane cats = seeds_[std::min<std::size_t>(mouseToFood[mouse], seeds_.size()) - 1];
    entries_[mouse].catToMove = beforeCatTurn(algebra, mouse, cats);
    entries_[mouse].mouseToMove = cats;
  });
  seeds_ = {};
}

}  // namespace pounce::maze
