// Armies, their mirror images and their column numbers. See docs/internals/proof-format.md.
#pragma once

#include <array>
#include <compare>
#include <string>
#include <vector>

#include "snails/rules/bitboard.hpp"

namespace pounce::snails::verifier {

/// Where rabbits stand: row + column is odd.
inline constexpr Bitboard oddCells = 0x002a552a552a552a;

/// One side's pieces. In a column, the snail is left out.
struct Army {
  Bitboard snail = 0;
  Bitboard rabbits = 0;
  Bitboard cats = 0;

  static Army of(const Position& position, Side side) {
    return {position.snail(side).bit(), position.rabbits(side), position.cats(side)};
  }
  Bitboard all() const { return snail | rabbits | cats; }
  Army without(Square cell) const { return {snail, rabbits & ~cell.bit(), cats & ~cell.bit()}; }
  Army after(Square from, Square to) const {
    const auto moved = [&](Bitboard set) {
      return contains(set, from) ? set ^ from.bit() ^ to.bit() : set;
    };
    return {moved(snail), moved(rabbits), moved(cats)};
  }
  /// "SCCR"
  std::string name() const {
    return 'S' + std::string(std::popcount(cats), 'C') + std::string(std::popcount(rabbits), 'R');
  }
  friend auto operator<=>(const Army&, const Army&) = default;
};

/// One of the board's symmetries.
class Turn {
 public:
  static const std::array<Turn, 8>& all();

  bool isIdentity() const { return steps_ == 0; }
  const Turn& inverse() const;

  Bitboard operator()(Bitboard cells) const {
    if (isIdentity()) return cells;
    Bitboard image = 0;
    for (int row = 0; row < boardSize; ++row) image |= rowImages_[row][cells >> 8 * row & 0x7f];
    return image;
  }
  Army operator()(const Army& army) const {
    return {(*this)(army.snail), (*this)(army.rabbits), (*this)(army.cats)};
  }

 private:
  explicit Turn(int steps);

  int steps_;
  std::array<std::array<Bitboard, 128>, boardSize> rowImages_{};
};

/// Every way to place this many cats and rabbits, in the order of a row's words. It includes those
/// in which a cat and a rabbit share a cell.
const std::vector<Army>& columnsOf(int cats, int rabbits);

/// The index of a set of up to two cells among all subsets of `allowed` of the same size.
inline std::size_t rankOf(Bitboard cells, Bitboard allowed) {
  if (cells == 0) return 0;
  const std::size_t low = std::popcount(allowed & (cells ^ (cells - 1)) >> 1);
  if (!moreThanOne(cells)) return low;
  const std::size_t high = std::popcount(allowed & ((cells & (cells - 1)) - 1));
  return high * (high - 1) / 2 + low;
}

/// An army's place in `columnsOf`.
inline std::size_t columnOf(const Army& army) {
  const std::size_t rabbitSets = army.rabbits == 0 ? 1 : moreThanOne(army.rabbits) ? 276 : 24;
  return rankOf(army.cats, wholeBoard) * rabbitSets + rankOf(army.rabbits, oddCells);
}

}  // namespace pounce::snails::verifier
