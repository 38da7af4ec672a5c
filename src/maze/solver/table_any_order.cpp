// Filling a table with no regard to turns. The steps only ever move a plane one way, so every order
// ends at the same planes; and as news spreads from the food, the order by distance ends soonest.
#include <algorithm>
#include <set>
#include <utility>

#include "maze/rules.hpp"
#include "maze/solver/table.hpp"

namespace pounce::maze {
namespace {

/// The cells that wait for an update, in rings by their distance from the food. The nearest ring
/// goes first, so that no plane is built on one that is about to change.
class Rings {
 public:
  Rings(const std::vector<Cell>& cells, const Distances& toFood) : toFood_(toFood) {
    for (const Cell cell : cells) {
      if (toFood[cell] != never) last_ = std::max(last_, toFood[cell] + 1);
    }
    rings_.resize(last_ + 1);
  }

  void add(Cell cell) {
    const int ring = std::min(toFood_[cell], last_);
    if (rings_[ring].empty()) waiting_.insert(ring);
    rings_[ring].push_back(cell);
  }

  bool empty() const { return waiting_.empty(); }

  std::vector<Cell> take() {
    const int nearest = waiting_.extract(waiting_.begin()).value();
    opened_ = std::max(opened_, nearest);
    return std::exchange(rings_[nearest], {});
  }

  Progress progress() const {
    return {"solving the maze", static_cast<std::uint64_t>(opened_), rings_.size()};
  }

 private:
  const Distances& toFood_;
  int last_ = 0;  ///< This ring holds the cells from which the mouse cannot reach the food.
  int opened_ = 0;
  std::vector<std::vector<Cell>> rings_;
  std::set<int> waiting_;
};

}  // namespace

void Table::settle(const Distances& mouseToFood, const std::optional<State>& goal) {
  if (forcer_ == Animal::cat) seedWithRace(mouseToFood);
  Rings rings(cells_, mouseToFood);
  const std::function<void(Cell)> queue = [&](Cell cell) { rings.add(cell); };
  queueFirstCells(queue);
  while (!rings.empty() && !(goal && forced(*goal))) {
    updates_.clear();
    addUpdates(rings.take());
    updateBothSides(queue);
    report(rings.progress());
  }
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
  ++batches_;
  for (const Update& update : updates_) {
    Entry& entry = entries_[update.mouse];
    entry.updated = batches_;
    entry.mouseToMove = update.mouseToMove;
    entry.movesAtMost = update.movesAtMost;
    if (std::exchange(entry.catToMove, update.catToMove) == update.catToMove) continue;
    entry.changed = batches_;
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
