#include "maze/solver/history.hpp"

namespace pounce::maze {
namespace {

constexpr std::size_t changesPerCharge = 1024;
/// Past this many, or more on a large grid, solving again is better than holding more.
constexpr std::size_t ampleChanges = std::size_t{1} << 23;

}  // namespace

History::History(PlaneSpace& space, const Grid& grid, Recall recall, int expectedTurns)
    : PlaneOwner(space),
      recall_(recall),
      expectedTurns_(expectedTurns),
      latestCharge_(space.account(), areaOf(grid) * sizeof(std::uint64_t)),
      changeCharge_(space.account()),
      latest_(grid, 0) {}

std::uint64_t History::changeBytes() const {
  // One byte more for each covers the blocks and the index of the deque.
  return (changes_.size() + changesPerCharge) * (sizeof(Change) + 1);
}

void History::record(Cell mouse, Plane before, int turn) {
  if ((oldest_ - 1 + changes_.size()) % changesPerCharge == 0) {
    if (changes_.size() > std::max(ampleChanges, 64 * latest_.values().size())) shedPlanes();
    while (!changeCharge_.fits(changeBytes())) {
      if (!shedPlanes()) space().refuse();
    }
    changeCharge_.set(changeBytes());
  }
  changes_.push_back({before, turn, latest_[mouse]});
  latest_[mouse] = oldest_ + changes_.size() - 1;
}

void History::listPlanes(const Keep& keep) const {
  for (const Change& change : changes_) keep(change.before);
}

bool History::shedPlanes() {
  if (recall_ == Recall::whole || changes_.empty()) return false;
  const int last = changes_.back().turn;
  const int cut = std::min(forgotten_ + (last - forgotten_) / 2, last - certainTurns);
  if (cut <= forgotten_) return false;
  forgotten_ = cut;
  for (; changes_.front().turn <= cut; changes_.pop_front()) ++oldest_;
  changeCharge_.set(changeBytes());
  return true;
}

double History::shareMade() const {
  if (recall_ == Recall::recent || changes_.empty()) return 1;
  return static_cast<double>(changes_.back().turn) / expectedTurns_;
}

}  // namespace pounce::maze
