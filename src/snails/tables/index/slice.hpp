// A slice is one placement of the cats and rabbits, with all 49 x 49 placements of the two snails.
// Symmetry and indexing deal in whole slices, so their cost is shared by 2,401 positions.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "pounce/snails.hpp"
#include "snails/retrograde/material.hpp"
#include "snails/retrograde/symmetry.hpp"
#include "snails/rules/attacks.hpp"

namespace pounce::snails::tables {

inline constexpr int cellCount = boardSize * boardSize;
inline constexpr std::size_t slotsPerSlice = cellCount * cellCount;

/// Numbers the cells from 0 to 48, without the gaps that `Square::index` has.
constexpr int numberOf(Square square) { return square.index - square.row(); }
constexpr Square cellNumbered(int number) {
  return Square::at(number / boardSize, number % boardSize);
}

/// A position's place within its slice.
struct SnailSquares {
  Square red;
  Square blue;

  static constexpr SnailSquares atSlot(std::size_t slot) {
    return {cellNumbered(static_cast<int>(slot % cellCount)),
            cellNumbered(static_cast<int>(slot / cellCount))};
  }
  constexpr std::size_t slot() const { return numberOf(blue) * cellCount + numberOf(red); }
  constexpr SnailSquares under(Symmetry symmetry) const { return {symmetry(red), symmetry(blue)}; }
};

/// Where one side's cats and rabbits stand.
struct Placement {
  Bitboard cats = 0;
  Bitboard rabbits = 0;

  constexpr Bitboard cells() const { return cats | rabbits; }
  /// The cells that the piece on `from` attacks.
  constexpr Bitboard attacksFrom(Square from, Bitboard occupied) const {
    return contains(cats, from) ? catAttacks(from, occupied) : rabbitAttacks(from, occupied);
  }
  constexpr Bitboard attacks(Bitboard occupied) const {
    Bitboard all = 0;
    for (const Square from : Squares(cells())) all |= attacksFrom(from, occupied);
    return all;
  }
  constexpr Placement under(Symmetry symmetry) const { return {symmetry(cats), symmetry(rabbits)}; }
};

/// One thing for each side.
template <class Item>
struct BySide {
  Item red;
  Item blue;

  constexpr Item& operator[](Side side) { return side == Side::red ? red : blue; }
  constexpr const Item& operator[](Side side) const { return side == Side::red ? red : blue; }
};

inline constexpr std::array bothSides{Side::red, Side::blue};

using Placements = BySide<Placement>;

Placements placementsOf(const Position& position);
/// Nothing if the position is not legal.
std::optional<Position> positionAt(const Placements& placements, SnailSquares snails, Side toMove);

/// A set of a slice's positions: for each `Square::index` of Blue's snail, a word with the cells of
/// Red's. The words of cells that are off the board stay empty.
struct alignas(64) SliceBits {
  std::array<Bitboard, 8 * boardSize> words;

  Bitboard& operator[](Square blueSnail) { return words[blueSnail.index]; }
  Bitboard operator[](Square blueSnail) const { return words[blueSnail.index]; }
};

SliceBits legalPositions(const Placements& placements, Side toMove);

/// Calls `visit(snails)` for each position of the set, in the order of their slots.
template <class Visitor>
void forEachPosition(const SliceBits& positions, Visitor visit) {
  for (const Square blue : Squares(wholeBoard)) {
    for (const Square red : Squares(positions[blue])) visit(SnailSquares{red, blue});
  }
}

}  // namespace pounce::snails::tables
