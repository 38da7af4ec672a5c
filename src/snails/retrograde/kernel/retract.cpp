#include <algorithm>

#include "snails/retrograde/kernel/kernel.hpp"
#include "snails/retrograde/kernel/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "snails/retrograde/kernel/retract.cpp"
#include <hwy/foreach_target.h>

#include "snails/retrograde/kernel/lines-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pounce::snails::retrograde::HWY_NAMESPACE {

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

/// For each lost word, `origins` gives the cells of the attacker's snail before the move. This
/// strikes them out of the target, unless the defender stands on the move's path.
template <class Origins>
HWY_INLINE void strike(const LostWords& lost, const Target& target, Symmetry symmetry,
                       Bitboard path, const Origins& origins) {
  std::uint32_t toLane[lineWords];
  Bitboard paths[lineWords];
  for (const Symmetry lane : allSymmetries) {
    toLane[lane.steps] = lane.steps ^ symmetry.then(lane).steps;
    paths[lane.steps] = symmetry.then(lane)(path);
  }
  Bitboard* const words = target.words;
  std::uint8_t* const changed = target.changed;
  const Bitboard* const occupied = target.rows.occupied();
  constexpr std::size_t batch = 128;
  HWY_ALIGN Bitboard won[batch];
  for (std::size_t first = 0; first < lost.words.size(); first += batch) {
    const std::size_t count = std::min(batch, lost.words.size() - first);
    const std::uint32_t* const sources = &lost.words[first];
    // The message was written long ago, so its next batch is fetched while this one is struck.
    for (std::size_t i = first + count; i < std::min(first + 2 * batch, lost.words.size());
         i += 8) {
      __builtin_prefetch(&lost.snails[i]);
      __builtin_prefetch(&lost.words[i]);
    }
    for (std::size_t i = 0; i < count; i += width) {
      const Words snails = hn::LoadU(tag, lost.snails.data() + first + i);
      hn::Store(origins(snails) & all(wholeBoard & ~path), tag, won + i);
    }
    // Each of the four cases gets a loop of its own.
    const auto strikeAll = [&](auto hasPath, auto notesChanges) HWY_ATTR {
      for (std::size_t i = 0; i < count; ++i) {
        const std::size_t row = sources[i] / lineWords;
        const std::size_t lane = sources[i] % lineWords;
        Bitboard cells = won[i];
        if (hasPath) cells &= -Bitboard{(occupied[row] & paths[lane]) == 0};
        Bitboard& word = words[sources[i] ^ toLane[lane]];
        const Bitboard struck = word & cells;
        word ^= struck;
        if (notesChanges) changed[row] |= struck != 0 ? 1 : 0;
      }
    };
    constexpr std::true_type yes;
    constexpr std::false_type no;
    if (changed != nullptr) {
      path != 0 ? strikeAll(yes, yes) : strikeAll(no, yes);
    } else {
      path != 0 ? strikeAll(yes, no) : strikeAll(no, no);
    }
  }
}

// Moves are reversible, so the step is also the move that is retracted. If the defender stands
// where the attacker came from, the word holds no position, so that case needs no test.
void retractStep(const Columns::Step& step, const LostWords& lost, const Target& target) {
  const Symmetry symmetry = step.target.symmetry;
  strike(lost, target, symmetry, step.path,
         [&](Words snails) HWY_ATTR { return turnedBack(snails, symmetry); });
}

void retractSnailSteps(const LostWords& lost, const Target& target) {
  strike(lost, target, {}, 0, [](Words snails) HWY_ATTR {
    const Words beside = hn::ShiftLeft<1>(snails) | hn::ShiftRight<1>(snails);
    return beside | hn::ShiftLeft<8>(beside | snails) | hn::ShiftRight<8>(beside | snails);
  });
}

}  // namespace pounce::snails::retrograde::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pounce::snails::retrograde {

HWY_EXPORT(retractStep);
HWY_EXPORT(retractSnailSteps);

void retract(const Columns::Step& step, const LostWords& lost, const Target& target) {
  HWY_DYNAMIC_DISPATCH(retractStep)(step, lost, target);
}

void retractSnail(const LostWords& lost, const Target& target) {
  HWY_DYNAMIC_DISPATCH(retractSnailSteps)(lost, target);
}

}  // namespace pounce::snails::retrograde
#endif
