// A game as a list of its turns.
#pragma once

#include <string>

#include "pounce/maze.hpp"

namespace pounce::report {

/// One row for each turn, up to 1000 turns. The middle of a longer game is folded into a few rows.
std::string listTurns(const maze::Puzzle& puzzle, const maze::Line& line);

/// The same in about a screenful, with one row for a stretch in which positions only repeat.
std::string summariseTurns(const maze::Puzzle& puzzle, const maze::Line& line);

}  // namespace pounce::report
