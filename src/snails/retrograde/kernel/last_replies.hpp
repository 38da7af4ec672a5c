// The part of `findLost` that handles one word at a time. It is always inlined, so that it is
// compiled for each of Highway's instruction sets.
#pragma once

#include <utility>

#include "snails/retrograde/kernel/counters.hpp"
#include "snails/retrograde/kernel/kernel.hpp"
#include "snails/retrograde/legality.hpp"

namespace pounce::snails::retrograde {

inline constexpr std::size_t linesAtATime = 32;

/// Looks for a capture or a stalemate where no quiet move saves the defender. A capture's word is
/// unlikely to be in the cache, so `add` only notes the captures, and `settle` prefetches all their
/// words before it reads any.
class LastReplies {
 public:
  /// A word that quiet moves leave undecided. Its sets hold cells of the attacker's snail.
  struct Doubt {
    std::uint32_t word;
    Placement defender;
    Bitboard legal;
    Bitboard savedQuietly;
    Bitboard savedByCapture = 0;
  };

  LastReplies(const Replies& replies, Bitboard* counters)
      : replies_(replies), counters_(counters) {}

  /// `prey` are the attacker's pieces that the defender can take.
  [[gnu::always_inline]] void add(const Doubt& doubt, Bitboard prey) {
    const Placement& defender = doubt.defender;
    const Bitboard occupied = defender.occupied() | replies_.attacker.occupied();
    for (const Square cell : Squares(prey)) {
      const Bitboard captors = (catAttacks(cell, occupied) & defender.cats) |
                               (rabbitAttacks(cell, occupied) & defender.rabbits);
      for (const Square from : Squares(captors)) {
        Escape& escape = escapes_[escapeCount_++];
        escape.capture = {from, cell};
        escape.doubt = static_cast<std::uint8_t>(doubtCount_);
      }
    }
    doubts_[doubtCount_++] = doubt;
  }

  /// Adds the words that have a new loss to the lists, which have `found.words` entries so far.
  [[gnu::always_inline]] void settle(std::uint32_t* words, Bitboard* snails, Found& found) {
    const std::span escapes(escapes_, std::exchange(escapeCount_, 0));
    for (Escape& escape : escapes) locate(escape);
    for (Escape& escape : escapes) {
      escape.safe = escape.block.find(escape.word);
      __builtin_prefetch(escape.safe);
    }
    // The attacker's snail cannot block a capture: on that path it would itself be attacked, and
    // the position would be illegal.
    for (const Escape& escape : escapes) {
      doubts_[escape.doubt].savedByCapture |= escape.back(*escape.safe);
    }
    for (const Doubt& doubt : std::span(doubts_, std::exchange(doubtCount_, 0))) {
      Bitboard& counters = counters_[doubt.word];
      const Bitboard exposed = doubt.legal & ~doubt.savedByCapture;
      // Captures lead to solved phases, so a position that a capture saves is safe for good. If
      // captures save the whole word, its counter is set to 0, and it is never searched again.
      counters &= exposed == 0 ? ~savedCounter : ~Bitboard{0};
      counters |= exposed == doubt.legal ? capturesFail : 0;
      Bitboard lost = exposed & ~doubt.savedQuietly;
      const Rows::Row& row = replies_.rows[doubt.word / lineWords];
      if (row.canBeStalemated && lost != 0) {
        lost ^= stalemates(doubt.defender, replies_.attacker.cats, replies_.attacker.rabbits, lost);
      }
      const int news = std::popcount(lost) - exchangeLostCounter(counters, std::popcount(lost));
      words[found.words] = doubt.word;
      snails[found.words] = lost;
      found.words += news != 0 ? 1 : 0;
      found.losses += static_cast<std::uint64_t>(news * row.images());
    }
  }

 private:
  struct Escape {
    Move capture;
    std::uint8_t doubt;
    Symmetry back;
    std::uint32_t word;  ///< The word that the capture leads to.
    PackedBlock block;
    const Bitboard* safe;
  };

  [[gnu::always_inline]] void locate(Escape& escape) const {
    const Bitboard piecesBefore = replies_.attacker.occupied() & (escape.capture.to.bit() - 1);
    const Capture& capture = replies_.captures[std::popcount(piecesBefore)];
    const Rows::Place place =
        capture.rows.locate(doubts_[escape.doubt].defender.after(escape.capture));
    escape.back = capture.symmetry.inverse();
    const std::size_t word = Rows::Place{place.row, escape.back.then(place.lane)}.word();
    escape.word = place.exists() ? word : 0;
    escape.block = place.exists() ? capture.words : PackedBlock::zeros();
    escape.block.prefetch(escape.word);
  }

  /// Stores `count` in the word's `lostCounter` and returns the old value. One multiplication
  /// gathers the counter's scattered bits, and another spreads them.
  [[gnu::always_inline]] static int exchangeLostCounter(Bitboard& word, int count) {
    const auto before = static_cast<int>(((word & lostCounter) >> 7) * 0x0102040810204080 >> 56);
    word = (word & ~lostCounter) | ((count * Bitboard{0x0002040810204081} << 7) & lostCounter);
    return before;
  }

  const Replies& replies_;
  Bitboard* counters_;
  std::size_t doubtCount_ = 0;
  std::size_t escapeCount_ = 0;
  Doubt doubts_[linesAtATime * lineWords];
  /// Each of the defender's four pieces can attack up to four of the attacker's. The union keeps
  /// this large array from being initialised at every construction.
  union {
    Escape escapes_[linesAtATime * lineWords * 16];
  };
};

}  // namespace pounce::snails::retrograde
