#include "maze/planes/space.hpp"

#include <tbb/blocked_range.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <bit>

#include "pounce/errors.hpp"

namespace pounce::maze {
namespace {

/// Below these sizes, waking another thread costs more than it saves.
constexpr std::size_t fewestPlanesToShare = 1024;
constexpr std::size_t tasksPerGrain = 6;

std::size_t workersFor(const Budget& budget, std::size_t planes) {
  return planes < fewestPlanesToShare ? 1 : std::min(threadsOf(budget), threadsOf(Budget{}));
}

/// A question comes again soon or never, so few memos that stay in the cache beat many.
std::size_t memosFor(std::size_t planes) {
  return std::bit_ceil(std::clamp<std::size_t>(planes / 4, 256, 1 << 15));
}

std::uint64_t layoutBytes(const Grid& grid) {
  return std::uint64_t{2} * sizeof(Tile) * (grid.rows() / leafRows + 3) *
         (grid.columns() / leafColumns + 3);
}

/// The store starts small, since it can grow but never gives memory back.
std::size_t firstTiles(const Account& account, std::size_t planes) {
  return std::min<std::size_t>(
      {4 * planes, 1 << 18, account.spare() / 8 / TileStore::bytesPerTile});
}

/// Grows the store's charge from `held` tiles towards `wanted`, and returns how many it covers.
/// Part of the budget is left, for what the owners of planes will need.
std::size_t affordTiles(const Account& account, Charge& charge, std::size_t held,
                        std::size_t wanted) {
  constexpr std::size_t chunk = TileStore::chunkTiles;
  const std::size_t affordable = held + account.spare() / 4 * 3 / TileStore::bytesPerTile;
  const std::size_t most = std::min({wanted + chunk - 1, affordable, TileStore::mostTiles});
  const std::size_t tiles = std::max({most / chunk * chunk, held, chunk});
  charge.set(tiles * TileStore::bytesPerTile);
  return tiles;
}

}  // namespace

PlaneOwner::PlaneOwner(PlaneSpace& space) : space_(space) { space.owners_.push_back(this); }
PlaneOwner::~PlaneOwner() { std::erase(space_.owners_, this); }

class PlaneSpace::Threads : public tbb::task_arena {
  using task_arena::task_arena;
};

PlaneSpace::PlaneSpace(Account& account, const Grid& grid, const std::function<bool(Cell)>& isFloor,
                       std::size_t planes)
    : account_(account),
      workers_(workersFor(account.budget(), planes)),
      fixedCharge_(account,
                   layoutBytes(grid) + workers_ * memosFor(planes) * Algebra::bytesPerMemo),
      storeCharge_(account),
      layout_(grid, isFloor),
      store_(affordTiles(account, storeCharge_, 0, firstTiles(account, planes))),
      ampleTiles_(std::max<std::size_t>(1 << 22, 32 * planes)) {
  algebras_.reserve(workers_);
  while (algebras_.size() < workers_) algebras_.emplace_back(layout_, store_, memosFor(planes));
  if (workers_ > 1) threads_ = std::make_unique<Threads>(static_cast<int>(workers_));
}

PlaneSpace::~PlaneSpace() = default;

void PlaneSpace::run(std::size_t count, const Task& task) {
  const std::stop_token& stop = account_.budget().stop;
  finished_.assign(count, 0);
  std::atomic<bool> full = false;
  const auto runRange = [&](Algebra& algebra, std::size_t begin, std::size_t end) {
    try {
      for (std::size_t i = begin; i < end && !full && !stop.stop_requested(); ++i) {
        if (finished_[i] == 0) task(algebra, i);
        finished_[i] = 1;
      }
    } catch (const StoreFull&) {
      full = true;
    }
  };
  for (std::ptrdiff_t before = -1;; full = false) {
    if (!threads_ || count < 2 * tasksPerGrain) {
      runRange(algebras_[0], 0, count);
    } else {
      threads_->execute([&] {
        using Range = tbb::blocked_range<std::size_t>;
        tbb::parallel_for(Range(0, count, tasksPerGrain), [&](const Range& range) {
          runRange(algebras_[tbb::this_task_arena::current_thread_index()], range.begin(),
                   range.end());
        });
      });
    }
    if (stop.stop_requested()) throw Cancelled();
    if (!full) return;
    const std::ptrdiff_t done = std::count(finished_.begin(), finished_.end(), 1);
    makeRoom(std::exchange(before, done) == done);
  }
}

void PlaneSpace::collect() {
  store_.forgetAll();
  const int level = layout_.root().level;
  for (const PlaneOwner* owner : owners_) {
    owner->listPlanes([&](Plane plane) { store_.keep(plane, level); });
  }
}

void PlaneSpace::makeRoom(bool stuck) {
  const std::size_t held = store_.capacity();
  const auto shed = [&] {
    bool any = false;
    for (PlaneOwner* owner : owners_) any |= owner->shedPlanes();
    if (any) collect();
    return any;
  };
  collect();
  if (store_.kept() > ampleTiles_) shed();
  // With half of the store free, a collection costs a fixed amount for each tile that is made.
  const std::size_t wanted = 2 * (stuck ? held : store_.kept());
  const std::size_t capacity = affordTiles(account_, storeCharge_, held, wanted);
  bool cramped = stuck && capacity == held;
  while (cramped || store_.kept() > capacity - capacity / 8) {
    if (!shed()) refuse();
    cramped = false;
  }
  store_.reopen(capacity);
  for (Algebra& algebra : algebras_) algebra.forget();
}

void PlaneSpace::refuse() const {
  const std::uint64_t tiles = store_.capacity() * TileStore::bytesPerTile;
  double share = 1;
  for (const PlaneOwner* owner : owners_) share = std::clamp(owner->shareMade(), 0.01, share);
  account_.refuse(account_.used() - tiles + static_cast<std::uint64_t>(2.0 * tiles / share));
}

bool PlaneSpace::contains(Plane plane, Cell cell) const {
  const Region leaf = Region::leafOf(cell);
  for (int level = layout_.root().level; level > 0; --level) {
    plane = store_[plane][leaf.laneAt(level)];
  }
  return leafHolds(store_[plane], cell) && leafHolds(layout_.floorOf(leaf), cell);
}

}  // namespace pounce::maze
