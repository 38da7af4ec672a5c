#include "maze/random/probability_matrix.hpp"

#include <algorithm>

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "maze/random/probability_matrix.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pounce::maze::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

/// The chances that arrive at one cell.
HWY_INLINE void gatherChances(const RandomWalk& mover, int cell,
                              const ProbabilityMatrix::Lanes* strip,
                              ProbabilityMatrix::Lanes& arrived) {
  // Arithmetic on the subnormal numbers just below this is many times slower.
  constexpr double leastChance = 1e-300;
  const hn::CappedTag<double, ProbabilityMatrix::width> tag;
  const int* const first = mover.sources.data() + mover.firstSource[cell];
  const int* const last = mover.sources.data() + mover.firstSource[cell + 1];
  for (std::size_t lane = 0; lane < ProbabilityMatrix::width; lane += hn::Lanes(tag)) {
    auto sum = hn::Zero(tag);
    for (const int* source = first; source != last; ++source) {
      // A fused multiply-add is avoided, since it would round differently on some processors.
      sum = hn::Add(sum, hn::Mul(hn::Set(tag, mover.probabilities[*source]),
                                 hn::Load(tag, &strip[*source].chances[lane])));
    }
    hn::Store(hn::IfThenZeroElse(hn::Lt(sum, hn::Set(tag, leastChance)), sum), tag,
              &arrived.chances[lane]);
  }
}

void propagateStrip(const RandomWalk& mover, int cells, const ProbabilityMatrix& before, int strip,
                    ProbabilityMatrix& after) {
  constexpr int width = ProbabilityMatrix::width;
  for (int first = 0; first < cells; first += width) {
    std::array<ProbabilityMatrix::Lanes, width> tile;
    const int count = std::min(width, cells - first);
    for (int i = 0; i < count; ++i) gatherChances(mover, first + i, before.strip(strip), tile[i]);
    std::fill(tile.begin() + count, tile.end(), ProbabilityMatrix::Lanes{});
    ProbabilityMatrix::Lanes* const turned = after.strip(first / width) + strip * width;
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

HWY_EXPORT(propagateStrip);

void propagateStrip(const RandomWalk& mover, int cells, const ProbabilityMatrix& before, int strip,
                    ProbabilityMatrix& after) {
  HWY_DYNAMIC_DISPATCH(propagateStrip)(mover, cells, before, strip, after);
}

}  // namespace pounce::maze
#endif
