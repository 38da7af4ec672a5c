// The map itself: cells, then lines, then badges.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "pounce/maze.hpp"
#include "report/maze/picture/style.hpp"

namespace pounce::report {

/// A badge, and the cell that it stands for.
struct Pin {
  Badge badge;
  std::string_view name;
  maze::Cell cell;
};

struct MapPainter {
  Canvas& canvas;
  const maze::Puzzle& puzzle;
  int left;
  int top;
  int cellSide;  ///< In pixels.
  int dot;       ///< The size of the legend's dots. Marks scale by it, and so stay visible.

  /// `winners` are as `maze::winnersByStart` gives them.
  void paintCells(const std::vector<std::optional<maze::Winner>>& winners) const;
  void paintLine(const maze::Line& line) const;
  /// A badge goes on its cell if that is large enough, and otherwise where it hides least.
  void paintPins(const std::vector<Pin>& pins) const;

 private:
  Point centreOf(maze::Cell cell) const;
  Point roomiestBeside(Point point, const std::vector<Point>& taken) const;
};

}  // namespace pounce::report
