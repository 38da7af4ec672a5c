// The planes of a table, and the two steps between them.
#include "maze/solver/table.hpp"

#include <algorithm>

#include "maze/rules.hpp"

namespace pounce::maze {
namespace {

/// A cell's share of the lists of work, with room for their growth.
constexpr std::uint64_t queueBytesPerCell = 128;

/// Returns `bytes` if they fit. A refusal allows for the tiles too, which are most of the need.
std::uint64_t affordable(const Account& account, std::uint64_t bytes, std::size_t cells) {
  constexpr std::uint64_t usualBytesPerCell = 700;
  if (bytes > account.spare()) account.refuse(account.used() + bytes + cells * usualBytesPerCell);
  return bytes;
}

bool isWalledIn(const Grid& grid, Cell cell) {
  return std::none_of(directions.begin(), directions.end(),
                      [&](Cell direction) { return grid.isFloor(stepped(cell, direction)); });
}

}  // namespace

Table::Table(PlaneSpace& space, const Puzzle& puzzle, Animal forcer, const Scope& scope)
    : PlaneOwner(space),
      puzzle_(puzzle),
      forcer_(forcer),
      entryCharge_(space.account(), affordable(space.account(), areaOf(puzzle.grid) * sizeof(Entry),
                                               areaOf(puzzle.grid))),
      queueCharge_(space.account()),
      entries_(puzzle.grid, {}) {
  makeConstants();
  std::size_t count = 0;
  forEachFloorCell(puzzle.grid, [&](Cell cell) {
    const Plane plane = cell == puzzle.food ? food_ : startingPlane();
    entries_[cell] = {plane, plane, cell == puzzle.food ? -1 : scope(cell)};
    count += entries_[cell].turnsLeft >= 0 ? 1 : 0;
  });
  queueCharge_.set(affordable(space.account(), count * queueBytesPerCell, count));
  cells_.reserve(count);
  forEachFloorCell(puzzle.grid, [&](Cell cell) {
    if (entries_[cell].turnsLeft >= 0) cells_.push_back(cell);
  });
}

void Table::makeConstants() {
  const Grid& grid = puzzle_.grid;
  if (puzzle_.food) {
    make(food_, [&](Algebra& algebra) {
      return algebra.withCells(emptyPlane, [&](auto add) { add(*puzzle_.food); });
    });
  }
  if (puzzle_.rules.stay) return;
  resting_ = food_;
  forEachFloorCell(grid, [&](Cell cell) {
    if (!isWalledIn(grid, cell) || !space().contains(fullPlane, cell)) return;
    make(resting_, [&](Algebra& algebra) {
      return algebra.withCells(resting_, [&](auto add) { add(cell); });
    });
  });
}

void Table::make(Plane& plane, const std::function<Plane(Algebra&)>& maker) {
  space().run(1, [&](Algebra& algebra, std::size_t) { plane = maker(algebra); });
}

Plane Table::beforeMouseTurn(Algebra& algebra, Cell mouse) const {
  const Entry& own = entries_[mouse];
  return algebra.intersection([&](auto add) {
    // Planes that only shrink need be cut only by those that have changed.
    const bool shrinks = forcer_ == Animal::mouse;
    if (shrinks) add(own.mouseToMove);
    forEachMove(puzzle_, Animal::mouse, mouse, [&](Cell to) {
      const Entry& entry = entries_[to];
      const bool news = entry.changed >= own.updated && (to != mouse || staysMatter());
      if (news || !shrinks) add(entry.catToMove);
    });
  });
}

Plane Table::withCatMovesInto(Algebra& algebra, Plane cats) const {
  const Plane inPlace = algebra.intersection([&](auto add) {
    add(cats);
    add(resting_);
  });
  return algebra.withMovesInto(inPlace, cats, puzzle_.catJump);
}

Plane Table::beforeCatTurn(Algebra& algebra, Cell mouse, Plane mouseToMove) const {
  // The captures come last, so that the rest is a question that other mouse cells ask too.
  return algebra.withCells(withCatMovesInto(algebra, mouseToMove), [&](auto add) {
    add(mouse);
    forEachMove(puzzle_, Animal::cat, mouse, add);
  });
}

void Table::queueMoversInto(Cell cell, const std::function<void(Cell)>& queue) {
  const auto offer = [&](Cell from) {
    Entry& entry = entries_[from];
    if (entry.stale || entry.turnsLeft <= turns_) return;
    entry.stale = true;
    queue(from);
  };
  if (staysMatter()) offer(cell);
  forEachSlide(puzzle_.grid, cell, puzzle_.mouseJump, offer);
}

void Table::queueFirstCells(const std::function<void(Cell)>& queue) {
  if (forcer_ == Animal::mouse) {
    if (puzzle_.food) queueMoversInto(*puzzle_.food, queue);
    return;
  }
  for (const Cell cell : cells_) {
    entries_[cell].stale = true;
    queue(cell);
  }
}

void Table::addUpdates(const std::vector<Cell>& cells) {
  for (const Cell cell : cells) {
    Entry& entry = entries_[cell];
    entry.stale = false;
    updates_.push_back({cell, entry.mouseToMove, entry.catToMove, entry.movesAtMost});
  }
}

void Table::report(const Progress& progress) {
  constexpr std::size_t updatesBetweenReports = 4096;
  updatesToReport_ += updates_.size();
  if (updatesToReport_ < updatesBetweenReports) return;
  updatesToReport_ = 0;
  checkpoint(space().account().budget(), progress);
}

bool Table::wonIn(Plane plane, Cell cat) const {
  return space().contains(plane, cat) == (forcer_ == Animal::cat);
}

bool Table::forced(const State& state) const {
  const Entry& entry = entries_[state.mouse];
  return wonIn(state.toMove == Animal::mouse ? entry.mouseToMove : entry.catToMove, state.cat);
}

void Table::listPlanes(const Keep& keep) const {
  keep(food_);
  keep(resting_);
  for (const Plane plane : seeds_) keep(plane);
  for (const Cell cell : cells_) {
    keep(entries_[cell].mouseToMove);
    keep(entries_[cell].catToMove);
  }
  for (const Update& update : updates_) {
    keep(update.mouseToMove);
    keep(update.catToMove);
  }
}

double Table::shareMade() const {
  const auto made = std::count_if(cells_.begin(), cells_.end(), [&](Cell cell) {
    return entries_[cell].catToMove != startingPlane();
  });
  return (1.0 + made) / (1.0 + cells_.size());
}

}  // namespace pounce::maze
