#include "maze/frontier/relax.hpp"

#include <algorithm>
#include <bit>

// The build already asks for SSE4, and sixteen lanes gain nothing from the scalable targets.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "maze/frontier/relax.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace pounce::maze::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using LengthTag = hn::CappedTag<Length, groupLanes>;
using Lengths = hn::Vec<LengthTag>;
constexpr LengthTag lengthTag;
constexpr int lengthLanes = hn::MaxLanes(lengthTag);

/// For each lane from `lane` on, the length at the target of its move in this shuffle, or 0 if it
/// has no move there.
HWY_INLINE Lengths shuffled(const Length* half, const Shuffle& shuffle, int lane) {
  const std::uint8_t* const bytes = &shuffle[sizeof(Length) * lane];
#if HWY_TARGET == HWY_SCALAR
  return hn::Set(lengthTag, *bytes == Shuffle::noMove ? Length{0} : half[*bytes / sizeof(Length)]);
#else
  const hn::Repartition<std::uint8_t, LengthTag> byteTag;
  const auto targets = hn::BitCast(byteTag, hn::LoadDup128(lengthTag, half));
  return hn::BitCast(lengthTag, hn::TableLookupBytesOr0(targets, hn::Load(byteTag, bytes)));
#endif
}

/// Writes to `offer` the lengths that the forcer gets by moving to this row's cell, which are the
/// defender's longest reply plus two turns. Returns whether any lane is a win within `longest`.
HWY_INLINE bool findOffer(const Shuffles replies, const Length* row, std::size_t group,
                          Lengths longest, Group& offer) {
  const Lengths zero = hn::Zero(lengthTag);
  bool anyWin = false;
  for (int lane = 0; lane < groupLanes; lane += lengthLanes) {
    Lengths reply = hn::Load(lengthTag, replies.escapes[group].data() + lane);
    const Lengths most =
        hn::Min(longest, hn::Load(lengthTag, replies.longest[group].data() + lane));
    auto inTime = reply == zero;
    bool anyInTime = true;
    for (std::uint32_t i = replies.starts[group], end = replies.starts[group + 1];
         i < end && anyInTime; i += Shuffle::batch) {
      const auto found = [&](std::size_t n) HWY_ATTR {
        return shuffled(row + replies.halves[i + n], replies.shuffles[i + n], lane);
      };
      static_assert(Shuffle::batch == 4);
      reply = hn::Max(reply, hn::Max(hn::Max(found(0), found(1)), hn::Max(found(2), found(3))));
      inTime = hn::SaturatedSub(reply, most) == zero;
      anyInTime = !hn::AllFalse(lengthTag, inTime);
    }
    const Lengths twoMore = hn::Add(reply, hn::Set(lengthTag, 2));
    hn::Store(hn::IfThenElse(inTime, twoMore, hn::Set(lengthTag, noWin)), lengthTag,
              offer.data() + lane);
    anyWin |= anyInTime;
  }
  return anyWin;
}

/// Says whether any length fell.
HWY_INLINE bool takeOffer(const Group& offer, Group& lengths) {
  bool same = true;
  for (int lane = 0; lane < groupLanes; lane += lengthLanes) {
    const Lengths before = hn::Load(lengthTag, lengths.data() + lane);
    const Lengths now = hn::Min(before, hn::Load(lengthTag, offer.data() + lane));
    hn::Store(now, lengthTag, lengths.data() + lane);
    same &= hn::AllTrue(lengthTag, now == before);
  }
  return !same;
}

/// The groups of the set for which `test(int)` holds.
template <class Test>
HWY_INLINE GroupSet groupsWhere(GroupSet groups, Test&& test) {
  GroupSet found = 0;
  for (; groups != 0; groups &= groups - 1) {
    const int at = std::countr_zero(groups);
    found |= GroupSet{test(at)} << at;
  }
  return found;
}

void relax(const Shuffles& shuffles, const Group* row, std::span<const GroupSet> stale,
           Length longest, std::span<const Mover> movers) {
  // A local copy lets the compiler keep these pointers in registers across the stores below.
  const Shuffles replies = shuffles;
  const Lengths most = hn::Set(lengthTag, longest);
  std::array<Group, 64> offers;
  for (std::size_t word = 0; word < stale.size(); ++word) {
    const std::size_t first = 64 * word;
    const GroupSet offered = groupsWhere(stale[word], [&](int at) HWY_ATTR {
      return findOffer(replies, reinterpret_cast<const Length*>(row), first + at, most, offers[at]);
    });
    if (offered == 0) continue;
    // The movers are updated one at a time, so that memory is read in order.
    for (std::size_t i = 0; i < movers.size(); ++i) {
      const Mover mover = movers[i];
      const Group* const soon = movers[std::min(i + 2, movers.size() - 1)].lengths;
      mover.changed[word] |= groupsWhere(offered, [&](int at) HWY_ATTR {
        __builtin_prefetch(soon + first + at, 1);
        return takeOffer(offers[at], mover.lengths[first + at]);
      });
    }
  }
}

Relax relaxOfTarget() { return relax; }

}  // namespace pounce::maze::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pounce::maze {

HWY_EXPORT(relaxOfTarget);

Relax bestRelax() { return HWY_DYNAMIC_DISPATCH(relaxOfTarget)(); }

}  // namespace pounce::maze
#endif
