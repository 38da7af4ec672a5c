// Who wins from every start.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "pounce/maze.hpp"

namespace pounce::maze {

/// The starts whose winner would be another if there were no turn limit.
struct LimitShare {
  std::uint64_t decided = 0;
  std::uint64_t inDoubt = 0;  ///< Others that may be such, since to tell would delay the answer.
};

/// The winner for each start of the `varied` animal, row by row, with the rest of the puzzle as it
/// is. Nothing for a cell that is no start: a wall, a block, the food, or the other animal's cell.
/// It fills in `share` too, if that is given.
std::vector<std::optional<Winner>> winnersByStart(const Puzzle& puzzle, Animal varied,
                                                  const Budget& budget = {},
                                                  LimitShare* share = nullptr);

}  // namespace pounce::maze
