#pragma once

#include "maze/rules.hpp"
#include "pounce/errors.hpp"

namespace pounce::maze {

/// `check`, and returns the turn limit, without which a random game need never end.
inline int checkForRandomPlay(const Puzzle& puzzle) {
  check(puzzle);
  if (!puzzle.rules.turnLimit) {
    throw InputError("random play needs a turn limit, since without one a game may never end");
  }
  return *puzzle.rules.turnLimit;
}

}  // namespace pounce::maze
