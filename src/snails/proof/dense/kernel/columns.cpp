#include "snails/proof/dense/kernel/columns.hpp"

#include <algorithm>

#include "snails/rules/attacks.hpp"

namespace pounce::snails::proof {
namespace {

constexpr int counts = PieceCounts::mostOfAKind + 1;

constexpr std::size_t inWholeStripes(std::size_t words) {
  return (words + stripeWords - 1) / stripeWords * stripeWords;
}

Combinations makeCombinations(Kind kind, int count) {
  Combinations all{retrograde::Combinations::of(kind, count), {}, {}, {}};
  for (std::vector<std::uint16_t>& images : all.images) {
    while (images.size() % stripeWords != 0) images.push_back(images.size());
  }
  const auto numberOf = [&](Bitboard pieces) {
    return static_cast<std::uint16_t>(all.numberOf(pieces));
  };
  for (const Bitboard pieces : all.cells) {
    all.firstSteps.push_back(all.steps.size());
    for (const Square from : Squares(pieces)) {
      const Bitboard rest = pieces ^ from.bit();
      all.holders[from.index].push_back({numberOf(pieces), numberOf(rest)});
      const Bitboard reach = kind == Kind::cat ? catAttacks(from, rest) : rabbitAttacks(from, rest);
      for (const Square to : Squares(reach & ~rest)) {
        all.steps.push_back({between(from, to), numberOf(rest | to.bit()), from});
      }
    }
  }
  all.firstSteps.push_back(all.steps.size());
  return all;
}

Columns makeColumns(PieceCounts army) {
  const bool hasRabbits = army.rabbits > 0;
  const Kind laneKind = hasRabbits ? Kind::rabbit : Kind::cat;
  const int lanePieces = hasRabbits ? army.rabbits : army.cats;
  Columns columns{.army = army};
  columns.blocks = &Combinations::of(Kind::cat, hasRabbits ? army.cats : 0);
  columns.lanes = &Combinations::of(laneKind, lanePieces);
  columns.blockWords = inWholeStripes(columns.lanes->size());
  columns.laneCells = columns.lanes->cells;
  columns.laneCells.resize(columns.blockWords, wholeBoard);
  for (std::size_t steps = 0; steps < Symmetry::count; ++steps) {
    columns.stripeImages[steps].resize(columns.blockWords / stripeWords);
    for (std::size_t lane = 0; lane < columns.lanes->size(); ++lane) {
      columns.stripeImages[steps][lane / stripeWords] |=
          Stripes{1} << columns.lanes->images[steps][lane] / stripeWords;
    }
  }
  columns.fewerLanes = &Combinations::of(laneKind, std::max(lanePieces - 1, 0));
  // Without its last rabbit, an army's blocks become its lanes.
  columns.fewerLanesStride = army.rabbits > 1 ? inWholeStripes(columns.fewerLanes->size()) : 1;
  return columns;
}

}  // namespace

const Combinations& Combinations::of(Kind kind, int count) {
  static const auto all = [] {
    std::vector<Combinations> made;
    for (const Kind each : {Kind::cat, Kind::rabbit}) {
      for (int pieces = 0; pieces < counts; ++pieces)
        made.push_back(makeCombinations(each, pieces));
    }
    return made;
  }();
  return all[(kind == Kind::cat ? 0 : counts) + count];
}

const Columns& Columns::of(PieceCounts army) {
  static const auto all = [] {
    std::vector<Columns> made;
    for (int cats = 0; cats < counts; ++cats) {
      for (int rabbits = 0; rabbits < counts; ++rabbits)
        made.push_back(makeColumns({cats, rabbits}));
    }
    return made;
  }();
  return all[army.cats * counts + army.rabbits];
}

Stripes Columns::image(Symmetry symmetry, Stripes stripes) const {
  if (symmetry.steps == 0) return stripes;
  Stripes images = 0;
  for (; stripes != 0; stripes &= stripes - 1) {
    images |= stripeImages[symmetry.steps][std::countr_zero(stripes)];
  }
  return images;
}

void fillLegal(const Placement& defender, const Columns& columns, std::size_t block,
               Bitboard* words) {
  const Bitboard cats = columns.blocks->cells[block];
  for (const Bitboard lane : columns.lanes->cells) {
    *words++ = columns.army.rabbits > 0 ? legalForAttacker(defender, cats, lane)
                                        : legalForAttacker(defender, lane, 0);
  }
}

}  // namespace pounce::snails::proof
