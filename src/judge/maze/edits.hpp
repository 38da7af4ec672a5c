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

/// The sides must leave room for three cells, and `floorCells` must be at least 3.
maze::Puzzle randomMaze(int rows, int columns, int floorCells, Random& random);

/// Each cell is a wall with this chance in 100, and each jump is any. The floor may be in pieces.
maze::Puzzle scatteredMaze(int rows, int columns, int wallPercent, Random& random);

/// Under `chase` some of the walls become blocks, without which the mouse could seldom move.
maze::Puzzle underRules(maze::Puzzle puzzle, maze::Preset preset, Random& random);

/// One of the 8 turns and reflections, none of which changes the answer. Any four in a row, from a
/// multiple of 4, point a direction all four ways.
maze::Puzzle oriented(const maze::Puzzle& puzzle, int symmetry);

/// With a wall, an animal, the food or a jump changed.
maze::Puzzle mutated(maze::Puzzle puzzle, Random& random);

/// Neighbours with fewer cells, or else fewer walls or shorter jumps; the smallest come first.
std::vector<maze::Puzzle> simplified(const maze::Puzzle& puzzle);

}  // namespace pounce::judge
