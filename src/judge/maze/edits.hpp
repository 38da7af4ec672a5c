// Making and changing small mazes. Every result is within the problem's bounds.
#pragma once

#include <vector>

#include "base/random.hpp"
#include "pounce/maze.hpp"

namespace pounce::judge {

/// Whether neither an animal nor the food is there.
bool isVacant(const maze::Puzzle& puzzle, maze::Cell cell);
int areaOf(const maze::Puzzle& puzzle);
int floorCellsOf(const maze::Puzzle& puzzle);

/// A maze with `floorCells` connected floor cells, or fewer if the grid is full. The grid needs at
/// least 3 cells, and `floorCells` must be at least 3.
maze::Puzzle randomMaze(int rows, int columns, int floorCells, Random& random);

/// Each free cell is a wall with this chance in 100, and both jumps are random. The floor need not
/// be connected.
maze::Puzzle scatteredMaze(int rows, int columns, int wallPercent, Random& random);

/// Applies the preset's rules. Under `chase` it also turns some walls into blocks, because the
/// mouse sticks to walls and could otherwise seldom move.
maze::Puzzle underRules(maze::Puzzle puzzle, maze::Preset preset, Random& random);

/// Applies one of the 8 rotations and reflections, none of which changes the answer. Symmetries 0
/// to 3 map a direction to all four directions, and so do 4 to 7.
maze::Puzzle oriented(const maze::Puzzle& puzzle, int symmetry);

/// Makes a few random changes to the walls, the animals, the food or the jumps.
maze::Puzzle mutated(maze::Puzzle puzzle, Random& random);

/// Similar mazes with fewer cells, fewer walls or shorter jumps. The smallest come first.
std::vector<maze::Puzzle> simplified(const maze::Puzzle& puzzle);

}  // namespace pounce::judge
