// A taste for positions in which a weaker opponent goes wrong. The contempt network says how much
// more a position brings against such an opponent than it is worth; this says who counts on that.
#pragma once

#include "snails/engine/value.hpp"

namespace pounce::snails {

struct Contempt {
  /// The amount at which the network is taken at its word. That is about what it gives for a level
  /// game, in hundredths of a rabbit.
  static constexpr int fitted = 150;

  Side side = Side::red;
  int amount = 0;

  /// The side to move at the root is the engine's.
  static Contempt of(const Position& root, const SearchLimits& limits) {
    return {root.toMove(), limits.contempt};
  }

  /// Differs between any two that give different values, and is 0 for none.
  unsigned tag() const { return amount == 0 ? 0 : 2 * amount + static_cast<unsigned>(side); }
};

}  // namespace pounce::snails
