// A line as vectors. Highway includes this once for each instruction set, hence the unusual guard.
#if defined(POUNCE_RETROGRADE_LINES) == defined(HWY_TARGET_TOGGLE)
#ifdef POUNCE_RETROGRADE_LINES
#undef POUNCE_RETROGRADE_LINES
#else
#define POUNCE_RETROGRADE_LINES
#endif

#include <hwy/highway.h>

#include "snails/retrograde/rows.hpp"

HWY_BEFORE_NAMESPACE();
namespace pounce::snails::retrograde::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<Bitboard, Symmetry::count>;
using Words = hn::Vec<Tag>;
inline constexpr Tag tag;
inline constexpr std::size_t width = hn::MaxLanes(tag);
inline constexpr std::size_t vectorsPerLine = lineWords / width;

HWY_INLINE Words all(Bitboard cells) { return hn::Set(tag, cells); }
HWY_INLINE auto isEmpty(Words words) { return words == hn::Zero(tag); }

/// Returns the mask as a number with a bit for each lane.
HWY_INLINE unsigned bitsOf(hn::Mask<Tag> mask) {
  std::uint8_t bits[8];
  hn::StoreMaskBits(tag, mask, bits);
  return bits[0];
}

/// To the left, or to the right if the distance is negative.
template <int distance>
HWY_INLINE Words shifted(Words words) {
  if constexpr (distance > 0) {
    return hn::ShiftLeft<distance>(words);
  } else {
    return hn::ShiftRight<-distance>(words);
  }
}

struct alignas(64) Line {
  Bitboard lanes[lineWords];

  /// Takes cells as they lie in a row's placement, and returns them as they lie in each lane.
  static Line of(Bitboard cells) {
    Line line;
    for (const Symmetry lane : allSymmetries) line.lanes[lane.steps] = lane.inverse()(cells);
    return line;
  }
};

HWY_INLINE Words partOf(const Line& line, std::size_t part) {
  return hn::Load(tag, line.lanes + part * width);
}

/// Returns `Line::of` for each single cell, indexed by the cell.
inline const Line* cellLines() {
  static const auto lines = [] {
    std::array<Line, squareIndexCount> made{};
    for (const Square cell : Squares(wholeBoard)) made[cell.index] = Line::of(cell.bit());
    return made;
  }();
  return lines.data();
}

}  // namespace pounce::snails::retrograde::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
