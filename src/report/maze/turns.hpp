// A game as a list of its turns.
#pragma once

#include <string>

#include "pounce/maze.hpp"

namespace pounce::report {

/// A row a turn, for up to 1000 turns. A longer game has its middle in a few long legs.
std::string listTurns(const maze::Puzzle& puzzle, const maze::Line& line);

/// The same in about a screenful, with one row for a stretch in which positions only repeat.
std::string summariseTurns(const maze::Puzzle& puzzle, const maze::Line& line);

}  // namespace pounce::report
