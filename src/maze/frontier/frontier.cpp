#include "maze/frontier/frontier.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace pounce::maze {
namespace {

constexpr int longestLength = noWin - 1;
constexpr std::uint64_t stepsPerRow = 16;
/// So many vector operations count as one step of effort.
constexpr std::uint64_t vectorsPerStep = 3;

}  // namespace

Frontier::Frontier(const StartBounds& bounds, Animal forcer, int horizon)
    : bounds_(bounds),
      puzzle_(bounds.puzzle()),
      forcer_(forcer),
      horizon_(horizon),
      columns_(bounds.effort(), puzzle_, opponentOf(forcer),
               bounds.reachWithin(opponentOf(forcer), horizon)),
      listReservation_(bounds.effort().memory(),
                       areaOf(puzzle_.grid) * (5 * sizeof(int) + 2 * sizeof(Row))),
      rowNumbers_(puzzle_.grid, Columns::none),
      tableReservation_(bounds.effort().memory()),
      stale_(columns_.words()) {
  setHorizon(horizon);
  listRows();
  const std::size_t rows = rows_.size() - 1;
  tableReservation_.set(
      rows * (columns_.groups() * sizeof(Group) + 1 + columns_.words() * sizeof(GroupSet)));
  lengths_ = ZeroedArray<Group>(rows * columns_.groups());
  changed_.resize(rows * columns_.words());
  waiting_.resize(rows);
  addFirstWins();
}

void Frontier::setHorizon(int horizon) {
  horizon_ = horizon;
  columns_.limitReplies(
      [&](Cell cell) { return horizon - bounds_.arrival(opponentOf(forcer_), cell) - 1; });
}

void Frontier::listRows() {
  const Scope scope = bounds_.scopeWithin(forcer_, horizon_);
  forEachFloorCell(puzzle_.grid, [&](Cell cell) {
    const bool isStuck = forcer_ == Animal::mouse && sticksAt(puzzle_, cell);
    if (cell == puzzle_.food || isStuck || scope(cell) <= 0) return;
    rows_.push_back({cell, horizon_ - scope(cell)});
  });
  orderRows();
  listOrders();

  // Staying put is left out, since the defender could then stay too, and no win would come nearer.
  const std::uint64_t rowBytes = listReservation_.bytes();
  for (Row& row : rows_) {
    row.firstMover = static_cast<int>(movers_.size());
    forEachSlide(puzzle_.grid, row.cell, jumpOf(puzzle_, forcer_), [&](Cell from) {
      if (rowNumbers_[from] != Columns::none) movers_.push_back(rowNumbers_[from]);
    });
    listReservation_.set(rowBytes + movers_.capacity() * sizeof(int));
  }
  rows_.push_back({.firstMover = static_cast<int>(movers_.size())});
  bounds_.effort().spend(4 * areaOf(puzzle_.grid) + movers_.size());
}

/// Numbers the rows outwards from the food for the mouse, since its wins spread from there. The
/// cat's wins begin in every dead end and must be carried to its start, so its rows are numbered
/// outwards from the start.
void Frontier::orderRows() {
  if (forcer_ == Animal::mouse) {
    const Distances& toFood = bounds_.toFood().of(forcer_);
    std::ranges::stable_sort(rows_, {}, [&](const Row& row) { return toFood[row.cell]; });
  } else {
    // There may be many starts, so this is a walk from the first in each region.
    std::ranges::stable_sort(rows_, {}, &Row::arrival);
    for (int row = 0; row < std::ssize(rows_); ++row) rowNumbers_[rows_[row].cell] = row;
    std::vector<Row> walk;
    walk.reserve(rows_.size());
    const auto visit = [&](Cell cell) {
      const int row = std::exchange(rowNumbers_[cell], Columns::none);
      if (row != Columns::none) walk.push_back(rows_[row]);
    };
    std::size_t next = 0;
    for (const Row& first : rows_) {
      for (visit(first.cell); next < walk.size(); ++next) {
        forEachSlide(puzzle_.grid, walk[next].cell, 1, visit);
      }
    }
    rows_ = std::move(walk);
  }
  for (int row = 0; row < std::ssize(rows_); ++row) rowNumbers_[rows_[row].cell] = row;
}

/// Lists the orders in which to sweep the rows. The first is the rows' numbering, which follows
/// corridors. On open ground a cat may drive the mouse towards any corner, so the cat also gets the
/// four orders of the fast sweeping method.
void Frontier::listOrders() {
  std::vector<int> order(rows_.size());
  std::iota(order.begin(), order.end(), 0);
  if (forcer_ == Animal::mouse) std::ranges::reverse(order);
  orders_.push_back(order);
  if (forcer_ == Animal::mouse) return;
  for (const int way : {1, -1}) {
    std::ranges::sort(order, {}, [&](int row) {
      return std::pair(rows_[row].cell.row, way * rows_[row].cell.column);
    });
    orders_.push_back(order);
  }
}

void Frontier::addFirstWins() {
  if (puzzle_.food) {
    forEachSlide(puzzle_.grid, *puzzle_.food, jumpOf(puzzle_, forcer_), [&](Cell from) {
      const int row = rowNumbers_[from];
      if (row == Columns::none) return;
      makeRow(row);
      for (int column = 0; column < columns_.count(); ++column) setLength(row, column, 1);
    });
  }
  if (forcer_ == Animal::mouse) return;
  // Every row of the cat begins with captures. A sweep fills those in when it first comes to the
  // row, and then passes them on like any other change.
  std::ranges::fill(waiting_, 1);
}

/// Never raises a length, so the column in which both animals share a cell keeps its 0.
void Frontier::setLength(std::size_t row, int column, Length length) {
  if (column == Columns::none) return;
  lengthAt(row, column) = std::min(lengthAt(row, column), length);
  const int group = column / groupLanes;
  changedIn(row)[group / 64] |= GroupSet{1} << group % 64;
  waiting_[row] = 1;
}

/// Fills a row with its first values, unless that is done. The column in which both animals share a
/// cell gets the length 0. For the cat that is a capture. For the mouse it is no win, but relaxing
/// cannot lower a 0, so no win is ever recorded there.
void Frontier::makeRow(std::size_t row) {
  if (std::exchange(rows_[row].isMade, true)) return;
  bounds_.effort().spend(columns_.groups());
  Group none;
  none.fill(noWin);
  std::fill_n(lengthsOf(row), columns_.groups(), none);
  const int own = columns_.numberOf(rows_[row].cell);
  if (own != Columns::none) lengthAt(row, own) = 0;
  if (forcer_ == Animal::mouse) return;
  setLength(row, own, 0);
  forEachSlide(puzzle_.grid, rows_[row].cell, puzzle_.catJump,
               [&](Cell mouse) { setLength(row, columns_.numberOf(mouse), 1); });
}

void Frontier::passOn(std::size_t row) {
  makeRow(row);
  std::ranges::fill(stale_, 0);
  columns_.addOrigins(changedIn(row), stale_);
  std::ranges::fill(changedIn(row), 0);
  waiting_[row] = 0;
  // The defender's turn follows the forcer's arrival, and the reply follows that.
  const int longestReply = std::min(horizon_ - rows_[row].arrival - 1, longestLength - 2);
  if (longestReply < 0) return;

  const std::span movers(movers_.begin() + rows_[row].firstMover,
                         movers_.begin() + rows_[row + 1].firstMover);
  moverRows_.clear();
  for (const int mover : movers) {
    makeRow(mover);
    moverRows_.push_back({lengthsOf(mover), changedIn(mover).data()});
  }
  const auto relax = [&] {
    relax_(columns_.moves(), lengthsOf(row), stale_, longestReply, moverRows_);
  };
  if (const int own = columns_.numberOf(rows_[row].cell);
      forcer_ == Animal::mouse && own != Columns::none) {
    // The mouse has lost to a cat that is on its cell or moves there.
    lengthAt(row, own) = noWin;
    const Length escape = std::exchange(columns_.escapeAt(own), noWin);
    relax();
    columns_.escapeAt(own) = escape;
    lengthAt(row, own) = 0;
  } else {
    relax();
  }
  for (const int mover : movers) {
    GroupSet any = 0;
    for (const GroupSet groups : changedIn(mover)) any |= groups;
    waiting_[mover] = any != 0 ? 1 : 0;
  }

  std::uint64_t groups = 0;
  for (const GroupSet some : stale_) groups += std::popcount(some);
  const std::uint64_t shuffles = columns_.moves().starts[columns_.groups()] / columns_.groups();
  bounds_.effort().spend(stepsPerRow + groups * (shuffles + 2 * movers.size()) / vectorsPerStep);
}

template <class IsDone>
void Frontier::sweep(IsDone&& isDone) {
  if (isSettled_) return;
  const std::size_t count = columns_.count() == 0 ? 0 : waiting_.size();
  for (bool any = true; any; ++sweeps_) {
    any = false;
    const std::vector<int>& order = orders_[sweeps_ / 2 % orders_.size()];
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t row = order[sweeps_ % 2 == 0 ? count - 1 - i : i];
      if (waiting_[row] == 0) continue;
      if (isDone(row)) return;
      passOn(row);
      any = true;
    }
  }
  if (horizon_ > longestLength && anyWinIsTooLong()) throw WinTooLong{};
  isSettled_ = true;
}

void Frontier::settle(const State& goal, int enough, std::optional<int> spare) {
  const auto isEnough = [&] {
    const int turns = turnsToForce(goal);
    if (turns == never) return false;
    const int needed = spare ? bounds_.earliestTurnOf(goal) + turns + *spare : never;
    if (needed < horizon_) setHorizon(needed);
    return turns <= enough;
  };
  if (isSettled_ || isEnough()) return;
  const int goalRow = rowNumbers_[cellOf(goal, forcer_)];
  sweep([&](std::size_t row) { return std::cmp_equal(row, goalRow) && isEnough(); });
}

void Frontier::settle() {
  sweep([](std::size_t) { return false; });
}

/// Whether some win may be too long for a `Length`. The line of such a win would pass through a
/// state with one of the two greatest lengths that the table can hold.
bool Frontier::anyWinIsTooLong() {
  Length longestPlusOne = 0;  // `noWin` wraps round to 0.
  for (std::size_t row = 0; row < waiting_.size(); ++row) {
    if (!rows_[row].isMade) continue;
    const auto* const lengths = reinterpret_cast<const Length*>(lengthsOf(row));
    for (int column = 0; column < columns_.count(); ++column) {
      longestPlusOne = std::max(longestPlusOne, static_cast<Length>(lengths[column] + 1));
    }
  }
  return longestPlusOne >= longestLength;
}

int Frontier::turnsToForce(const State& state) const {
  const Cell own = cellOf(state, forcer_);
  const Cell other = cellOf(state, opponentOf(forcer_));
  if (state.toMove != forcer_) {
    int longest = 0;
    forEachMove(puzzle_, state.toMove, other, [&](Cell to) {
      const int onForcer = forcer_ == Animal::cat ? 0 : never;
      longest = std::max(longest, to == own ? onForcer : turnsToForce(after(state, to)));
    });
    return longest == never ? never : longest + 1;
  }
  const int row = rowNumbers_[own];
  const int column = columns_.numberOf(other);
  if (row == Columns::none || column == Columns::none || !rows_[row].isMade) return never;
  const Length length =
      lengths_[row * columns_.groups() + column / groupLanes][column % groupLanes];
  return length == noWin ? never : length;
}

}  // namespace pounce::maze
