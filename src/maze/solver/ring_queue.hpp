#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "maze/solver/distances.hpp"

namespace pounce::maze {

/// A bucket queue of cells. A bucket is a ring, which holds the cells at one distance from an
/// origin.
class RingQueue {
 public:
  enum class Order {
    /// For wins that spread from the origin, so that no plane is built on one that is about to
    /// change.
    nearestFirst,
    /// For wins that begin anywhere. The rings are swept inwards and outwards by turns.
    sweeps,
  };

  /// The distances must outlive it. With a `pace`, a front moves outwards by at least one ring in
  /// every `pace` calls of `take`, and each call returns all the waiting cells behind the front.
  /// That keeps the chains of updates short.
  RingQueue(const std::vector<Cell>& cells, const Distances& distances, Order order,
            std::optional<double> pace = {})
      : distances_(distances), order_(order), pace_(pace) {
    for (const Cell cell : cells) {
      if (distances[cell] != never) last_ = std::max(last_, distances[cell] + 1);
    }
    rings_.resize(last_ + 1);
  }

  void add(Cell cell) {
    const int ring = std::min(distances_[cell], last_);
    if (rings_[ring].empty()) waiting_.insert(ring);
    rings_[ring].push_back(cell);
  }

  bool empty() const { return waiting_.empty(); }

  std::vector<Cell> take() {
    if (pace_) return takeBehindFront(*pace_);
    taken_ = order_ == Order::sweeps ? nextOfSweep() : *waiting_.begin();
    waiting_.erase(taken_);
    return std::exchange(rings_[taken_], {});
  }

 private:
  std::vector<Cell> takeBehindFront(double pace) {
    front_ = std::max<double>(front_ + 1 / pace, *waiting_.begin());
    std::vector<Cell> cells;
    for (; !empty() && *waiting_.begin() <= front_; waiting_.erase(waiting_.begin())) {
      const std::vector<Cell> ring = std::exchange(rings_[*waiting_.begin()], {});
      cells.insert(cells.end(), ring.begin(), ring.end());
    }
    return cells;
  }

  int nextOfSweep() {
    const bool anyWithin = *waiting_.begin() < taken_;
    const bool anyBeyond = *waiting_.rbegin() > taken_;
    if (!anyWithin && !anyBeyond) return taken_;
    inwards_ = inwards_ ? anyWithin : !anyBeyond;
    return inwards_ ? *std::prev(waiting_.lower_bound(taken_)) : *waiting_.upper_bound(taken_);
  }

  const Distances& distances_;
  Order order_;
  std::optional<double> pace_;
  double front_ = 0;
  int last_ = 0;  ///< This ring holds the cells that the distances do not reach.
  std::vector<std::vector<Cell>> rings_;
  std::set<int> waiting_;
  int taken_ = never;
  bool inwards_ = true;
};

}  // namespace pounce::maze
