// Operations on planes. Each descends the trees only where its operands differ. Recent results are
// cached, because the planes of neighbouring cells need nearly the same operations on distant parts
// of the map.
#pragma once

#include <cstddef>
#include <utility>
#include <vector>

#include "maze/planes/kernels.hpp"
#include "maze/planes/layout.hpp"
#include "maze/planes/store.hpp"

namespace pounce::maze {

/// Each thread has its own. Every operation may throw `StoreFull`.
class alignas(64) PlaneOperations {
 public:
  static constexpr std::size_t bytesPerCacheEntry = 32;

  /// `cacheEntries` is a power of two.
  PlaneOperations(const Layout& layout, TileStore& store, std::size_t cacheEntries);

  /// Intersects planes. It calls `list(add)`, which must call `add(Plane)` for each of them.
  template <class List>
  Plane intersection(List&& list) {
    operands_.clear();
    list([this](Plane plane) {
      if (plane != fullPlane) operands_.push_back(plane);
    });
    return intersectOperands();
  }

  /// Adds to `base` the cells from which a straight move of 1 to `jump` cells can end in `targets`.
  Plane withMovesInto(Plane base, Plane targets, int jump);

  /// Adds cells to `base`. It calls `list(add)`, which must call `add(Cell)` for each of them.
  template <class List>
  Plane withCells(Plane base, List&& list) {
    return withCellsAsIn(base, fullPlane, list);
  }
  template <class List>
  Plane withoutCells(Plane base, List&& list) {
    return withCellsAsIn(base, emptyPlane, list);
  }

  Plane cellsWhere(const CellTest& test) { return cellsWhere(test, layout_.root()); }

  /// Call this after each garbage collection, which may give a `Plane` number to another tile.
  void clearCache();

 private:
  static constexpr int mostOperands = 16;

  using CacheKey = std::array<Plane, 7>;
  struct alignas(bytesPerCacheEntry) CacheEntry {
    CacheKey key{};
    Plane result = emptyPlane;
  };

  template <class Compute>
  Plane cached(const CacheKey& key, Compute&& compute);

  Plane intersectOperands();
  /// There must be at least two planes, in rising order, and none may be empty or full.
  Plane intersect(const Plane* planes, int count, int level);
  Plane slide(Plane base, Plane targets, Slide move);
  Plane slide(Plane base, const Neighbourhood<Plane>& targets, Region region, Slide move);
  void slideInLeaf(const Neighbourhood<Plane>& targets, Region leaf, Slide move, Tile& cells);
  void slideInChildren(const Neighbourhood<Plane>& targets, Region region, Slide move,
                       Tile& children);
  Plane cellsWhere(const CellTest& test, Region region);
  /// `towards` is the full plane to add cells, and the empty one to remove them.
  template <class List>
  Plane withCellsAsIn(Plane base, Plane towards, List& list) {
    if (base == towards) return base;
    patches_.clear();
    list([this](Cell cell) { addToLeaf(patchFor(Region::leafOf(cell)), cell); });
    return patched(base, towards);
  }
  Plane patched(Plane base, Plane towards);
  Plane patched(Plane base, Plane towards, Region region, Region leaf, const Tile& cells);
  Tile& patchFor(Region leaf);
  /// Removes the cells that are not floor and stores the tile, so that equal sets get equal `Plane`
  /// numbers.
  Plane canonical(Tile& tile, Region region);

  const Layout& layout_;
  TileStore& store_;
  Kernels kernels_ = bestKernels();
  TileStore::Cursor cursor_;
  std::vector<CacheEntry> cache_;
  std::vector<Plane> operands_;
  std::vector<std::pair<Region, Tile>> patches_;
};

}  // namespace pounce::maze
