// A solver for small grids that can be told to get the rules wrong. It shares no code with the
// real one.
#pragma once

#include <optional>

#include "pounce/maze.hpp"

namespace pounce::judge {

/// How one animal moves.
struct Gait {
  bool stays = true;
  bool crossesWalls = false;
  bool fullJumpOnly = false;
  bool goesDiagonally = false;
  bool turnsCorners = false;
  int extraJump = 0;
  int longestJump = 8;
};

/// One understanding of the rules. The defaults are right.
struct MazeReading {
  Gait mouse{};
  Gait cat{};
  bool jumpsSwapped = false;
  bool catStarts = false;
  bool stickyWalls = false;
  bool catBarsTheWay = false;
  bool catAvoidsFood = false;
  bool catCaptures = true;
  bool catEats = true;
  bool catAnswersAtFood = false;  ///< It gets one more move after the mouse has eaten.
  bool catHelps = false;
  bool endlessGameIsWon = false;
};

/// The turns in which the mouse wins, if it does. The grid must be within the problem's bounds.
std::optional<int> turnsToWin(const maze::Puzzle& puzzle, const MazeReading& reading = {});

}  // namespace pounce::judge
