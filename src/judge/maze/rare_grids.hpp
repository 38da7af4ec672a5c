// Grids too rare to be searched for in every run. A long search with the variant solver found them.
#pragma once

#include <vector>

#include "pounce/maze.hpp"

namespace pounce::judge {

/// Between them they show each way of taking an animal's start for more than floor.
std::vector<maze::Puzzle> startCellGrids(maze::Preset preset);

/// An animal on (3, 3) has the most moves that there can be, and only one is good: for each animal,
/// each move along the row in turn. With their transposes they fail any list of moves that is cut
/// short, whatever its order.
std::vector<maze::Puzzle> crossroadsGrids(maze::Preset preset);

/// The same from a corner, where the good move is the longest that there can be.
std::vector<maze::Puzzle> cornerGrids(maze::Preset preset);

}  // namespace pounce::judge
