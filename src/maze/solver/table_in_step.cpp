// Filling a table a turn at a time, which tells how long each win takes.
#include <utility>

#include "maze/solver/table.hpp"

namespace pounce::maze {

void Table::advance(int limit, const std::optional<State>& goal, History* history) {
  std::vector<Cell> mouseTurns;
  std::vector<Cell> catTurns;
  if (forcer_ == Animal::cat) {
    // With no turns left, the cat has won where the mouse has just stepped onto it.
    space().run(cells_.size(), [&](Algebra& algebra, std::size_t i) {
      entries_[cells_[i]].catToMove = algebra.withCells(food_, [&](auto add) { add(cells_[i]); });
    });
    catTurns = cells_;
  }
  queueFirstCells([&](Cell cell) { mouseTurns.push_back(cell); });
  while (turns_ < limit && !(mouseTurns.empty() && catTurns.empty()) && !(goal && forced(*goal))) {
    addTurn(mouseTurns, catTurns, history);
    report({"solving the maze, turn by turn", static_cast<std::uint64_t>(turns_),
            static_cast<std::uint64_t>(limit == never ? 0 : limit)});
  }
  updates_ = {};
}

/// Updates the planes of the listed cells with either side to move, and lists those of next turn.
void Table::addTurn(std::vector<Cell>& mouseTurns, std::vector<Cell>& catTurns, History* history) {
  const std::size_t firstCatTurn = mouseTurns.size();
  updates_.clear();
  addUpdates(mouseTurns);
  addUpdates(catTurns);
  space().run(updates_.size(), [&](Algebra& algebra, std::size_t i) {
    Update& update = updates_[i];
    if (i < firstCatTurn) {
      update.mouseToMove = beforeMouseTurn(algebra, update.mouse);
    } else {
      update.catToMove = beforeCatTurn(algebra, update.mouse, update.mouseToMove);
    }
  });

  ++turns_;
  ++batches_;
  mouseTurns.clear();
  catTurns.clear();
  const std::function<void(Cell)> queue = [&](Cell cell) { mouseTurns.push_back(cell); };
  for (std::size_t i = 0; i < updates_.size(); ++i) {
    const Update& update = updates_[i];
    Entry& entry = entries_[update.mouse];
    if (i < firstCatTurn) entry.updated = batches_;
    if (i < firstCatTurn && entry.mouseToMove != update.mouseToMove) {
      if (history != nullptr) history->record(update.mouse, entry.mouseToMove, turns_);
      entry.mouseToMove = update.mouseToMove;
      if (entry.turnsLeft > turns_) catTurns.push_back(update.mouse);
    } else if (i >= firstCatTurn && entry.catToMove != update.catToMove) {
      entry.catToMove = update.catToMove;
      entry.changed = batches_;
      queueMoversInto(update.mouse, queue);
    }
  }
}

}  // namespace pounce::maze
