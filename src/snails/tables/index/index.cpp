#include "snails/tables/index/index.hpp"

#include <limits>

#include "snails/retrograde/combinations.hpp"

namespace pounce::snails::tables {
namespace {

constexpr int rabbitCellCount = std::popcount(rabbitCells);

/// Lists the placements in order of rank, including those in which a cat and a rabbit share a cell.
std::vector<Placement> everyPlacement(PieceCounts pieceCounts) {
  using retrograde::Combinations;
  const Combinations& rabbitCombinations = Combinations::of(Kind::rabbit, pieceCounts.rabbits);
  std::vector<Placement> placements;
  for (const Bitboard cats : Combinations::of(Kind::cat, pieceCounts.cats).cells) {
    for (const Bitboard rabbits : rabbitCombinations.cells) placements.push_back({cats, rabbits});
  }
  return placements;
}

/// The index of `pieces` among the `Combinations` of the same number of pieces on `cells`.
std::uint32_t rankOn(Bitboard cells, Bitboard pieces) {
  if (pieces == 0) return 0;
  const auto cellsBelow = [&](Bitboard set) {
    return static_cast<std::uint32_t>(std::popcount(cells & (lowest(set).bit() - 1)));
  };
  if (!moreThanOne(pieces)) return cellsBelow(pieces);
  const std::uint32_t last = cellsBelow(pieces & (pieces - 1));
  return last * (last - 1) / 2 + cellsBelow(pieces);
}

std::uint32_t rankOf(const Placement& placement, PieceCounts pieceCounts) {
  constexpr std::array<std::uint32_t, 3> rabbitCombinations{
      1, rabbitCellCount, rabbitCellCount * (rabbitCellCount - 1) / 2};
  return rankOn(wholeBoard, placement.cats) * rabbitCombinations[pieceCounts.rabbits] +
         rankOn(rabbitCells, placement.rabbits);
}

}  // namespace

SliceIndex::SliceIndex(Material material)
    : material_(material), bluePlacements_(everyPlacement(material.blue)) {
  const std::vector<Placement> redPlacements = everyPlacement(material.red);
  redClasses_.resize(redPlacements.size());
  for (std::size_t rank = 0; rank < redPlacements.size(); ++rank) {
    const Placement& canonical = redPlacements[rank];
    if (redClasses_[rank].symmetries != 0 || (canonical.cats & canonical.rabbits) != 0) continue;
    for (Symmetry symmetry; symmetry.steps < Symmetry::count; ++symmetry.steps) {
      RedClass& image = redClasses_[rankOf(canonical.under(symmetry), material.red)];
      image.number = redCanonical_.size();
      image.symmetries |= 1U << symmetry.inverse().steps;
    }
    redCanonical_.push_back(canonical);
  }
}

SliceIndex::Place SliceIndex::locate(const Placements& placements) const {
  const RedClass red = redClasses_[rankOf(placements.red, material_.red)];
  Place best{std::numeric_limits<std::uint64_t>::max(), {}};
  for (unsigned rest = red.symmetries; rest != 0; rest &= rest - 1) {
    const Symmetry symmetry{static_cast<std::uint8_t>(std::countr_zero(rest))};
    const std::uint64_t slice = std::uint64_t{red.number} * bluePlacements_.size() +
                                rankOf(placements.blue.under(symmetry), material_.blue);
    if (slice < best.slice) best = {slice, symmetry};
  }
  return best;
}

std::optional<Placements> SliceIndex::placementsAt(std::uint64_t slice) const {
  const Placements placements{redCanonical_[slice / bluePlacements_.size()],
                              bluePlacements_[slice % bluePlacements_.size()]};
  const int cells = std::popcount(placements.red.cells() | placements.blue.cells());
  if (cells + fewestPieces != material_.pieces() || locate(placements).slice != slice) {
    return std::nullopt;
  }
  return placements;
}

int orbitSize(const Placements& placements) {
  int keeping = 1;
  for (Symmetry symmetry{1}; symmetry.steps < Symmetry::count; ++symmetry.steps) {
    const auto keeps = [&](const Placement& placement) {
      return symmetry(placement.cats) == placement.cats &&
             symmetry(placement.rabbits) == placement.rabbits;
    };
    if (keeps(placements.red) && keeps(placements.blue)) ++keeping;
  }
  return Symmetry::count / keeping;
}

}  // namespace pounce::snails::tables
