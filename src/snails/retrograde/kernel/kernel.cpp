#include "snails/retrograde/kernel/kernel.hpp"

#include <algorithm>

#include "snails/retrograde/kernel/last_replies.hpp"

// The build already asks for SSE4, and a line needs vectors whose length is known.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "snails/retrograde/kernel/kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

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

constexpr std::size_t vectorsPerLine = lineWords / width;

struct alignas(64) Line {
  Bitboard lanes[lineWords];

  /// Cells of a row's placement, as they lie in each lane.
  static Line of(Bitboard cells) {
    Line line;
    for (const Symmetry lane : allSymmetries) line.lanes[lane.steps] = lane.inverse()(cells);
    return line;
  }
};

HWY_INLINE Words partOf(const Line& line, std::size_t part) {
  return hn::Load(tag, line.lanes + part * width);
}
HWY_INLINE auto isEmpty(Words words) { return words == hn::Zero(tag); }

const Line* cellLines() {
  static const auto lines = [] {
    std::array<Line, squareIndexCount> made{};
    for (const Square cell : Squares(wholeBoard)) made[cell.index] = Line::of(cell.bit());
    return made;
  }();
  return lines.data();
}

const std::vector<Line>& trailLines() {
  static const auto lines = [] {
    std::vector<Line> made;
    for (const Bitboard trail : allTrails()) made.push_back(Line::of(trail));
    return made;
  }();
  return lines;
}

/// How many cells the attacker's snail can have.
Bitboard freeCells(const Rows& rows, const Column& attacker) {
  return std::popcount(wholeBoard) - 1 - rows.army().size() - std::popcount(attacker.occupied());
}

/// For each of the attacker's pieces that has the snail within reach in some lane: the cells
/// between the two. In the other lanes that is the whole board, which is never empty.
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
  const Words counter = all(freeCells(rows, attacker) << counterShift);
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

/// Takes the union over the quiet replies, with nothing but vectors.
class QuietReplies {
 public:
  explicit QuietReplies(const Replies& replies) : links_(replies.links), safe_(replies.safe) {
    const Words enemy = all(replies.attacker.occupied());
    Line* pass = passes_;
    for (const Line& line : trailLines()) {
      for (std::size_t part = 0; part < vectorsPerLine; ++part) {
        const Words trail = partOf(line, part);
        hn::Store(hn::IfThenElseZero(isEmpty(trail & enemy), hn::AndNot(trail, all(wholeBoard))),
                  tag, pass->lanes + part * width);
      }
      ++pass;
    }
    // The lanes are numbered so that those of one vector always go to one vector.
    for (const Symmetry symmetry : allSymmetries) {
      Turn& turn = turns_[symmetry.steps];
      for (std::size_t part = 0; part < vectorsPerLine; ++part) {
        std::int64_t order[width];
        for (std::size_t i = 0; i < width; ++i) {
          const std::size_t lane = allSymmetries[part * width + i].then(symmetry).steps;
          order[i] = static_cast<std::int64_t>(lane % width);
          turn.offsets[part] = static_cast<std::ptrdiff_t>(lane - lane % width) - symmetry.steps;
        }
        turn.orders[part] = hn::SetTableIndices(tag, order);
      }
    }
  }

  HWY_INLINE void unite(std::size_t row, Line& saved) const {
    Words any[vectorsPerLine];
    for (Words& part : any) part = hn::Zero(tag);
    for (const Link link : links_.straight(row)) {
      const Bitboard* line = safe_ + link.word();
      for (std::size_t part = 0; part < vectorsPerLine; ++part) {
        any[part] |= hn::LoadU(tag, line + part * width) & partOf(passes_[link.trail()], part);
      }
    }
    for (const Link link : links_.turned(row)) {
      const Turn& turn = turns_[link.symmetry()];
      for (std::size_t part = 0; part < vectorsPerLine; ++part) {
        const Words safe = hn::LoadU(tag, safe_ + link.word() + turn.offsets[part]);
        any[part] |=
            hn::TableLookupLanes(safe, turn.orders[part]) & partOf(passes_[link.trail()], part);
      }
    }
    for (std::size_t part = 0; part < vectorsPerLine; ++part) {
      hn::Store(any[part], tag, saved.lanes + part * width);
    }
  }

 private:
  using Order = decltype(hn::SetTableIndices(tag, static_cast<const std::int64_t*>(nullptr)));
  struct alignas(128) Turn {
    Order orders[vectorsPerLine];
    std::ptrdiff_t offsets[vectorsPerLine];  ///< From a link's word to each vector's first lane.
  };

  const Links& links_;
  const Bitboard* safe_;
  Line passes_[256];  ///< By trail: where the attacker's snail may stand, if the move is open.
  Turn turns_[Symmetry::count];
};

Found findLostWords(const Replies& replies, std::span<const std::uint32_t> due, Bitboard* counters,
                    std::uint32_t* words, Bitboard* snails) {
  const QuietReplies quiet(replies);
  LastReplies last(replies, counters, words, snails);
  const Words whole = all(freeCells(replies.rows, replies.attacker));
  // It first picks out the lines whose counters fall, with no branch that could hold up the loads.
  Line saved[linesAtATime];
  std::uint32_t rows[linesAtATime];
  unsigned fallen[linesAtATime];
  for (std::size_t first = 0; first < due.size(); first += linesAtATime) {
    std::size_t lines = 0;
    for (const std::uint32_t row : due.subspan(first, std::min(linesAtATime, due.size() - first))) {
      quiet.unite(row, saved[lines]);
      unsigned lanes = 0;
      for (std::size_t part = 0; part < vectorsPerLine; ++part) {
        const Words before = counters == nullptr
                                 ? whole
                                 : hn::ShiftRight<counterShift>(
                                       hn::LoadU(tag, counters + row * lineWords + part * width));
        std::uint8_t bits[8];
        hn::StoreMaskBits(tag, hn::PopulationCount(partOf(saved[lines], part)) < before, bits);
        lanes |= unsigned{bits[0]} << part * width;
      }
      rows[lines] = row;
      fallen[lines] = lanes;
      lines += lanes != 0 ? 1 : 0;
    }
    for (std::size_t line = 0; line < lines; ++line) {
      for (unsigned lanes = fallen[line]; lanes != 0; lanes &= lanes - 1) {
        const Symmetry lane{static_cast<std::uint8_t>(std::countr_zero(lanes))};
        const std::size_t word = rows[line] * lineWords + lane.steps;
        const Bitboard cells = saved[line].lanes[lane.steps];
        if (counters != nullptr) {
          const Bitboard counter = std::popcount(cells);
          counters[word] = (counters[word] & ~counterBits) | counter << counterShift;
        }
        last.add(rows[line], lane, cells);
      }
    }
    last.settle();
  }
  return last.found();
}

/// Strikes what `origins` makes of each lost word, unless the defender stands on the path.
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
    if (path != 0) {
      for (std::size_t i = 0; i < count; ++i) {
        const Bitboard blockers = occupied[sources[i] / lineWords] & paths[sources[i] % lineWords];
        won[i] &= -Bitboard{blockers == 0};
      }
    }
    const auto wordAt = [&](std::size_t i) -> Bitboard& {
      return words[sources[i] ^ toLane[sources[i] % lineWords]];
    };
    if (changed != nullptr) {
      for (std::size_t i = 0; i < count; ++i) {
        changed[sources[i] / lineWords] |= (wordAt(i) & won[i]) != 0 ? 1 : 0;
      }
    }
    for (std::size_t i = 0; i < count; ++i) wordAt(i) &= ~won[i];
  }
}

// Moves are reversible. If a piece stands where the attacker came from, the word is empty already.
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

HWY_EXPORT(fillLegalLines);
HWY_EXPORT(findLostWords);
HWY_EXPORT(retractStep);
HWY_EXPORT(retractSnailSteps);

void fillLegal(const Rows& rows, const Column& attacker, std::span<Bitboard> words,
               std::size_t first) {
  HWY_DYNAMIC_DISPATCH(fillLegalLines)(rows, attacker, words, first);
}

Found findLost(const Replies& replies, std::span<const std::uint32_t> due, Bitboard* counters,
               std::uint32_t* words, Bitboard* snails) {
  return HWY_DYNAMIC_DISPATCH(findLostWords)(replies, due, counters, words, snails);
}

void retract(const Columns::Step& step, const LostWords& lost, const Target& target) {
  HWY_DYNAMIC_DISPATCH(retractStep)(step, lost, target);
}

void retractSnail(const LostWords& lost, const Target& target) {
  HWY_DYNAMIC_DISPATCH(retractSnailSteps)(lost, target);
}

}  // namespace pounce::snails::retrograde
#endif
