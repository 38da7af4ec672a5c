// One step of retrograde analysis, at one bit a position and a vector of words at a time.
//
// A row holds the positions, attacker to move, in which the defender has one placement and is not
// yet known to lose. With the defender to move, a position is lost if it is no stalemate and no
// reply leads to a bit that is still set. The step finds those, and strikes out of the row every
// position from which the attacker can move to one.
//
// Rows hold only legal positions, so a reply that leaves the snail threatened finds no bit and
// needs no test. The kernel sees pointers to rows: it knows neither which rows exist nor where.
#pragma once

#include <span>

#include "snails/proof/dense/kernel/columns.hpp"

namespace pounce::snails::proof {

/// A move of the defender, with the rows that it may lead to. A null row is all lost.
struct Reply {
  Bitboard path;  ///< The cells that it passes over.
  Square to;
  Symmetry symmetry;  ///< Carries the new placement to the rows' own.
  const Bitboard* quiet = nullptr;
  const Stripes* quietLive = nullptr;  ///< By block: the stripes of `quiet` that may have a bit.
  const Bitboard* catTaken = nullptr;
  const Bitboard* rabbitTaken = nullptr;
};

/// Bits that a step cleared in one word of its row.
struct Struck {
  std::uint32_t word;
  Bitboard bits;
};

/// What the step writes. No other thread may read it meanwhile.
struct Row {
  Bitboard* words;
  Stripes* live;  ///< By block: the stripes that have a bit.
};

struct Step {
  const Columns* columns;
  /// The defender once the attacker has moved: the row's placement, less any piece on `capture`.
  Placement defender;
  /// The cell on which the attacker captures. With none, the step is for its quiet moves.
  Bitboard capture = 0;
  std::span<const Reply> replies;
  /// By block: the stripes in which to look for lost positions.
  std::span<const Stripes> due;
  /// If not null, a word for each of the row's: only these positions can have become lost. The
  /// step clears them.
  Bitboard* suspects = nullptr;
};

/// Lists what it strikes out in `log`, and returns the list's length: more than the log's if that
/// has no room for it.
std::size_t strikeOut(const Step& step, const Row& row, std::span<Struck> log = {});

}  // namespace pounce::snails::proof
