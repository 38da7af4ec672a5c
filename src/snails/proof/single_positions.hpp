// A list may name single positions beside its placements. They are the lines that lead from the
// start to the listed placements, and they cost a bit each where a placement costs a whole row.
#pragma once

#include <array>
#include <set>

#include "snails/proof/claim.hpp"

namespace pounce::snails::proof {

class SinglePositions {
 public:
  /// Each has the attacker to move.
  explicit SinglePositions(const std::vector<Position>& positions);

  /// Of one phase, in order. A symmetric defender has an entry for each image of the attacker.
  const std::set<Oriented>& of(Material phase) const { return byPhase_[phase.id()]; }

  /// Strikes out the phase's positions from which the attacker can force the defender out of both
  /// these and the `solved` ones. The phase's sub-endgames must have had their turn.
  void keepSafe(Material phase, const Covers& solved);

 private:
  std::array<std::set<Oriented>, Material::idCount> byPhase_;
};

}  // namespace pounce::snails::proof
