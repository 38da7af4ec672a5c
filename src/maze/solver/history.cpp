#include "maze/solver/history.hpp"

namespace pounce::maze {
namespace {

constexpr std::size_t changesPerReservation = 1024;
/// Once the history holds this many changes, or more on a large grid, it forgets old turns. Solving
/// those again is better than using more memory.
constexpr std::size_t ampleChanges = std::size_t{1} << 23;

}  // namespace

History::History(PlaneSpace& space, const Grid& grid, Retention retention, int expectedTurns)
    : PlaneOwner(space),
      retention_(retention),
      expectedTurns_(expectedTurns),
      latestReservation_(space.effort().memory(), areaOf(grid) * sizeof(std::uint64_t)),
      changeReservation_(space.effort().memory()),
      latest_(grid, 0) {}

std::uint64_t History::changeBytes() const {
  // One extra byte for each change covers the deque's own overhead.
  return (changes_.size() + changesPerReservation) * (sizeof(Change) + 1);
}

void History::record(Cell cell, Plane before, int turn) {
  if ((oldest_ - 1 + changes_.size()) % changesPerReservation == 0) {
    if (changes_.size() > std::max(ampleChanges, 64 * latest_.values().size())) evictPlanes();
    while (!changeReservation_.fits(changeBytes())) {
      if (!evictPlanes()) space().refuse();
    }
    changeReservation_.set(changeBytes());
  }
  changes_.push_back({before, turn, latest_[cell]});
  latest_[cell] = oldest_ + changes_.size() - 1;
}

void History::markRoots(const Mark& mark) const {
  for (const Change& change : changes_) mark(change.before);
}

bool History::evictPlanes() {
  if (retention_ == Retention::whole || changes_.empty()) return false;
  const int last = changes_.back().turn;
  const int cut = std::min(forgotten_ + (last - forgotten_) / 2, last - certainTurns);
  if (cut <= forgotten_) return false;
  forgotten_ = cut;
  for (; changes_.front().turn <= cut; changes_.pop_front()) ++oldest_;
  changeReservation_.set(changeBytes());
  return true;
}

double History::fractionDone() const {
  if (retention_ == Retention::recent || changes_.empty()) return 1;
  return static_cast<double>(changes_.back().turn) / expectedTurns_;
}

}  // namespace pounce::maze
