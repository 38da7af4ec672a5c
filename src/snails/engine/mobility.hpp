// How free each side is to move, and in how much danger. A small network is slow to learn these
// counts from where the pieces stand, and bitboards give them cheaply.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "snails/rules/attacks.hpp"

namespace pounce::snails::features {

/// The cells that one side's pieces attack.
struct Attacks {
  Bitboard cats = 0;
  Bitboard rabbits = 0;

  Attacks(const Position& position, Side side) {
    const Bitboard occupied = position.occupied();
    for (const Square cat : Squares(position.cats(side))) cats |= catAttacks(cat, occupied);
    for (const Square rabbit : Squares(position.rabbits(side))) {
      rabbits |= rabbitAttacks(rabbit, occupied);
    }
  }
  Bitboard all() const { return cats | rabbits; }
};

/// How many values each count of `mobilityOf` can take.
inline constexpr std::array mobilityRanges{9 * 4, 9 * 9, 25, 3 * 3, 25, 17};
/// The first `sharedCounts` counts are also inputs to the other side's perspective.
inline constexpr std::size_t sharedCounts = 2;
using Mobility = std::array<int, mobilityRanges.size()>;

/// The cells and their neighbours. Some may be off the board.
constexpr Bitboard widened(Bitboard cells) {
  const Bitboard row = cells | cells << 1 | cells >> 1;
  return row | row << 8 | row >> 8;
}

/// The side must have at most two cats and two rabbits.
inline Mobility mobilityOf(const Position& position, Side side, const Attacks& own,
                           const Attacks& enemy) {
  const Square snail = position.snail(side);
  const Bitboard occupied = position.occupied();
  const Bitboard safe = wholeBoard & ~occupied & ~enemy.all();
  const Bitboard flights = snailReach(snail) & safe;
  const Bitboard checks =
      (catAttacks(snail, occupied) & enemy.cats) | (rabbitAttacks(snail, occupied) & enemy.rabbits);
  const int safeChecks = std::popcount(checks & ~own.all() & ~position.pieces(opponent(side)));
  const Bitboard loose = enemy.all() & ~own.all();
  const auto piecesOn = [&](Bitboard cells) {
    return 3 * std::popcount(position.cats(side) & cells) +
           std::popcount(position.rabbits(side) & cells);
  };
  return {4 * std::popcount(flights) + std::min(safeChecks, 3),
          9 * piecesOn(own.all()) + piecesOn(enemy.all()),  // Guarded, and attacked.
          std::popcount(widened(flights) & safe),           // The snail's room within two steps.
          3 * std::popcount(position.cats(side) & (loose | enemy.rabbits)) +
              std::popcount(position.rabbits(side) & loose),
          std::popcount(own.cats & safe),
          std::popcount(own.rabbits & safe)};
}

}  // namespace pounce::snails::features
