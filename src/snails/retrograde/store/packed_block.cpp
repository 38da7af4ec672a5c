#include "snails/retrograde/store/packed_block.hpp"

#include <algorithm>
#include <array>

#include "snails/retrograde/kernel/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "snails/retrograde/store/packed_block.cpp"
#include <hwy/foreach_target.h>

#include "snails/retrograde/kernel/lines-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pounce::snails::retrograde::HWY_NAMESPACE {

/// For each mask, the lanes that it keeps. Highway's `Compress` has such a table too, but g++ 12
/// copies that one to the stack at every call, which makes packing ten times slower.
alignas(Line) constexpr auto keptLanes = [] {
  std::array<std::array<std::int64_t, width>, 1 << width> lanes{};
  for (unsigned mask = 0; mask < lanes.size(); ++mask) {
    for (unsigned rest = mask, i = 0; rest != 0; rest &= rest - 1) {
      lanes[mask][i++] = std::countr_zero(rest);
    }
  }
  return lanes;
}();

void packWords(std::span<const Bitboard> words, Bitboard* room) {
  std::size_t size = PackedBlock::groupAt(words.size() + 63);
  for (std::size_t first = 0; first < words.size(); first += 64) {
    Bitboard* group = room + PackedBlock::groupAt(first);
    group[PackedBlock::startAt] = size;
    Bitboard kept = 0;
    Bitboard full = 0;
    for (std::size_t i = 0; i < std::min<std::size_t>(64, words.size() - first); i += width) {
      const Words some = hn::LoadU(tag, &words[first + i]);
      const auto isFull = some == all(wholeBoard);
      const auto isKept = hn::Not(hn::Or(isEmpty(some), isFull));
      kept |= Bitboard{bitsOf(isKept)} << i;
      full |= Bitboard{bitsOf(isFull)} << i;
      const auto order = hn::SetTableIndices(tag, keptLanes[bitsOf(isKept)].data());
      hn::StoreU(hn::TableLookupLanes(some, order), tag, room + size);
      size += hn::CountTrue(tag, isKept);
    }
    group[PackedBlock::keptAt] = kept;
    group[PackedBlock::fullAt] = full;
  }
  room[0] = size;
}

}  // namespace pounce::snails::retrograde::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pounce::snails::retrograde {

HWY_EXPORT(packWords);

PackedBlock PackedBlock::pack(std::span<const Bitboard> words, Bitboard* room) {
  HWY_DYNAMIC_DISPATCH(packWords)(words, room);
  return PackedBlock(room);
}

void PackedBlock::unpack(std::span<Bitboard> words) const {
  std::ranges::fill(words, 0);
  for (std::size_t first = 0; first < words.size(); first += 64) {
    const Bitboard* group = data_ + groupAt(first);
    const Bitboard* next = data_ + group[startAt];
    for (Bitboard kept = group[keptAt]; kept != 0; kept &= kept - 1) {
      words[first + std::countr_zero(kept)] = *next++;
    }
    for (Bitboard full = group[fullAt]; full != 0; full &= full - 1) {
      words[first + std::countr_zero(full)] = wholeBoard;
    }
  }
}

}  // namespace pounce::snails::retrograde
#endif
