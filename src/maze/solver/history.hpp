// A history records the old value of each plane with the forcer to move, whenever a turn changes
// it. That tells in which turn a state was won. Old planes share most of their tiles with new ones,
// so this takes far less memory than a length for each state.
#pragma once

#include <cstdint>
#include <deque>

#include "maze/planes/space.hpp"
#include "maze/solver/cell_map.hpp"

namespace pounce::maze {

enum class Retention : std::uint8_t {
  whole,
  recent,  ///< The first turns may be forgotten, to make room.
};

class History final : PlaneOwner {
 public:
  /// So many of the last turns are never forgotten.
  static constexpr int certainTurns = 4;

  /// `expectedTurns` only serves to estimate how much memory a complete history would need.
  History(PlaneSpace& space, const Grid& grid, Retention retention, int expectedTurns);

  /// Turns must not decrease.
  void record(Cell cell, Plane before, int turn);

  /// Returns the turn in which `holds(Plane)` became true of the cell's plane. It must be true of
  /// the present plane. If that turn has been forgotten, returns the latest forgotten turn.
  template <class Holds>
  int firstTurn(Cell cell, Holds&& holds) const {
    for (std::uint64_t number = latest_[cell]; number >= oldest_;) {
      const Change& change = changes_[number - oldest_];
      if (!holds(change.before)) return change.turn;
      number = change.earlier;
    }
    return forgotten_;
  }

  /// The turns up to this one are forgotten.
  int forgotten() const { return forgotten_; }

 private:
  struct Change {
    Plane before = emptyPlane;
    int turn = 0;
    /// The number of the cell's previous change, counted from 1, or 0 if there is none.
    std::uint64_t earlier = 0;
  };

  void markRoots(const Mark& mark) const override;
  bool evictPlanes() override;
  double fractionDone() const override;
  std::uint64_t changeBytes() const;

  Retention retention_;
  int expectedTurns_;
  Reservation latestReservation_;
  Reservation changeReservation_;
  CellMap<std::uint64_t> latest_;
  std::deque<Change> changes_;
  std::uint64_t oldest_ = 1;
  int forgotten_ = 0;
};

}  // namespace pounce::maze
