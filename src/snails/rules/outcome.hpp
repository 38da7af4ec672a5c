#pragma once

#include "pounce/snails.hpp"

namespace pounce::snails {

/// How a played game stands in a position that it has now reached so many times.
inline Outcome outcomeOf(const Position& position, bool canMove, int occurrences) {
  if (!canMove) {
    if (position.threats() == 0) return Outcome::stalemate;
    return position.toMove() == Side::red ? Outcome::blueWins : Outcome::redWins;
  }
  if (occurrences >= 3) return Outcome::repetition;
  return position.pliesSinceCapture() >= Game::quietPlyLimit ? Outcome::noCapture
                                                             : Outcome::ongoing;
}

}  // namespace pounce::snails
