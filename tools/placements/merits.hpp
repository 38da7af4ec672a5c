// Ranks placements by what the rounds so far have shown.
#pragma once

#include "placements/quotas.hpp"
#include "placements/walks.hpp"

namespace pounce::snails::proof {

/// Merits are whole numbers, so the order of the sums never changes a ranking.
class Merits {
 public:
  /// Updates the merits from the strength and the traffic (the weighted visits) of each row. The
  /// merits from previous calls decay.
  void learn(const SafeSet& set, const ByRow& traffic);
  /// Adds the best placements, whether they have had rows before or not.
  void fill(Quotas& quotas) const;

 private:
  ByRow merits_;
};

}  // namespace pounce::snails::proof
