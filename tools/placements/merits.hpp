// Ranks placements by what the rounds so far have shown, and chooses the next list.
#pragma once

#include "placements/walks.hpp"
#include "snails/proof/placement_list.hpp"

namespace pounce::snails::proof {

using TierSizes = std::array<std::size_t, tierCount>;

/// How many placements have rows against the armies of each tier.
TierSizes sizesOf(const PlacementList& list);

class Merits {
 public:
  void learn(const SafeSet& set, const ByRow& uses, const ByRow& needs);
  /// The best placements, listed or not. Those of a tier count towards the lower ones too.
  PlacementList choose(const TierSizes& sizes) const;

 private:
  ByRow used_;    ///< Fades from round to round.
  ByRow needed_;  ///< Fades more slowly, so that what closed a gap is not dropped at once.
  ByRow strengths_;
};

}  // namespace pounce::snails::proof
