#include "snails/retrograde/rows.hpp"

#include <algorithm>

#include "base/sorted.hpp"
#include "snails/retrograde/legality.hpp"
#include "snails/retrograde/per_army.hpp"

namespace pounce::snails::retrograde {

Rows::Rows(PieceCounts army, const std::vector<Placement>& placements)
    : army_(army),
      cats_(Combinations::of(Kind::cat, army.cats)),
      rabbits_(Combinations::of(Kind::rabbit, army.rabbits)),
      groups_(squareIndexCount * rabbits_.size()),
      words_(cats_.size(), none) {
  rows_.reserve(placements.size());
  occupied_.reserve(placements.size());
  for (const Placement& placement : placements) add(placement);
  words_.shrink_to_fit();
}

void Rows::add(const Placement& placement) {
  if (groups_[groupOf(placement)].number == 0) {
    const auto number = static_cast<std::uint16_t>(words_.size() / cats_.size());
    words_.resize(words_.size() + cats_.size(), none);
    for (const Symmetry symmetry : allSymmetries) {
      Group& image = groups_[groupOf(placement.under(symmetry.inverse()))];
      if (image.number == 0) image = {number, symmetry};
    }
  }
  std::uint32_t* words = &words_[groups_[groupOf(placement)].number * cats_.size()];
  Row row{placement.snail, {}, 0, canBeStalemated(placement)};
  for (const Symmetry lane : allSymmetries) {
    if (lane(placement.snail) != placement.snail) continue;
    const Placement image = placement.under(lane.inverse());
    if (image.rabbits != placement.rabbits) continue;
    if (image == placement) row.stabiliser |= 1U << lane.steps;
    std::uint32_t& word = words[cats_.numberOf(image.cats)];
    if (word == none) word = blockWords() + lane.steps;
  }
  std::size_t piece = 0;
  for (const Square cat : Squares(placement.cats)) row.pieces.at(piece++) = cat;
  for (const Square rabbit : Squares(placement.rabbits)) row.pieces.at(piece++) = rabbit;
  rows_.push_back(row);
  occupied_.push_back(placement.occupied());
}

const Rows& Rows::of(PieceCounts army) {
  static PerArmy<Rows> all;
  return all.of(army);
}

// By Burnside's lemma, this is the mean number of placements that a symmetry leaves unchanged.
std::size_t Rows::countOf(PieceCounts army) {
  std::size_t kept = 0;
  for (const Symmetry symmetry : allSymmetries) {
    const auto keptOf = [&](Kind kind, int count) {
      std::vector<Bitboard> cells = Combinations::of(kind, count).cells;
      std::erase_if(cells, [&](Bitboard pieces) { return symmetry(pieces) != pieces; });
      return cells;
    };
    Bitboard fixed = 0;
    for (const Bitboard cell : keptOf(Kind::cat, 1)) fixed |= cell;
    const std::vector<Bitboard> allCats = keptOf(Kind::cat, army.cats);
    for (const Bitboard rabbits : keptOf(Kind::rabbit, army.rabbits)) {
      for (const Bitboard cats : allCats) {
        if ((cats & rabbits) == 0) kept += std::popcount(fixed & ~cats & ~rabbits);
      }
    }
  }
  return kept / Symmetry::count;
}

std::uint64_t Rows::bytesFor(PieceCounts army, std::size_t rows) {
  const std::size_t groups = std::min(rows, countOf({0, army.rabbits}));
  const std::size_t words = groups * Combinations::of(Kind::cat, army.cats).size();
  return rows * (sizeof(Row) + sizeof(Bitboard)) + words * sizeof(std::uint32_t);
}

Rows Rows::afterLosing(Kind victim) const {
  const PieceCounts rest = army_.less(victim).value();
  if (size() == countOf(army_)) return of(rest);
  std::vector<Placement> placements;
  for (std::size_t row = 0; row < size(); ++row) {
    const Placement before = placementAt(row);
    for (const Square cell : Squares(victim == Kind::cat ? before.cats : before.rabbits)) {
      placements.push_back(canonical(before.without(cell)).placement);
    }
  }
  sortUnique(placements);
  return {rest, placements};
}

}  // namespace pounce::snails::retrograde
