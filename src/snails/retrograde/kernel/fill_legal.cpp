#include <algorithm>

#include "snails/retrograde/kernel/counters.hpp"
#include "snails/retrograde/kernel/kernel.hpp"
#include "snails/retrograde/kernel/targets.hpp"
#include "snails/rules/attacks.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "snails/retrograde/kernel/fill_legal.cpp"
#include <hwy/foreach_target.h>

#include "snails/retrograde/kernel/lines-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pounce::snails::retrograde::HWY_NAMESPACE {

/// Returns a line for each of the attacker's pieces that could threaten the defender's snail in
/// some lane. Such a lane holds the cells between the two. Any other lane holds the whole board,
/// which always contains a piece and so counts as a blocked threat.
std::vector<Line> gapsTo(Square snail, const Column& attacker) {
  std::vector<Line> gaps;
  for (const Square piece : Squares(attacker.occupied())) {
    const Bitboard reach = contains(attacker.cats, piece) ? catReach(piece) : rabbitReach(piece);
    Line& gap = gaps.emplace_back();
    for (const Symmetry lane : allSymmetries) {
      const Square prey = lane.inverse()(snail);
      gap.lanes[lane.steps] = contains(reach, prey) ? between(piece, prey) : wholeBoard;
    }
    if (std::ranges::count(gap.lanes, wholeBoard) == lineWords) gaps.pop_back();
  }
  return gaps;
}

void fillLegalLines(const Rows& rows, const Column& attacker, std::span<Bitboard> words,
                    std::size_t first) {
  const Line* cells = cellLines();
  const int pieces = rows.army().size();
  const Bitboard emptyCells =
      std::popcount(wholeBoard) - 1 - pieces - std::popcount(attacker.occupied());
  const Words counter = all(emptyCells << savedShift);
  const Words enemy = all(attacker.occupied());
  std::vector<Line> gaps;
  for (std::size_t row = first; row < first + words.size() / lineWords; ++row) {
    const Rows::Row& defender = rows[row];
    if (row == first || defender.snail != rows[row - 1].snail)
      gaps = gapsTo(defender.snail, attacker);
    for (std::size_t part = 0; part < vectorsPerLine; ++part) {
      Words own = partOf(cells[defender.snail.index], part);
      for (int piece = 0; piece < pieces; ++piece) {
        own |= partOf(cells[defender.pieces[piece].index], part);
      }
      const Words occupied = own | enemy;
      Words legal = hn::AndNot(occupied, all(wholeBoard));
      for (const Line& line : gaps) {
        const Words gap = partOf(line, part);
        legal = hn::IfThenElse(isEmpty(gap & occupied), legal & gap, legal);
      }
      hn::StoreU(hn::IfThenElseZero(isEmpty(own & enemy), legal | counter), tag,
                 &words[(row - first) * lineWords + part * width]);
    }
  }
}

}  // namespace pounce::snails::retrograde::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pounce::snails::retrograde {

HWY_EXPORT(fillLegalLines);

void fillLegal(const Rows& rows, const Column& attacker, std::span<Bitboard> words,
               std::size_t first) {
  HWY_DYNAMIC_DISPATCH(fillLegalLines)(rows, attacker, words, first);
}

}  // namespace pounce::snails::retrograde
#endif
