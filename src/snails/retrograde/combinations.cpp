#include "snails/retrograde/combinations.hpp"

namespace pounce::snails::retrograde {
namespace {

std::vector<Bitboard> subsetsOf(Bitboard cells, int count) {
  if (count == 0) return {0};
  std::vector<Bitboard> subsets;
  for (const Square highest : Squares(cells)) {
    for (const Bitboard lower : subsetsOf(cells & (highest.bit() - 1), count - 1)) {
      subsets.push_back(lower | highest.bit());
    }
  }
  return subsets;
}

Combinations makeCombinations(Bitboard allowed, int count) {
  Combinations all;
  all.cells = subsetsOf(allowed, count);
  for (const Square cell : Squares(allowed)) {
    all.ordinals[cell.index] = std::popcount(allowed & (cell.bit() - 1));
  }
  for (const Symmetry symmetry : allSymmetries) {
    for (const Bitboard pieces : all.cells) {
      all.images[symmetry.steps].push_back(all.numberOf(symmetry(pieces)));
    }
  }
  return all;
}

}  // namespace

const Combinations& Combinations::of(Kind kind, int count) {
  constexpr int counts = PieceCounts::mostOfAKind + 1;
  static const auto all = [] {
    std::vector<Combinations> made;
    for (const Bitboard allowed : {wholeBoard, rabbitCells}) {
      for (int pieces = 0; pieces < counts; ++pieces) {
        made.push_back(makeCombinations(allowed, pieces));
      }
    }
    return made;
  }();
  return all[(kind == Kind::cat ? 0 : counts) + count];
}

}  // namespace pounce::snails::retrograde
