// The part of `findLost` that needs no vectors. It is always inlined, so that it too gets the
// instructions of each of Highway's targets.
#pragma once

#include <utility>

#include "snails/retrograde/kernel/kernel.hpp"
#include "snails/retrograde/legality.hpp"

namespace pounce::snails::retrograde {

inline constexpr int counterShift = 56;
inline constexpr Bitboard counterBits = Bitboard{0xff} << counterShift;
inline constexpr std::size_t linesAtATime = 32;

/// Sets the counter of losses, and returns its old value. It has a bit beside each rank of the
/// board, and one multiplication spreads or gathers those bits.
[[gnu::always_inline]] inline int exchangeLossCount(Bitboard& word, int count) {
  constexpr Bitboard beside = 0x0080808080808080;
  const auto before = static_cast<int>(((word & beside) >> 7) * 0x0102040810204080 >> 56);
  word = (word & ~beside) | ((count * Bitboard{0x0002040810204081} << 7) & beside);
  return before;
}

/// Of the cells that no quiet reply saves, finds those that are legal and lost all the same. Few
/// words get this far, so they are taken one by one. Captures lead far away in memory, so they are
/// only noted and fetched ahead, and read when the batch is settled.
class LastReplies {
 public:
  LastReplies(const Replies& replies, Bitboard* counters, std::uint32_t* words, Bitboard* snails)
      : replies_(replies), counters_(counters), words_(words), snails_(snails) {}

  [[gnu::always_inline]] void add(std::size_t row, Symmetry lane, Bitboard saved) {
    const Placement defender = replies_.rows.placementAt(row, lane);
    const Bitboard enemy = replies_.attacker.occupied();
    if ((defender.occupied() & enemy) != 0) return;
    const Bitboard occupied = defender.occupied() | enemy;
    Bitboard attacked = 0;
    for (const Square cat : Squares(defender.cats)) attacked |= catAttacks(cat, occupied);
    for (const Square rabbit : Squares(defender.rabbits))
      attacked |= rabbitAttacks(rabbit, occupied);
    const Bitboard legal = wholeBoard & ~occupied & ~attacked;
    if ((legal & ~saved) == 0) return;
    if ((attacked & enemy) != 0) noteCaptures(defender, occupied, attacked);
    words_[added_] = row * lineWords + lane.steps;
    saved_[added_ - settled_] = saved;
    snails_[added_++] = legal;
  }

  Found found() const { return {settled_, losses_}; }

  [[gnu::always_inline]] void settle() {
    for (const Escape& escape : std::span(escapes_, std::exchange(escapeCount_, 0))) {
      snails_[escape.entry] &= ~escape.back(*escape.safe & wholeBoard);
    }
    for (std::size_t first = settled_, entry = first; entry < added_; ++entry) {
      const std::uint32_t word = words_[entry];
      // Captures lead to solved phases, so a position that one saves is saved for good. If they
      // save the whole word, its counter becomes 0, which cannot fall, and it is never taken again.
      if (counters_ != nullptr)
        counters_[word] &= snails_[entry] == 0 ? ~counterBits : ~Bitboard{0};
      Bitboard snails = snails_[entry] & ~saved_[entry - first];
      if (replies_.rows[word / lineWords].canBeStalemated && snails != 0) {
        snails ^=
            stalemates(replies_.rows.placementAt(word / lineWords, allSymmetries[word % lineWords]),
                       replies_.attacker.cats, replies_.attacker.rabbits, snails);
      }
      words_[settled_] = word;
      snails_[settled_] = snails;
      int news = std::popcount(snails);
      if (counters_ != nullptr) news -= exchangeLossCount(counters_[word], news);
      losses_ += news * replies_.rows[word / lineWords].images();
      settled_ += news != 0 ? 1 : 0;
    }
    added_ = settled_;
  }

 private:
  struct Escape {
    const Bitboard* safe;
    std::uint32_t entry;
    Symmetry back;
  };

  // A snail on a capture's path would be attacked itself, so the path needs no mask.
  [[gnu::always_inline]] void noteCaptures(const Placement& defender, Bitboard occupied,
                                           Bitboard attacked) {
    for (const Capture& capture : replies_.captures) {
      if (!contains(attacked, capture.cell)) continue;
      const Bitboard captors = (catAttacks(capture.cell, occupied) & defender.cats) |
                               (rabbitAttacks(capture.cell, occupied) & defender.rabbits);
      for (const Square from : Squares(captors)) {
        const Rows::Place place = capture.rows.locate(defender.after({from, capture.cell}));
        if (!place.exists()) continue;
        const Symmetry back = capture.symmetry.inverse();
        const Bitboard* safe = capture.words + Rows::Place{place.row, back.then(place.lane)}.word();
        __builtin_prefetch(safe);
        escapes_[escapeCount_++] = {safe, static_cast<std::uint32_t>(added_), back};
      }
    }
  }

  const Replies& replies_;
  Bitboard* counters_;
  std::uint32_t* words_;
  Bitboard* snails_;
  std::size_t added_ = 0;
  std::size_t settled_ = 0;
  std::uint64_t losses_ = 0;
  std::size_t escapeCount_ = 0;
  Bitboard saved_[linesAtATime * lineWords];
  Escape escapes_[linesAtATime * lineWords * 16];  ///< Four pieces can each attack four.
};

}  // namespace pounce::snails::retrograde
