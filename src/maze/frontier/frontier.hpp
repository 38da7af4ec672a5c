// The length of one animal's wins from every state, at a cost in proportion to the states that
// change.
//
// A table has a row for each cell of the forcer and a column for each of the defender. It holds the
// turns of the quickest win found so far with the forcer to move. The frontier is the groups of
// columns that have changed since their row was last passed on to the rows that can move to it.
//
// Lengths only fall, and each is that of a real strategy, so every order of work ends at the exact
// ones. The work goes in sweeps, and a single sweep solves a whole chase that runs in its
// direction, however many turns that takes.
#pragma once

#include <optional>
#include <vector>

#include "base/zeroed_array.hpp"
#include "maze/frontier/columns.hpp"
#include "maze/solver/start_bounds.hpp"

namespace pounce::maze {

/// Thrown when some win is too long for a `Length`.
struct WinTooLong {};

class Frontier {
 public:
  /// Covers the wins that are over within `horizon` turns of the starts. The bounds must outlive
  /// this.
  Frontier(const StartBounds& bounds, Animal forcer, int horizon);

  int horizon() const { return horizon_; }

  /// Works until all lengths are exact, or until the goal's is at most `enough`. If `spare` is
  /// given, then once the goal is known to be won, games that last more than `spare` turns longer
  /// than that win are no longer solved.
  void settle(const State& goal, int enough, std::optional<int> spare);
  void settle();

  /// The quickest win found, or `never`. The game must not be over.
  int turnsToForce(const State& state) const;

 private:
  struct Row {
    Cell cell{};
    int arrival = 0;  ///< The first turn in which the forcer can be here.
    /// The index in `movers_` of the first row that can move to this one. That list ends where the
    /// next row's begins.
    int firstMover = 0;
    bool isMade = false;
  };

  void setHorizon(int horizon);
  void listRows();
  void orderRows();
  void listOrders();
  void addFirstWins();
  Group* lengthsOf(std::size_t row) { return &lengths_[row * columns_.groups()]; }
  std::span<GroupSet> changedIn(std::size_t row) {
    return {changed_.data() + row * columns_.words(), columns_.words()};
  }
  Length& lengthAt(std::size_t row, int column) {
    return lengthsOf(row)[column / groupLanes][column % groupLanes];
  }
  void setLength(std::size_t row, int column, Length length);
  void makeRow(std::size_t row);
  void passOn(std::size_t row);
  /// Calls `isDone(row)` before it passes on each row, and stops if that says so.
  template <class IsDone>
  void sweep(IsDone&& isDone);
  bool anyWinIsTooLong();

  const StartBounds& bounds_;
  const Puzzle& puzzle_;
  Animal forcer_;
  int horizon_;
  Columns columns_;
  Reservation listReservation_;
  CellMap<int> rowNumbers_;
  /// The last entry is a sentinel, which marks the end of `movers_`.
  std::vector<Row> rows_;
  std::vector<std::vector<int>> orders_;  ///< Each is swept backwards and then forwards.
  std::vector<int> movers_;
  Reservation tableReservation_;
  ZeroedArray<Group> lengths_{0};
  std::vector<GroupSet> changed_;
  std::vector<std::uint8_t> waiting_;  ///< Whether any group of the row has changed.
  bool isSettled_ = false;
  std::size_t sweeps_ = 0;

  Relax relax_ = bestRelax();
  std::vector<GroupSet> stale_;
  std::vector<Mover> moverRows_;
};

}  // namespace pounce::maze
