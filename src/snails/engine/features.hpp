// The network's input features, in the manner of HalfKP. Each side has a perspective of its own, in
// which the board is turned or mirrored until its snail stands in one of ten buckets:
//
//   rank 4   . . . 9        Every other piece then selects one row of weights, by the snail's
//   rank 3   . . 7 8        bucket, the piece's role and its cell. So the network knows at first
//   rank 2   . 4 5 6        hand how each piece bears on each snail.
//   rank 1   0 1 2 3        Each count of the side's mobility selects one more row, and so do
//                           the first few of the other side's.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <numeric>
#include <utility>

#include "snails/engine/mobility.hpp"

namespace pounce::snails::features {

inline constexpr int cellCount = boardSize * boardSize;
inline constexpr int symmetryCount = 8;
inline constexpr Bitboard snailBuckets = 0x080c0e0f;
inline constexpr int bucketCount = std::popcount(snailBuckets);
/// The cells where row + column is odd. A game's rabbits never leave them, and every symmetry of
/// the board maps them onto themselves.
inline constexpr Bitboard oddCells = 0x002a552a552a552a;

enum Role : std::uint8_t { otherSnail, ownCat, otherCat, ownRabbit, otherRabbit, roleCount };

/// Where each role's rows begin among those of one bucket. A rabbit has only 24 cells.
inline constexpr std::array<int, roleCount + 1> roleStart{0, 49, 98, 147, 171, 195};
inline constexpr int pieceRowCount = bucketCount * roleStart[roleCount];
inline constexpr int ownRowCount =
    std::accumulate(mobilityRanges.begin(), mobilityRanges.end(), pieceRowCount);
inline constexpr int rowCount =
    std::accumulate(mobilityRanges.begin(), mobilityRanges.begin() + sharedCounts, ownRowCount);
/// Each side has 0 to 2 cats and 0 to 2 rabbits.
inline constexpr int outputBucketCount = 81;
inline constexpr int mostRows = 9 + mobilityRanges.size() + sharedCounts;

constexpr Square transformed(Square square, int symmetry) {
  int row = (symmetry & 1) != 0 ? boardSize - 1 - square.row() : square.row();
  int column = (symmetry & 2) != 0 ? boardSize - 1 - square.column() : square.column();
  if ((symmetry & 4) != 0) std::swap(row, column);
  return Square::at(row, column);
}

/// How a side looks at the board, given where its snail is.
struct Perspective {
  std::uint8_t bucket;
  std::array<std::uint8_t, squareIndexCount> cells;  ///< Each square as 7 * row + column.

  constexpr std::uint16_t rowOf(Role role, Square square) const {
    const int cell = role >= ownRabbit ? cells[square.index] / 2 : cells[square.index];
    return static_cast<std::uint16_t>(bucket * roleStart[roleCount] + roleStart[role] + cell);
  }
};

inline constexpr auto perspectives = [] {
  std::array<Perspective, squareIndexCount> table{};
  for (const Square snail : Squares(wholeBoard)) {
    int symmetry = 0;
    Square home = snail;
    while (!contains(snailBuckets, home)) home = transformed(snail, ++symmetry);
    Perspective& perspective = table[snail.index];
    perspective.bucket = static_cast<std::uint8_t>(std::popcount(snailBuckets & (home.bit() - 1)));
    for (const Square square : Squares(wholeBoard)) {
      const Square seen = transformed(square, symmetry);
      perspective.cells[square.index] =
          static_cast<std::uint8_t>(boardSize * seen.row() + seen.column());
    }
  }
  return table;
}();

struct ActiveFeatures {
  std::array<std::array<std::uint16_t, mostRows>, 2>
      rows;       ///< The mover's perspective, then the other.
  int count = 0;  ///< The number of rows in each perspective.
  int outputBucket = 0;
};

/// Whether the pieces are among those that a game can reach.
inline bool covers(const Position& position) {
  const auto few = [&](Side side) {
    return std::popcount(position.cats(side)) <= 2 && std::popcount(position.rabbits(side)) <= 2;
  };
  return (position.rabbits() & ~oddCells) == 0 && few(Side::red) && few(Side::blue);
}

/// The position must be one that the network `covers`.
inline ActiveFeatures activeFeatures(const Position& position) {
  const Side us = position.toMove();
  const Side them = opponent(us);
  const Perspective& ours = perspectives[position.snail(us).index];
  const Perspective& theirs = perspectives[position.snail(them).index];
  ActiveFeatures inputs;
  const auto add = [&](Bitboard pieces, Role toUs, Role toThem) {
    for (const Square square : Squares(pieces)) {
      inputs.rows[0][inputs.count] = ours.rowOf(toUs, square);
      inputs.rows[1][inputs.count++] = theirs.rowOf(toThem, square);
    }
    inputs.outputBucket = 3 * inputs.outputBucket + std::popcount(pieces);
  };
  inputs.rows[0][0] = ours.rowOf(otherSnail, position.snail(them));
  inputs.rows[1][0] = theirs.rowOf(otherSnail, position.snail(us));
  inputs.count = 1;
  add(position.cats(us), ownCat, otherCat);
  add(position.cats(them), otherCat, ownCat);
  add(position.rabbits(us), ownRabbit, otherRabbit);
  add(position.rabbits(them), otherRabbit, ownRabbit);

  const Attacks ourAttacks(position, us);
  const Attacks theirAttacks(position, them);
  const Mobility ourMobility = mobilityOf(position, us, ourAttacks, theirAttacks);
  const Mobility theirMobility = mobilityOf(position, them, theirAttacks, ourAttacks);
  int start = pieceRowCount;
  const auto addCounts = [&](const Mobility& toUs, const Mobility& toThem, std::size_t counts) {
    for (std::size_t index = 0; index < counts; ++index) {
      inputs.rows[0][inputs.count] = static_cast<std::uint16_t>(start + toUs[index]);
      inputs.rows[1][inputs.count++] = static_cast<std::uint16_t>(start + toThem[index]);
      start += mobilityRanges[index];
    }
  };
  addCounts(ourMobility, theirMobility, mobilityRanges.size());
  addCounts(theirMobility, ourMobility, sharedCounts);
  return inputs;
}

}  // namespace pounce::snails::features
