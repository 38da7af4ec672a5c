// The sparring partner's judgement. Like an engine that has only been told the rules, it counts
// material and moves, hardly tells one level position from another, and is nearly blind to an
// attack on a snail until its search finds the mate.
#pragma once

#include "snails/engine/evaluation.hpp"

namespace pounce::snails {

class PartnerEvaluator final : public Evaluator {
 public:
  /// Partners differ a little, so that what is learnt does not suit only one.
  struct Temper {
    int carePercent;     ///< How much of a small advantage it feels.
    int insightPercent;  ///< How much of the network's knowledge it has once a side is well ahead.
  };

  PartnerEvaluator(Network worth, Temper temper) : worth_(worth), temper_(temper) {}

  /// The position must be one that `features::covers`. It has no contempt, and learns nothing.
  Value evaluate(const Position& position, Contempt contempt, Value correction) const override;

 private:
  Network worth_;
  Temper temper_;
};

}  // namespace pounce::snails
