#pragma once

#include "maze/rules.hpp"
#include "pounce/errors.hpp"

namespace pounce::maze {

/// Checks the puzzle and returns its turn limit. Random play needs one, or a game might never end.
inline int checkForRandomPlay(const Puzzle& puzzle) {
  check(puzzle);
  if (!puzzle.rules.turnLimit) {
    throw InputError("random play needs a turn limit, since without one a game may never end");
  }
  return *puzzle.rules.turnLimit;
}

}  // namespace pounce::maze
