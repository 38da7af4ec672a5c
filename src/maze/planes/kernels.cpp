#include "maze/planes/kernels.hpp"

// The build already asks for SSE4, and sixteen lanes gain nothing from the scalable targets.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "maze/planes/kernels.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pounce::maze::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using LaneTag = hn::CappedTag<std::uint32_t, tileLanes>;
constexpr LaneTag tag;
constexpr int width = hn::MaxLanes(tag);

void intersect(const Tile* const* leaves, int count, Tile& common) {
  for (int lane = 0; lane < tileLanes; lane += width) {
    auto cells = hn::Load(tag, leaves[0]->data() + lane);
    for (int i = 1; i < count; ++i) cells &= hn::Load(tag, leaves[i]->data() + lane);
    hn::Store(cells, tag, common.data() + lane);
  }
}

unsigned rankChildren(const Tile* const* tiles, int count, Tile* ranks) {
  const auto full = hn::Set(tag, fullPlane);
  unsigned open = 0;
  for (int lane = 0; lane < tileLanes; lane += width) {
    auto least = full;
    for (int i = 0; i < count; ++i) least = hn::Min(least, hn::Load(tag, tiles[i]->data() + lane));
    hn::Store(least, tag, ranks[0].data() + lane);
    // If a lane has an empty child, its intersection is empty, so its other children need no ranks.
    least = hn::IfThenElse(least == hn::Zero(tag), full, least);
    int rank = 1;
    do {
      auto next = full;
      for (int i = 0; i < count; ++i) {
        const auto child = hn::Load(tag, tiles[i]->data() + lane);
        next = hn::Min(next, hn::IfThenElse(child > least, child, full));
      }
      least = next;
      hn::Store(least, tag, ranks[rank++].data() + lane);
    } while (!hn::AllTrue(tag, least == full));
    std::array<std::uint8_t, 8> bits{};
    hn::StoreMaskBits(tag, hn::Load(tag, ranks[1].data() + lane) != full, bits.data());
    open |= static_cast<unsigned>(bits[0] | bits[1] << 8) << lane;
  }
  return open;
}

/// A copy of a leaf's rows with those of the leaves above and below it, so that a vertical shift is
/// one unaligned load.
struct LeafColumn {
  explicit LeafColumn(const Neighbourhood<const Tile*>& tiles) : around(tiles) {
    for (int lane = 0; lane < tileLanes; lane += width) {
      hn::Store(hn::Load(tag, tiles[0]->data() + lane), tag, &rows[lane]);
      hn::Store(hn::Load(tag, tiles[centre]->data() + lane), tag, &rows[leafRows + lane]);
      hn::Store(hn::Load(tag, tiles[1]->data() + lane), tag, &rows[2 * leafRows + lane]);
    }
  }

  /// For each cell of the centre's rows from `lane` on, the cell `distance` away in that way.
  HWY_INLINE hn::Vec<LaneTag> beyond(int way, int distance, int lane) const {
    if (way < 2) return hn::LoadU(tag, &rows[leafRows + lane + (way == 0 ? -distance : distance)]);
    const auto near = hn::Load(tag, around[centre]->data() + lane);
    const auto far = hn::Load(tag, around[way]->data() + lane);
    const int rest = leafColumns - distance;
    return way == 2 ? hn::ShiftLeftSame(near, distance) | hn::ShiftRightSame(far, rest)
                    : hn::ShiftRightSame(near, distance) | hn::ShiftLeftSame(far, rest);
  }

  alignas(Tile) std::array<std::uint32_t, 3 * leafRows> rows;
  const Neighbourhood<const Tile*>& around;
};

void slide(const Neighbourhood<const Tile*>& targets, const Neighbourhood<const Tile*>& floor,
           const Tile& origins, Slide move, Tile& cells) {
  const LeafColumn targetColumn(targets);
  const LeafColumn floorColumn(floor);
  for (int lane = 0; lane < tileLanes; lane += width) {
    auto found = hn::Load(tag, cells.data() + lane);
    HWY_UNROLL(4)
    for (int way = 0; way < 4; ++way) {
      if ((move.ways >> way & 1) == 0) continue;
      auto open = hn::Load(tag, origins.data() + lane);
      for (int distance = 1; distance <= move.length; ++distance) {
        open &= floorColumn.beyond(way, distance, lane);
        found |= open & targetColumn.beyond(way, distance, lane);
      }
    }
    hn::Store(found, tag, cells.data() + lane);
  }
}

void listKernels(Kernels& kernels) { kernels = {intersect, rankChildren, slide}; }

}  // namespace pounce::maze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pounce::maze {

HWY_EXPORT(listKernels);

Kernels bestKernels() {
  Kernels kernels{};
  HWY_DYNAMIC_DISPATCH(listKernels)(kernels);
  return kernels;
}

}  // namespace pounce::maze
#endif
