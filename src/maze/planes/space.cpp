#include "maze/planes/space.hpp"

#include <algorithm>
#include <bit>

#include "pounce/errors.hpp"

namespace pounce::maze {
namespace {

/// Below these sizes, waking another thread costs more than it saves.
constexpr std::size_t fewestPlanesToShare = 1024;
constexpr std::size_t tasksPerGrain = 6;

std::optional<ThreadPool> poolFor(const Budget& budget, std::size_t planes) {
  if (planes < fewestPlanesToShare) return std::nullopt;
  return std::optional<ThreadPool>(std::in_place, budget);
}

/// An operation is repeated soon or never, so a small table that stays in the processor's cache
/// does better than a large one.
std::size_t cacheEntriesFor(std::size_t planes) {
  return std::bit_ceil(std::clamp<std::size_t>(planes / 4, 256, 1 << 15));
}

std::uint64_t layoutBytes(const Grid& grid) {
  return std::uint64_t{4} * sizeof(Tile) * (grid.rows() / leafRows + 3) *
         (grid.columns() / leafColumns + 3);
}

/// The store starts small, since it can grow but never gives memory back.
std::size_t firstTiles(const MemoryTracker& memory, std::size_t planes) {
  return std::min<std::uint64_t>(
      {4 * planes, 1 << 18, memory.spare() / 8 / TileStore::bytesPerTile});
}

/// Grows the store's reservation from `held` tiles towards `wanted`, and returns how many it
/// covers. Part of the budget is left, for what the owners of planes will need.
std::size_t affordTiles(const MemoryTracker& memory, Reservation& reservation, std::size_t held,
                        std::size_t wanted) {
  constexpr std::size_t chunk = TileStore::chunkTiles;
  const std::size_t affordable = held + memory.spare() / 4 * 3 / TileStore::bytesPerTile;
  const std::size_t most = std::min({wanted + chunk - 1, affordable, TileStore::mostTiles});
  const std::size_t tiles = std::max({most / chunk * chunk, held, chunk});
  reservation.set(tiles * TileStore::bytesPerTile);
  return tiles;
}

}  // namespace

PlaneOwner::PlaneOwner(PlaneSpace& space) : space_(space) { space.owners_.push_back(this); }
PlaneOwner::~PlaneOwner() { std::erase(space_.owners_, this); }

PlaneSpace::PlaneSpace(Effort& effort, const Grid& grid, const CellTest& isFloor,
                       const CellTest& isStuck, std::size_t planes)
    : effort_(effort),
      memory_(effort.memory()),
      pool_(poolFor(effort.budget(), planes)),
      workers_(pool_ ? pool_->size() : 1),
      fixedReservation_(memory_, layoutBytes(grid) + workers_ * cacheEntriesFor(planes) *
                                                         PlaneOperations::bytesPerCacheEntry),
      storeReservation_(memory_),
      layout_(grid, isFloor, isStuck),
      store_(affordTiles(memory_, storeReservation_, 0, firstTiles(memory_, planes))),
      ampleTiles_(std::max<std::size_t>(1 << 22, 32 * planes)) {
  operations_.reserve(workers_);
  while (operations_.size() < workers_)
    operations_.emplace_back(layout_, store_, cacheEntriesFor(planes));
}

void PlaneSpace::run(std::size_t count, const Task& task) {
  const std::stop_token& stop = effort_.budget().stop;
  finished_.assign(count, 0);
  std::atomic<bool> full = false;
  const auto runRange = [&](PlaneOperations& operations, std::size_t begin, std::size_t end) {
    try {
      for (std::size_t i = begin; i < end && !full && !stop.stop_requested(); ++i) {
        if (finished_[i] == 0) task(operations, i);
        finished_[i] = 1;
      }
    } catch (const StoreFull&) {
      full = true;
    }
  };
  for (std::ptrdiff_t before = -1;; full = false) {
    if (workers_ == 1 || count < 2 * tasksPerGrain) {
      runRange(operations_[0], 0, count);
    } else {
      // Neighbouring tasks repeat each other's operations, so a thread takes a run of them and
      // finds those in its cache.
      const std::size_t grain = std::max(tasksPerGrain, count / (4 * workers_));
      pool_->forEachRange(count, grain, [&](std::size_t begin, std::size_t end) {
        runRange(operations_[pool_->threadIndex()], begin, end);
      });
    }
    if (stop.stop_requested()) throw Cancelled();
    if (!full) return;
    const std::ptrdiff_t done = std::count(finished_.begin(), finished_.end(), 1);
    collectOrGrow(std::exchange(before, done) == done);
  }
}

void PlaneSpace::collect() {
  store_.unmarkAll();
  const int level = layout_.root().level;
  for (const PlaneOwner* owner : owners_) {
    owner->markRoots([&](Plane plane) { store_.mark(plane, level); });
  }
}

void PlaneSpace::collectOrGrow(bool stuck) {
  const std::size_t held = store_.capacity();
  const auto evict = [&] {
    bool any = false;
    for (PlaneOwner* owner : owners_) any |= owner->evictPlanes();
    if (any) collect();
    return any;
  };
  collect();
  if (store_.marked() > ampleTiles_) evict();
  // With half of the store free, a collection costs a fixed amount for each tile that is made.
  const std::size_t wanted = 2 * (stuck ? held : store_.marked());
  const std::size_t capacity = affordTiles(memory_, storeReservation_, held, wanted);
  bool cramped = stuck && capacity == held;
  while (cramped || store_.marked() > capacity - capacity / 8) {
    if (!evict()) refuse();
    cramped = false;
  }
  store_.sweep(capacity);
  for (PlaneOperations& operations : operations_) operations.clearCache();
}

void PlaneSpace::refuse() const {
  const std::uint64_t tiles = store_.capacity() * TileStore::bytesPerTile;
  double share = 1;
  for (const PlaneOwner* owner : owners_) share = std::clamp(owner->fractionDone(), 0.01, share);
  memory_.refuse(memory_.used() - tiles + static_cast<std::uint64_t>(2.0 * tiles / share));
}

bool PlaneSpace::contains(Plane plane, Cell cell) const {
  const Region leaf = Region::leafOf(cell);
  for (int level = layout_.root().level; level > 0; --level) {
    plane = store_[plane][leaf.laneAt(level)];
  }
  return leafHolds(store_[plane], cell) && leafHolds(layout_.floorOf(leaf), cell);
}

}  // namespace pounce::maze
