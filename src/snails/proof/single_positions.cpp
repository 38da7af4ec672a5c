#include "snails/proof/single_positions.hpp"

#include <algorithm>

namespace pounce::snails::proof {
namespace {

Position positionOf(const Oriented& oriented) {
  const auto& [defender, attacker] = oriented;
  return Position::fromSetup({defender.occupied(), attacker.occupied(),
                              defender.cats | attacker.cats, defender.rabbits | attacker.rabbits,
                              Side::blue});
}

}  // namespace

SinglePositions::SinglePositions(const std::vector<Position>& positions) {
  for (const Position& position : positions) {
    const Oriented oriented = Oriented::of(position);
    for (const Symmetry symmetry : allSymmetries) {
      if (oriented.defender.under(symmetry) != oriented.defender) continue;
      byPhase_[oriented.material().id()].insert(
          {oriented.defender, oriented.attacker.under(symmetry)});
    }
  }
}

void SinglePositions::keepSafe(Material phase, const Covers& solved) {
  const Covers isSingle = [&](const Position& position) {
    const Oriented oriented = Oriented::of(position);
    return of(oriented.material()).contains(oriented);
  };
  // The solved phases are slow to read and never change, so they are asked only once.
  std::vector<std::pair<Oriented, Position>> open;
  for (const Oriented& oriented : of(phase)) {
    const Position position = positionOf(oriented);
    for (const Move move : position.legalMoves()) {
      if (!holds(position.after(move), solved)) open.emplace_back(oriented, position.after(move));
    }
  }
  for (std::size_t struck = 1; struck > 0;) {
    struck = 0;
    for (const auto& [before, after] : open) {
      if (!holds(after, isSingle)) struck += byPhase_[phase.id()].erase(before);
    }
  }
}

}  // namespace pounce::snails::proof
