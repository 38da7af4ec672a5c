// Grids that are too rare to search for in every run. They come from a long search with the solver
// in variant_solver.hpp.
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

/// Like `crossroadsGrids`, but the animal is in a corner and its good move is the longest possible.
std::vector<maze::Puzzle> cornerGrids(maze::Preset preset);

}  // namespace pounce::judge
