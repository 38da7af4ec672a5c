// Grids too rare to be searched for in every run. A long search with the variant solver found them.
#pragma once

#include <vector>

#include "pounce/maze.hpp"

namespace pounce::judge {

/// Together these expose every way of treating an animal's starting cell as an obstacle.
std::vector<maze::Puzzle> startCellGrids(maze::Preset preset);

/// In each grid, an animal on (3, 3) has the greatest possible number of moves, and only one of
/// them is good. There is a grid for each animal and each move along the row. With their
/// transposes, these grids fail any solution whose list of moves is too short, whatever its order.
std::vector<maze::Puzzle> crossroadsGrids(maze::Preset preset);

/// The same from a corner, where the good move is the longest that there can be.
std::vector<maze::Puzzle> cornerGrids(maze::Preset preset);

}  // namespace pounce::judge
