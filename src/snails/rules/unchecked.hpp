#pragma once

#include "pounce/snails.hpp"

namespace pounce::snails {

/// Makes positions without the checks of `Position::fromSetup`, for code that does its own
/// checking.
struct UncheckedPosition {
  static Position from(const Setup& setup) {
    Position position;
    position.sides_ = {setup.red, setup.blue};
    position.cats_ = setup.cats;
    position.rabbits_ = setup.rabbits;
    position.pliesSinceCapture_ = setup.pliesSinceCapture;
    position.toMove_ = setup.toMove;
    return position;
  }

  /// Hands the move to the other side. The result is legal only if the mover's snail was not
  /// threatened.
  static Position afterNullMove(Position position) {
    position.toMove_ = opponent(position.toMove_);
    return position;
  }
};

inline Setup setupOf(const Position& position) {
  return {position.pieces(Side::red), position.pieces(Side::blue), position.cats(),
          position.rabbits(),         position.toMove(),           position.pliesSinceCapture()};
}

}  // namespace pounce::snails
