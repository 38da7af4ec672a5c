#include "maze/planes/operations.hpp"

#include <algorithm>
#include <bit>

#include "base/random.hpp"
#include "maze/rules.hpp"

namespace pounce::maze {
namespace {

/// For each child of a tile, the child next to it in each of the four directions.
std::array<Tile, 4> childNeighbours(const Neighbourhood<const Tile*>& tiles) {
  constexpr int side = childrenPerSide;
  const Tile& own = *tiles[centre];
  std::array<Tile, 4> beside;
  for (int lane = 0; lane < tileLanes - side; ++lane) {
    beside[0][lane + side] = own[lane];
    beside[1][lane] = own[lane + side];
  }
  for (int lane = 0; lane < tileLanes - 1; ++lane) {
    beside[2][lane + 1] = own[lane];
    beside[3][lane] = own[lane + 1];
  }
  for (int i = 0; i < side; ++i) {
    beside[0][i] = (*tiles[0])[tileLanes - side + i];
    beside[1][tileLanes - side + i] = (*tiles[1])[i];
    beside[2][i * side] = (*tiles[2])[i * side + side - 1];
    beside[3][i * side + side - 1] = (*tiles[3])[i * side];
  }
  return beside;
}

Neighbourhood<const Tile*> tilesOf(const TileStore& store, const Neighbourhood<Plane>& planes) {
  return {&store[planes[0]], &store[planes[1]], &store[planes[2]], &store[planes[3]],
          &store[planes[centre]]};
}

}  // namespace

PlaneOperations::PlaneOperations(const Layout& layout, TileStore& store, std::size_t cacheEntries)
    : layout_(layout), store_(store), cache_(cacheEntries) {}

void PlaneOperations::clearCache() {
  cursor_ = {};
  std::fill(cache_.begin(), cache_.end(), CacheEntry{});
}

template <class Compute>
Plane PlaneOperations::cached(const CacheKey& key, Compute&& compute) {
  std::uint64_t hash = 0;
  Plane difference = 0;
#pragma GCC unroll 7
  for (std::size_t i = 0; i < key.size(); ++i) hash += key[i] * mixBits(i + 1);
  CacheEntry& entry = cache_[hash >> 40 & (cache_.size() - 1)];
#pragma GCC unroll 7
  for (std::size_t i = 0; i < key.size(); ++i) difference |= key[i] ^ entry.key[i];
  if (difference == 0) return entry.result;
  const Plane found = compute();
  entry = {key, found};
  return found;
}

Plane PlaneOperations::canonical(Tile& tile, Region region) {
  const Tile floor = layout_.floorOf(region);
  std::uint32_t present = 0;
  std::uint32_t missing = 0;
  for (int lane = 0; lane < tileLanes; ++lane) {
    tile[lane] &= floor[lane];
    present |= tile[lane];
    missing |= tile[lane] ^ floor[lane];
  }
  if (present == 0) return emptyPlane;
  return missing == 0 ? fullPlane : store_.intern(tile, region.level, cursor_);
}

Plane PlaneOperations::intersectOperands() {
  std::size_t count = operands_.size();
  if (count == 0) return fullPlane;
  // Replace the last few operands by their intersection, until only one is left.
  while (count > 1) {
    Plane* const last = operands_.data() + count;
    Plane* const first = last - std::min<std::size_t>(count, mostOperands);
    std::sort(first, last);
    const auto distinct = static_cast<int>(std::unique(first, last) - first);
    if (*first == emptyPlane) return emptyPlane;
    if (distinct > 1) *first = intersect(first, distinct, layout_.root().level);
    count = first + 1 - operands_.data();
  }
  return operands_[0];
}

Plane PlaneOperations::intersect(const Plane* planes, int count, int level) {
  const auto compute = [&] {
    std::array<const Tile*, mostOperands> tiles;
    for (int i = 0; i < count; ++i) tiles[i] = &store_[planes[i]];
    std::array<Tile, mostOperands + 1> ranks;
    Tile& common = ranks[0];
    if (level == 0) {
      kernels_.intersect(tiles.data(), count, common);
    } else {
      unsigned open = kernels_.rankChildren(tiles.data(), count, ranks.data());
      for (; open != 0; open &= open - 1) {
        const int lane = std::countr_zero(open);
        std::array<Plane, mostOperands> children{};
        int distinct = 0;
        for (; ranks[distinct][lane] != fullPlane; ++distinct) {
          children[distinct] = ranks[distinct][lane];
        }
        common[lane] = intersect(children.data(), distinct, level - 1);
      }
    }
    // The result often equals an operand. Comparing with those is cheaper than a lookup in the
    // store, which is likely to miss the processor's cache.
    for (int i = count - 1; i >= 0; --i) {
      if (sameTile(common, *tiles[i])) return planes[i];
    }
    return sameTile(common, Tile{}) ? emptyPlane : store_.intern(common, level, cursor_);
  };
  CacheKey key{};
  if (count > std::ssize(key)) return compute();
  std::copy_n(planes, count, key.begin());
  return cached(key, compute);
}

Plane PlaneOperations::withMovesInto(Plane base, Plane targets, int jump) {
  if (jump <= Slide::longest) return slide(base, targets, {Slide::everyWay, jump});
  // A long move is several slides in one direction, of which only the first must move at all.
  for (unsigned way = 1; way < Slide::everyWay; way <<= 1) {
    Plane near = targets;
    for (int left = jump - Slide::longest; left > 0; left -= Slide::longest) {
      const Plane further = slide(near, near, {way, std::min(left, Slide::longest), false});
      if (std::exchange(near, further) == further) break;
    }
    base = slide(base, near, {way, Slide::longest});
  }
  return base;
}

Plane PlaneOperations::slide(Plane base, Plane targets, Slide move) {
  if (base == fullPlane || targets == emptyPlane) return base;
  return slide(base, {emptyPlane, emptyPlane, emptyPlane, emptyPlane, targets}, layout_.root(),
               move);
}

Plane PlaneOperations::slide(Plane base, const Neighbourhood<Plane>& targets, Region region,
                             Slide move) {
  // The top bit keeps this key apart from those of intersections, whose last word is 0 or a plane
  // that is not full, and so never has that bit.
  const Plane what = 1U << 31 | unsigned{move.beginsMove} << 28 | move.ways << 24 |
                     move.length << 16 | layout_.indexOf(region);
  const CacheKey key{base, targets[0], targets[1], targets[2], targets[3], targets[4], what};
  return cached(key, [&] {
    Tile tile = store_[base];
    if (region.level == 0) {
      slideInLeaf(targets, region, move, tile);
    } else {
      slideInChildren(targets, region, move, tile);
    }
    return sameTile(tile, store_[base]) ? base : canonical(tile, region);
  });
}

void PlaneOperations::slideInLeaf(const Neighbourhood<Plane>& targets, Region leaf, Slide move,
                                  Tile& cells) {
  Neighbourhood<const Tile*> floor;
  for (int way = 0; way < centre; ++way) {
    const Cell beside = stepped({leaf.row, leaf.column}, directions[way]);
    floor[way] = &layout_.floorOf({0, beside.row, beside.column});
  }
  floor[centre] = &layout_.floorOf(leaf);
  const Tile& origins = move.beginsMove ? layout_.moversOf(leaf) : *floor[centre];
  kernels_.slide(tilesOf(store_, targets), floor, origins, move, cells);
}

void PlaneOperations::slideInChildren(const Neighbourhood<Plane>& targets, Region region,
                                      Slide move, Tile& children) {
  const Tile& floor = layout_.floorOf(region);
  const Tile& own = store_[targets[centre]];
  const std::array<Tile, 4> beside = childNeighbours(tilesOf(store_, targets));
  unsigned open = 0;
  for (int lane = 0; lane < tileLanes; ++lane) {
    const Plane near =
        own[lane] | beside[0][lane] | beside[1][lane] | beside[2][lane] | beside[3][lane];
    open |= (unsigned{(near & floor[lane]) != 0} & unsigned{children[lane] != fullPlane}) << lane;
  }
  for (; open != 0; open &= open - 1) {
    const int lane = std::countr_zero(open);
    const Neighbourhood<Plane> around{beside[0][lane], beside[1][lane], beside[2][lane],
                                      beside[3][lane], own[lane]};
    children[lane] = slide(children[lane], around, region.child(lane), move);
  }
}

Tile& PlaneOperations::patchFor(Region leaf) {
  // Successive cells usually lie in the latest leaf or in the first, so only those two are checked.
  if (!patches_.empty() && patches_.front().first == leaf) return patches_.front().second;
  if (patches_.empty() || patches_.back().first != leaf) patches_.emplace_back(leaf, Tile{});
  return patches_.back().second;
}

Plane PlaneOperations::patched(Plane base, Plane towards) {
  for (auto& [leaf, cells] : patches_) {
    const Tile floor = layout_.floorOf(leaf);
    for (int lane = 0; lane < tileLanes; ++lane) cells[lane] &= floor[lane];
    if (!sameTile(cells, Tile{})) base = patched(base, towards, layout_.root(), leaf, cells);
  }
  return base;
}

Plane PlaneOperations::patched(Plane base, Plane towards, Region region, Region leaf,
                               const Tile& cells) {
  if (base == towards) return base;
  Tile tile = store_[base];
  if (region.level == 0) {
    for (int lane = 0; lane < tileLanes; ++lane) tile[lane] ^= (tile[lane] ^ towards) & cells[lane];
  } else {
    const int lane = leaf.laneAt(region.level);
    tile[lane] = patched(tile[lane], towards, region.child(lane), leaf, cells);
  }
  return sameTile(tile, store_[base]) ? base : canonical(tile, region);
}

Plane PlaneOperations::cellsWhere(const CellTest& test, Region region) {
  const Tile& floor = layout_.floorOf(region);
  Tile tile{};
  for (int lane = 0; lane < tileLanes; ++lane) {
    if (region.level > 0) {
      if (floor[lane] != 0) tile[lane] = cellsWhere(test, region.child(lane));
      continue;
    }
    for (std::uint32_t left = floor[lane]; left != 0; left &= left - 1) {
      const Cell cell{region.row * leafRows + lane,
                      region.column * leafColumns + std::countr_zero(left)};
      if (test(cell)) addToLeaf(tile, cell);
    }
  }
  return canonical(tile, region);
}

}  // namespace pounce::maze
