// Questions about perfect play that the program asks and the public interface leaves out.
#pragma once

#include <optional>
#include <vector>

#include "pounce/maze.hpp"

namespace pounce::maze {

/// The winner for each start of the `varied` animal, row by row, with the rest of the puzzle as it
/// is. Nothing for a cell that is no start: a wall, a block, the food, or the other animal's cell.
std::vector<std::optional<Winner>> winnersByStart(const Puzzle& puzzle, Animal varied,
                                                  const Budget& budget = {});

struct Solution {
  Winner winner = Winner::draw;
  /// The mouse does not win, but would if there were no turn limit.
  bool lostToLimitAlone = false;
  friend bool operator==(const Solution&, const Solution&) = default;
};

/// `solve`, and whether the turn limit made the difference.
Solution solveWithCause(const Puzzle& puzzle, const Budget& budget = {});

}  // namespace pounce::maze
