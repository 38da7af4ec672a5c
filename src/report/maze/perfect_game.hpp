// A line of perfect play, with what it takes to say why it ends as it does.
#pragma once

#include <optional>
#include <vector>

#include "pounce/maze.hpp"

namespace pounce::report {

struct PerfectGame {
  maze::Line line;
  /// For a line that reaches the turn limit: who could force a win if there were none, and how
  /// soon. A draw means neither animal. What the memory budget cannot pay for is left out.
  std::optional<maze::Verdict> withoutLimit{};

  bool lostToLimitAlone() const {
    return withoutLimit && withoutLimit->winner == maze::Winner::mouse;
  }
};

/// Throws as `maze::perfectLine` does.
PerfectGame playPerfectly(const maze::Puzzle& puzzle, const Budget& budget);

/// The start, and the state after each turn of the line.
std::vector<maze::State> statesOf(const maze::Puzzle& puzzle, const maze::Line& line);

}  // namespace pounce::report
