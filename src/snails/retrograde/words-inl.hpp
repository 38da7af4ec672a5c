// Vectors of bitboards, for both kernels. It has no guard, since Highway includes a kernel's file,
// and so this, once for each instruction set.
#include <hwy/highway.h>

#include "snails/retrograde/placement.hpp"

HWY_BEFORE_NAMESPACE();
namespace pounce::snails::retrograde::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<Bitboard, Symmetry::count>;
using Words = hn::Vec<Tag>;
constexpr Tag tag;
constexpr std::size_t width = hn::MaxLanes(tag);

HWY_INLINE Words all(Bitboard cells) { return hn::Set(tag, cells); }

template <int distance>
HWY_INLINE Words swapBits(Words words, Bitboard lower) {
  const Words differing = (words ^ hn::ShiftRight<distance>(words)) & all(lower);
  return words ^ differing ^ hn::ShiftLeft<distance>(differing);
}

/// Undoes a `Symmetry`, last step first.
HWY_INLINE Words turnedBack(Words words, Symmetry symmetry) {
  if ((symmetry.steps & 4) != 0) {
    words = swapBits<14>(swapBits<28>(words, 0x00000000f0f0f0f0), 0x0000cccc0000cccc);
    words = swapBits<7>(words, 0x00aa00aa00aa00aa);
  }
  if ((symmetry.steps & 2) != 0) words = swapBits<16>(swapBits<32>(words, 0xffffff), 0xff000000ff);
  if ((symmetry.steps & 1) != 0) {
    words = swapBits<2>(swapBits<4>(words, 0x0007070707070707), 0x0011111111111111);
  }
  return words;
}

}  // namespace pounce::snails::retrograde::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
