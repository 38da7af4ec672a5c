// Ranks placements by what the rounds so far have shown.
#pragma once

#include "placements/quotas.hpp"
#include "placements/walks.hpp"

namespace pounce::snails::proof {

/// It counts in whole numbers, so the order of the sums never changes a ranking.
class Merits {
 public:
  /// What earlier calls have taught fades.
  void learn(const SafeSet& set, const ByRow& traffic);
  /// Adds the best placements, whether they have had rows before or not.
  void fill(Quotas& quotas) const;

 private:
  ByRow merits_;
};

}  // namespace pounce::snails::proof
