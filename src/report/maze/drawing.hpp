// The maze as text, at most about 80 characters wide and 40 lines high whatever its size.
#pragma once

#include <string>

#include "pounce/maze.hpp"

namespace pounce::report {

/// Draws the start, with the line of play on it and a key below. A large grid is cropped to the
/// game, and shrunk if that is not enough.
std::string drawLine(const maze::Puzzle& puzzle, const maze::Line& line, bool colour);

/// A moment in a game, with the mover's moves marked unless it is over. A large grid is cropped
/// around the mover.
std::string drawState(const maze::Puzzle& puzzle, const maze::State& state, bool colour);

}  // namespace pounce::report
