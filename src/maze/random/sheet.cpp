#include "maze/random/sheet.hpp"

#include <algorithm>

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "maze/random/sheet.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pounce::maze::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// The chances that arrive at one cell.
HWY_INLINE void gatherChances(const Walk& mover, int cell, const Sheet::Lanes* strip,
                              Sheet::Lanes& arrived) {
  // Arithmetic on the subnormal numbers just below this is many times slower.
  constexpr double leastChance = 1e-300;
  const hn::CappedTag<double, Sheet::width> tag;
  const int* const first = mover.sources.data() + mover.firstSource[cell];
  const int* const last = mover.sources.data() + mover.firstSource[cell + 1];
  for (std::size_t lane = 0; lane < Sheet::width; lane += hn::Lanes(tag)) {
    auto sum = hn::Zero(tag);
    for (const int* source = first; source != last; ++source) {
      // Not fused, since that would round differently on some processors.
      sum = hn::Add(sum, hn::Mul(hn::Set(tag, mover.shares[*source]),
                                 hn::Load(tag, &strip[*source].chances[lane])));
    }
    hn::Store(hn::IfThenZeroElse(hn::Lt(sum, hn::Set(tag, leastChance)), sum), tag,
              &arrived.chances[lane]);
  }
}

void spreadStrip(const Walk& mover, int cells, const Sheet& before, int strip, Sheet& after) {
  constexpr int width = Sheet::width;
  for (int first = 0; first < cells; first += width) {
    std::array<Sheet::Lanes, width> tile;
    const int count = std::min(width, cells - first);
    for (int i = 0; i < count; ++i) gatherChances(mover, first + i, before.strip(strip), tile[i]);
    std::fill(tile.begin() + count, tile.end(), Sheet::Lanes{});
    Sheet::Lanes* const turned = after.strip(first / width) + strip * width;
    HWY_UNROLL(8)
    for (int waiter = 0; waiter < width; ++waiter) {
      HWY_UNROLL(8)
      for (int i = 0; i < width; ++i) turned[waiter].chances[i] = tile[i].chances[waiter];
    }
  }
}

}  // namespace pounce::maze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pounce::maze {

HWY_EXPORT(spreadStrip);

void spreadStrip(const Walk& mover, int cells, const Sheet& before, int strip, Sheet& after) {
  HWY_DYNAMIC_DISPATCH(spreadStrip)(mover, cells, before, strip, after);
}

}  // namespace pounce::maze
#endif
