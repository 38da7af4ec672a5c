// Where each piece can go. All the tables together fit the first-level cache.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "snails/rules/bitboard.hpp"

namespace pounce::snails {

constexpr int rangeOf(Kind kind) { return kind == Kind::cat ? 3 : kind == Kind::rabbit ? 2 : 1; }

/// Whether a kind travels in the direction of this offset, which must not be (0, 0).
constexpr bool travelsAlong(Kind kind, int rows, int columns) {
  const bool straight = rows == 0 || columns == 0;
  const bool diagonal = rows == columns || rows == -columns;
  return (straight && kind != Kind::rabbit) || (diagonal && kind != Kind::cat);
}

namespace detail {

/// Finds the cells that a piece attacks by walking each ray. It is slow, and serves to build the
/// tables.
constexpr Bitboard walkRays(Kind kind, Square from, Bitboard occupied, int range) {
  Bitboard cells = 0;
  for (int down = -1; down <= 1; ++down) {
    for (int right = -1; right <= 1; ++right) {
      if ((down == 0 && right == 0) || !travelsAlong(kind, down, right)) continue;
      for (int step = 1; step <= range; ++step) {
        const int row = from.row() + step * down;
        const int column = from.column() + step * right;
        if (!onBoard(row, column)) break;
        cells |= Square::at(row, column).bit();
        if (contains(occupied, Square::at(row, column))) break;
      }
    }
  }
  return cells;
}

template <Kind kind>
inline constexpr auto pseudoAttacks = [] {
  std::array<Bitboard, squareIndexCount> table{};
  for (const Square from : Squares(wholeBoard)) {
    table[from.index] = walkRays(kind, from, 0, rangeOf(kind));
  }
  return table;
}();

/// A piece is blocked in the same way wherever it stands, so one table serves every cell: rotate
/// the board to bring the piece to the centre, hash the cells that can block it, and rotate the
/// answer back. What wraps round an edge only affects cells beyond that edge.
template <Kind kind>
struct CentredMagic {
  static constexpr Square centre = Square::at(3, 3);
  static constexpr Bitboard blockers = walkRays(kind, centre, 0, rangeOf(kind) - 1);
  static constexpr int bits = std::popcount(blockers);
  /// These multipliers were found by trial. Each sends every subset of `blockers` to its own slot.
  static constexpr Bitboard magic = kind == Kind::cat ? 0x0010004202002000 : 0x0018080424000000;

  static constexpr std::size_t slot(Bitboard occupied) {
    return (occupied & blockers) * magic >> (64 - bits);
  }
};

template <Kind kind>
inline constexpr auto centredTable = [] {
  using Magic = CentredMagic<kind>;
  std::array<Bitboard, std::size_t{1} << Magic::bits> table{};
  Bitboard subset = 0;
  do {
    table[Magic::slot(subset)] = walkRays(kind, Magic::centre, subset, rangeOf(kind));
    subset = (subset - Magic::blockers) & Magic::blockers;
  } while (subset != 0);
  return table;
}();

static_assert(std::count(centredTable<Kind::cat>.begin(), centredTable<Kind::cat>.end(), 0) == 0);
static_assert(std::count(centredTable<Kind::rabbit>.begin(), centredTable<Kind::rabbit>.end(), 0) ==
              0);

template <Kind kind>
constexpr Bitboard rayAttacks(Square from, Bitboard occupied) {
  using Magic = CentredMagic<kind>;
  const int offset = (from.index - Magic::centre.index) & 63;
  const Bitboard centred = centredTable<kind>[Magic::slot(std::rotr(occupied, offset))];
  return std::rotl(centred, offset) & pseudoAttacks<kind>[from.index];
}

/// The cells between two squares that are up to three steps apart on a line. It is indexed by the
/// difference of their indices, and the result must be shifted left by the lower index.
inline constexpr auto betweenTable = [] {
  std::array<Bitboard, 25> table{};
  for (const int step : {1, 8}) table[3 * step] = Bitboard{1} << step | Bitboard{1} << 2 * step;
  for (const int step : {1, 7, 8, 9}) table[2 * step] = Bitboard{1} << step;
  return table;
}();

}  // namespace detail

// A piece's cells on an empty board.
constexpr Bitboard catReach(Square from) { return detail::pseudoAttacks<Kind::cat>[from.index]; }
constexpr Bitboard rabbitReach(Square from) {
  return detail::pseudoAttacks<Kind::rabbit>[from.index];
}
constexpr Bitboard snailReach(Square from) {
  return detail::pseudoAttacks<Kind::snail>[from.index];
}

// A piece's cells up to and including the first piece in each direction.
constexpr Bitboard catAttacks(Square from, Bitboard occupied) {
  return detail::rayAttacks<Kind::cat>(from, occupied);
}
constexpr Bitboard rabbitAttacks(Square from, Bitboard occupied) {
  return detail::rayAttacks<Kind::rabbit>(from, occupied);
}

/// The cells strictly between two that are within a cat's or a rabbit's reach of each other.
constexpr Bitboard between(Square a, Square b) {
  const int low = std::min(a.index, b.index);
  return detail::betweenTable[std::max(a.index, b.index) - low] << low;
}

}  // namespace pounce::snails
