// The board's eight symmetries. All of them keep a cell's colour.
#pragma once

#include <array>
#include <cstdint>

#include "snails/rules/bitboard.hpp"

namespace pounce::snails {

namespace symmetry_detail {

/// Swaps each bit of `lower` with the one `distance` above it.
constexpr Bitboard swapBits(Bitboard cells, Bitboard lower, int distance) {
  const Bitboard differing = (cells ^ cells >> distance) & lower;
  return cells ^ differing ^ differing << distance;
}

constexpr Bitboard transformed(Bitboard cells, unsigned steps) {
  if ((steps & 1) != 0) {
    cells = swapBits(swapBits(cells, 0x0007070707070707, 4), 0x0011111111111111, 2);
  }
  if ((steps & 2) != 0) cells = __builtin_bswap64(cells) >> 8;
  if ((steps & 4) != 0) {
    cells = swapBits(cells, 0x00000000f0f0f0f0, 28);
    cells = swapBits(cells, 0x0000cccc0000cccc, 14);
    cells = swapBits(cells, 0x00aa00aa00aa00aa, 7);
  }
  return cells;
}

inline constexpr auto cellImages = [] {
  std::array<std::array<Square, 64>, 8> table{};
  for (unsigned steps = 0; steps < table.size(); ++steps) {
    for (const Square cell : Squares(wholeBoard)) {
      table[steps][cell.index] = lowest(transformed(cell.bit(), steps));
    }
  }
  return table;
}();

/// `compositions[a][b]` is symmetry `a` followed by `b`. Each symmetry takes b1 to a different
/// cell, so the image of b1 identifies it.
inline constexpr auto compositions = [] {
  constexpr Bitboard b1 = 2;
  std::array<std::array<std::uint8_t, 8>, 8> table{};
  for (unsigned first = 0; first < table.size(); ++first) {
    for (unsigned second = 0; second < table.size(); ++second) {
      std::uint8_t& both = table[first][second];
      while (transformed(b1, both) != transformed(transformed(b1, first), second)) ++both;
    }
  }
  return table;
}();

}  // namespace symmetry_detail

/// Three steps in this order, each taken if its bit is set: mirror the columns (1), mirror the
/// rows (2), swap rows with columns (4).
struct Symmetry {
  static constexpr std::uint8_t count = 8;
  std::uint8_t steps = 0;

  constexpr Square operator()(Square cell) const {
    return symmetry_detail::cellImages[steps][cell.index];
  }
  constexpr Bitboard operator()(Bitboard cells) const {
    return symmetry_detail::transformed(cells, steps);
  }

  constexpr Symmetry then(Symmetry next) const {
    return {symmetry_detail::compositions[steps][next.steps]};
  }
  /// Only the two quarter turns are not their own inverses.
  constexpr Symmetry inverse() const {
    return {static_cast<std::uint8_t>(steps == 5 || steps == 6 ? steps ^ 3 : steps)};
  }
};

inline constexpr std::array<Symmetry, Symmetry::count> allSymmetries{
    {{0}, {1}, {2}, {3}, {4}, {5}, {6}, {7}}};

}  // namespace pounce::snails
