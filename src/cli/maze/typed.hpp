// Cells and moves as people type them.
#pragma once

#include <optional>
#include <string_view>

#include "pounce/maze.hpp"

namespace pounce::cli {

/// "2,5", "2 5", "(2,5)" or "[2, 5]". The cell may be off the grid.
std::optional<maze::Cell> parseCell(std::string_view text);

/// Where a move from `from` is meant to end: a cell, "stay" or "pass", or a direction and perhaps a
/// length ("up", "right 2", "r2"). The text is in lower case.
std::optional<maze::Cell> parseMazeMove(std::string_view text, maze::Cell from);

}  // namespace pounce::cli
