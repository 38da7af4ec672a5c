#include <algorithm>

#include "snails/retrograde/kernel/last_replies.hpp"
#include "snails/retrograde/kernel/targets.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "snails/retrograde/kernel/find_lost.cpp"
#include <hwy/foreach_target.h>

#include "snails/retrograde/kernel/lines-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace pounce::snails::retrograde::HWY_NAMESPACE {

/// Few processors count the bits of a 64-bit lane, so this counts those of each byte and sums them.
HWY_INLINE Words countCells(Words words) {
#if HWY_TARGET == HWY_SCALAR
  return hn::PopulationCount(words);
#else
  return hn::SumsOf8(hn::PopulationCount(hn::BitCast(hn::Repartition<std::uint8_t, Tag>(), words)));
#endif
}

const std::vector<Line>& trailLines() {
  static const auto lines = [] {
    std::vector<Line> made;
    for (const Bitboard trail : allTrails()) made.push_back(Line::of(trail));
    return made;
  }();
  return lines;
}

/// Finds the positions that some quiet move of the defender saves, a whole line at a time.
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
    // The lanes are numbered so that a symmetry takes all lanes of one vector from a single other
    // vector. One load and one shuffle are therefore enough.
    for (const Symmetry symmetry : allSymmetries) {
      Turn& turn = turns_[symmetry.steps];
      for (std::size_t part = 0; part < vectorsPerLine; ++part) {
        std::int64_t order[width];
        for (std::size_t i = 0; i < width; ++i) {
          const std::size_t lane = allSymmetries[part * width + i].then(symmetry).steps;
          order[i] = static_cast<std::int64_t>(lane % width);
          turn.firsts[part] = lane - lane % width;
        }
        turn.orders[part] = hn::SetTableIndices(tag, order);
      }
    }
  }

  /// Writes to `saved` the union of the lines that the row's open moves lead to. For each link that
  /// it follows, it prefetches one of the row `later`. A separate loop for that would cost another
  /// mispredicted branch.
  HWY_INLINE void unite(std::size_t row, std::size_t later, Line& saved) const {
    const Bundle* ahead = links_.of(later).data();
    Words any[vectorsPerLine];
    for (Words& part : any) part = hn::Zero(tag);
    const auto follow = [&](std::span<const Bundle> bundles, const auto& load) HWY_ATTR {
      for (const Bundle& links : bundles) {
        for (const Link link : *ahead++) __builtin_prefetch(safe_ + link.word());
        for (std::size_t part = 0; part < vectorsPerLine; ++part) {
          const auto through = [&](Link link) HWY_ATTR {
            return load(link, part) & partOf(passes_[link.trail()], part);
          };
          any[part] |=
              (through(links[0]) | through(links[1])) | (through(links[2]) | through(links[3]));
        }
      }
    };
    follow(links_.straight(row), [&](Link link, std::size_t part) HWY_ATTR {
      return hn::LoadU(tag, safe_ + link.word() + part * width);
    });
    follow(links_.turned(row), [&](Link link, std::size_t part) HWY_ATTR {
      const Turn& turn = turns_[link.symmetry()];
      const std::size_t first =
          link.row() * lineWords + (width == lineWords ? 0 : turn.firsts[part]);
      return hn::TableLookupLanes(hn::LoadU(tag, safe_ + first), turn.orders[part]);
    });
    for (std::size_t part = 0; part < vectorsPerLine; ++part) {
      hn::Store(any[part], tag, saved.lanes + part * width);
    }
  }

 private:
  using Order = decltype(hn::SetTableIndices(tag, static_cast<const std::int64_t*>(nullptr)));
  struct alignas(128) Turn {
    Order orders[vectorsPerLine];
    std::size_t firsts[vectorsPerLine];  ///< The first lane that each vector is loaded from.
  };

  const Links& links_;
  const Bitboard* safe_;
  /// For each trail, the cells of the attacker's snail that leave the move open. A lane is empty if
  /// another of the attacker's pieces blocks the trail.
  Line passes_[256];
  Turn turns_[Symmetry::count];
};

/// The cells that pieces reach in up to `range` steps, both ways along one direction.
template <int step, int range>
HWY_INLINE Words rays(Words pieces, Words empty) {
  Words up = shifted<step>(pieces);
  Words down = shifted<-step>(pieces);
  for (int steps = 1; steps < range; ++steps) {
    up |= shifted<step>(up & empty);
    down |= shifted<-step>(down & empty);
  }
  return up | down;
}

HWY_INLINE Words savedCounts(Words words) {
  return shifted<-savedShift>(words & all(savedCounter));
}

/// These two gather and spread the bits of `lostCounter`.
HWY_INLINE Words lostCounts(Words words) {
  words = shifted<-7>(words & all(lostCounter));
  words |= shifted<-7>(words);
  words |= shifted<-14>(words);
  return (words | shifted<-28>(words)) & all(0x7f);
}

HWY_INLINE Words withLostCounts(Words words, Words counts) {
  counts = (counts | shifted<28>(counts)) & all(0x0000000f0000000f);
  counts = (counts | shifted<14>(counts)) & all(0x0003000300030003);
  return hn::AndNot(all(lostCounter), words) |
         (shifted<7>(counts | shifted<7>(counts)) & all(lostCounter));
}

/// Lists the new losses in lines where quiet moves save less than before.
class LossFinder {
 public:
  LossFinder(const Replies& replies, Bitboard* counters, std::uint32_t* words, Bitboard* snails)
      : replies_(replies),
        counters_(counters),
        words_(words),
        snails_(snails),
        last_(replies, counters) {}

  /// Takes up to `linesAtATime` rows. For each, `saved` holds the positions that a quiet move
  /// saves.
  HWY_INLINE void examine(std::span<const std::uint32_t> rows, const Line* saved) {
    // It first picks out the lines whose counters fall, with no branch that could be mispredicted.
    std::uint32_t lines[linesAtATime];
    std::size_t fallen = 0;
    for (std::uint32_t line = 0; line < rows.size(); ++line) {
      unsigned lanes = 0;
      for (std::size_t part = 0; part < vectorsPerLine; ++part) {
        const Words words = hn::LoadU(tag, counters_ + rows[line] * lineWords + part * width);
        lanes |= bitsOf(countCells(partOf(saved[line], part)) < savedCounts(words));
      }
      lines[fallen] = line;
      fallen += lanes != 0 ? 1 : 0;
    }
    if (fallen == 0) return;

    // Where the defender has no capture and cannot be stalemated, its losses are known at once.
    WordSet news{};
    WordSet doubts{};
    Words losses = hn::Zero(tag);
    for (const std::uint32_t line : std::span(lines, fallen)) {
      const Rows::Row& row = replies_.rows[rows[line]];
      Sight& sight = sights_[line];
      for (std::size_t part = 0; part < vectorsPerLine; ++part) {
        Bitboard* const words = counters_ + rows[line] * lineWords + part * width;
        const Words before = hn::LoadU(tag, words);
        look(row, part, before, sight);
        const Words quiet = partOf(saved[line], part);
        const Words savedCount = countCells(quiet);
        const auto hasFallen = savedCount < savedCounts(before);
        const Words lost =
            hn::IfThenElseZero(hasFallen, hn::AndNot(quiet, partOf(sight.legal, part)));
        const Words lostCount = countCells(lost);
        const Words hopes = partOf(sight.prey, part) | all(row.canBeStalemated ? 1 : 0);
        const auto isInDoubt = hn::Not(hn::Or(isEmpty(lost), isEmpty(hopes)));
        const auto isNew = hn::AndNot(isInDoubt, lostCounts(before) < lostCount);

        Words after = hn::AndNot(all(savedCounter), before) | shifted<savedShift>(savedCount);
        after = hn::IfThenElse(isNew, withLostCounts(after, lostCount), after);
        hn::StoreU(hn::IfThenElse(hasFallen, after, before), tag, words);
        losses += hn::ShiftLeftSame(hn::IfThenElseZero(isNew, lostCount - lostCounts(before)),
                                    std::countr_zero<unsigned>(row.images()));
        const std::size_t first = line * lineWords + part * width;
        news[first / 64] |= std::uint64_t{bitsOf(isNew)} << first % 64;
        doubts[first / 64] |= std::uint64_t{bitsOf(isInDoubt)} << first % 64;
      }
    }
    found_.losses += hn::GetLane(hn::SumOfLanes(tag, losses));

    forEachWord(news, [&](std::size_t line, Symmetry lane) HWY_ATTR {
      words_[found_.words] = rows[line] * lineWords + lane.steps;
      snails_[found_.words++] =
          sights_[line].legal.lanes[lane.steps] & ~saved[line].lanes[lane.steps];
    });
    forEachWord(doubts, [&](std::size_t line, Symmetry lane) HWY_ATTR {
      const Sight& sight = sights_[line];
      const Placement defender{lane.inverse()(replies_.rows[rows[line]].snail),
                               sight.rabbits.lanes[lane.steps], sight.cats.lanes[lane.steps]};
      last_.add({static_cast<std::uint32_t>(rows[line] * lineWords + lane.steps), defender,
                 sight.legal.lanes[lane.steps], saved[line].lanes[lane.steps]},
                sight.prey.lanes[lane.steps]);
    });
    last_.settle(words_, snails_, found_);
  }

  Found found() const { return found_; }

 private:
  /// A bit for each word of the lines in hand.
  using WordSet = std::array<std::uint64_t, linesAtATime * lineWords / 64>;

  template <class Visit>
  HWY_INLINE static void forEachWord(const WordSet& set, const Visit& visit) {
    for (std::size_t i = 0; i < set.size(); ++i) {
      for (std::uint64_t rest = set[i]; rest != 0; rest &= rest - 1) {
        const std::size_t word = 64 * i + std::countr_zero(rest);
        visit(word / lineWords, Symmetry{static_cast<std::uint8_t>(word % lineWords)});
      }
    }
  }

  /// A line's positions as the defender sees them.
  struct Sight {
    Line cats;
    Line rabbits;
    Line legal;  ///< The cells of the attacker's snail that the defender does not attack.
    Line prey;   ///< The pieces that it can take, unless captures are known to fail.
  };

  HWY_INLINE void look(const Rows::Row& row, std::size_t part, Words words, Sight& sight) const {
    const PieceCounts army = replies_.rows.army();
    Words cats = hn::Zero(tag);
    Words rabbits = hn::Zero(tag);
    int piece = 0;
    for (; piece < army.cats; ++piece) cats |= partOf(cells_[row.pieces[piece].index], part);
    for (; piece < army.size(); ++piece) rabbits |= partOf(cells_[row.pieces[piece].index], part);
    const Words enemy = all(replies_.attacker.occupied());
    const Words empty =
        hn::AndNot(cats | rabbits | enemy | partOf(cells_[row.snail.index], part), all(wholeBoard));
    const Words attacked = rays<1, 3>(cats, empty) | rays<8, 3>(cats, empty) |
                           rays<7, 2>(rabbits, empty) | rays<9, 2>(rabbits, empty);
    hn::Store(cats, tag, sight.cats.lanes + part * width);
    hn::Store(rabbits, tag, sight.rabbits.lanes + part * width);
    hn::Store(hn::AndNot(attacked, empty), tag, sight.legal.lanes + part * width);
    hn::Store(hn::IfThenElseZero(isEmpty(words & all(capturesFail)), attacked & enemy), tag,
              sight.prey.lanes + part * width);
  }

  Sight sights_[linesAtATime];
  const Replies& replies_;
  const Line* cells_ = cellLines();
  Bitboard* counters_;
  std::uint32_t* words_;
  Bitboard* snails_;
  Found found_;
  LastReplies last_;
};

Found findLostWords(const Replies& replies, std::span<const std::uint32_t> due, Bitboard* counters,
                    std::uint32_t* words, Bitboard* snails) {
  // A line whose counters are all 0 can have no new loss, so it is skipped.
  constexpr std::size_t rowsAhead = 4;
  std::uint32_t open[rowsAtATime + rowsAhead];
  std::size_t opens = 0;
  for (const std::uint32_t row : due) {
    Words any = hn::Zero(tag);
    for (std::size_t part = 0; part < vectorsPerLine; ++part) {
      any |= hn::LoadU(tag, counters + row * lineWords + part * width);
    }
    open[opens] = row;
    opens += hn::AllTrue(tag, isEmpty(any & all(savedCounter))) ? 0 : 1;
  }
  if (opens == 0) return {};
  std::fill_n(open + opens, rowsAhead, 0);

  const QuietReplies quiet(replies);
  LossFinder finder(replies, counters, words, snails);
  Line saved[linesAtATime];
  for (std::size_t first = 0; first < opens; first += linesAtATime) {
    const std::size_t lines = std::min(linesAtATime, opens - first);
    for (std::size_t line = 0; line < lines; ++line) {
      quiet.unite(open[first + line], open[first + line + rowsAhead], saved[line]);
    }
    finder.examine({open + first, lines}, saved);
  }
  return finder.found();
}

}  // namespace pounce::snails::retrograde::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pounce::snails::retrograde {

HWY_EXPORT(findLostWords);

Found findLost(const Replies& replies, std::span<const std::uint32_t> due, Bitboard* counters,
               std::uint32_t* words, Bitboard* snails) {
  return HWY_DYNAMIC_DISPATCH(findLostWords)(replies, due, counters, words, snails);
}

}  // namespace pounce::snails::retrograde
#endif
