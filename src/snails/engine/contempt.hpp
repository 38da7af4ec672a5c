// Contempt makes the engine avoid dead draws. Against a weaker opponent, a slightly worse game is
// worth more than the dead draw that trades would bring, so the engine's side gets a bonus while it
// can force mate.
#pragma once

#include <algorithm>
#include <bit>

#include "snails/engine/tactics.hpp"
#include "snails/engine/value.hpp"

namespace pounce::snails {

struct Contempt {
  Side side = Side::red;
  Value amount = 0;  ///< The bonus with a full army. It shrinks as the side loses pieces.

  /// The side to move at the root is the engine's.
  static Contempt of(const Position& root, const SearchLimits& limits) {
    return {root.toMove(), limits.contempt * rabbitValue / 100};
  }

  /// For the side to move.
  Value bonusIn(const Position& position) const {
    if (!hasMatingMaterial(position, side)) return 0;
    const int cats = std::popcount(position.cats(side));
    const int rabbits = std::popcount(position.rabbits(side));
    const Value bonus = amount * std::min(2 + 2 * cats + rabbits, 8) / 8;
    return position.toMove() == side ? bonus : -bonus;
  }

  /// A tag for the transposition table. It differs between any two settings that value positions
  /// differently, and is 0 without contempt.
  unsigned tag() const { return amount == 0 ? 0 : 2 * amount + static_cast<unsigned>(side); }
};

}  // namespace pounce::snails
