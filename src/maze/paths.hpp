#pragma once

#include "pounce/maze.hpp"

namespace pounce::maze {

/// Whether steps over floor lead from one floor cell to the other. No jump crosses anything but
/// floor, so an animal can reach only the cells that are joined to its own.
bool joinedByFloor(const Grid& grid, Cell from, Cell to);

}  // namespace pounce::maze
