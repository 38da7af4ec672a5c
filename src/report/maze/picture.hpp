// A map of who wins from each start of one animal, as a PNG with a legend.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pounce/maze.hpp"
#include "pounce/maze_analysis.hpp"

namespace pounce::report {

struct Picture {
  const maze::Puzzle& puzzle;
  maze::Preset preset;
  maze::Animal varied;
  /// From `maze::winnersByStart`.
  std::vector<std::optional<maze::Winner>> winners;
  /// A game to draw on top.
  std::optional<maze::Line> line{};
  /// It is filled in only if the turn limit is the default one.
  maze::LimitShare limitShare{};

  /// Counts the starts that lead to each result.
  maze::Tally tally() const;
  /// The bytes of the file. Throws `ResourceError` if the pixels do not fit the budget.
  std::string png(const Budget& budget) const;
};

}  // namespace pounce::report
