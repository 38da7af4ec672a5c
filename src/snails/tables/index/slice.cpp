#include "snails/tables/index/slice.hpp"

namespace pounce::snails::tables {
namespace {

/// Calls `visit(cell, gap)` for each threat that the placement makes: a snail on `cell` is safe
/// from it only if the other snail stands in `gap`.
template <class Visitor>
void forEachThreat(const Placement& placement, Bitboard occupied, Visitor visit) {
  for (const Square from : Squares(placement.cells())) {
    for (const Square cell : Squares(placement.attacksFrom(from, occupied))) {
      visit(cell, between(from, cell));
    }
  }
}

/// The positions with Blue's snail on a cell of `blue` and Red's on a different cell of `red`.
/// Every probe that misses the cache comes here, so the first loop is one that the compiler can
/// vectorise.
SliceBits pairsOf(Bitboard red, Bitboard blue) {
  static constexpr SliceBits apart = [] {
    SliceBits pairs{};
    for (const Square cell : Squares(wholeBoard)) pairs.words[cell.index] = ~cell.bit();
    return pairs;
  }();
  SliceBits pairs;
  for (std::size_t row = 0; row < pairs.words.size(); ++row)
    pairs.words[row] = apart.words[row] & red;
  for (const Square cell : Squares(wholeBoard & ~blue)) pairs[cell] = 0;
  return pairs;
}

}  // namespace

Placements placementsOf(const Position& position) {
  return {{position.cats(Side::red), position.rabbits(Side::red)},
          {position.cats(Side::blue), position.rabbits(Side::blue)}};
}

std::optional<Position> positionAt(const Placements& placements, SnailSquares snails, Side toMove) {
  const Bitboard occupied = placements.red.cells() | placements.blue.cells();
  if (snails.red == snails.blue || (occupied & (snails.red.bit() | snails.blue.bit())) != 0) {
    return std::nullopt;
  }
  return Position::tryFromSetup({.red = placements.red.cells() | snails.red.bit(),
                                 .blue = placements.blue.cells() | snails.blue.bit(),
                                 .cats = placements.red.cats | placements.blue.cats,
                                 .rabbits = placements.red.rabbits | placements.blue.rabbits,
                                 .toMove = toMove});
}

SliceBits legalPositions(const Placements& placements, Side toMove) {
  const Bitboard occupied = placements.red.cells() | placements.blue.cells();
  const Bitboard empty = wholeBoard & ~occupied;
  // The cells on which Red's snail is threatened are the same wherever Blue's snail stands, unless
  // it blocks a threat. So only the words for those blocking cells are computed one by one.
  Bitboard unsafe = 0;
  Bitboard gaps = 0;
  if (toMove == Side::blue) {
    forEachThreat(placements.blue, occupied, [&](Square red, Bitboard gap) {
      unsafe |= red.bit();
      gaps |= gap;
    });
  }
  SliceBits legal = pairsOf(empty & ~unsafe, empty);
  for (const Square blue : Squares(gaps)) {
    legal[blue] = empty & ~blue.bit() & ~placements.blue.attacks(occupied | blue.bit());
  }
  if (toMove == Side::red) {
    forEachThreat(placements.red, occupied, [&](Square blue, Bitboard gap) { legal[blue] &= gap; });
  }
  return legal;
}

}  // namespace pounce::snails::tables
