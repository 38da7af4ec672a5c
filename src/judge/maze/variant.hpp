// The ways in which a solver of small grids can be told to depart from a puzzle's rules.
#pragma once

#include <cstdint>

namespace pounce::judge {

/// Models a solution that does not try all of an animal's moves. A move that wins at once is always
/// tried, and an animal with no move left to try stays where it is.
struct Strategy {
  enum Habit : std::uint8_t { unrestricted, neverRetreats, alwaysApproaches, neverApproaches };
  enum Target : std::uint8_t { food, otherAnimal };
  enum Distance : std::uint8_t { jumps, steps, manhattan };

  Habit habit = unrestricted;
  Target target = food;
  Distance distance = jumps;
};

enum class Heading : std::uint8_t { up, down, left, right, none };

/// How an animal treats a cell on which the grid shows an M or a C.
enum class StartCell : std::uint8_t { floor, noLanding, noPassing, wall };

/// How one animal moves.
struct MoveRules {
  bool stayRuleFlipped = false;
  bool crossesWalls = false;
  bool fullJumpOnly = false;
  bool goesDiagonally = false;
  bool turnsCorners = false;
  std::int8_t extraJump = 0;
  std::int8_t longestJump = 8;
  Heading missingHeading = Heading::none;
  std::int8_t missingLength = 0;  ///< The length of jump that it lacks in that heading; 0 for all.
  /// A cell (8 * row + column) that it enters only if the food is there.
  std::int8_t missingCell = -1;
  StartCell ownStart = StartCell::floor;
  StartCell otherStart = StartCell::floor;
  Strategy strategy{};

  bool mindsStartCells() const {
    return ownStart != StartCell::floor || otherStart != StartCell::floor;
  }
};

struct MazeVariant {
  enum Stuck : std::uint8_t { passes, loses, draws };
  /// What the answer `true` means. With `asRuled` it means what the puzzle's own rules say.
  enum Question : std::uint8_t { asRuled, mouseWins, catWins, catDoesNotWin };

  /// In a retrograde search: how many of the cat's moves must lose before its position does.
  enum Count : std::uint8_t { ownMoves, oneFewer, mouseMoves };

  MoveRules mouse{};
  MoveRules cat{};
  bool jumpsSwapped = false;
  bool otherAnimalStarts = false;
  bool stickyRuleFlipped = false;
  bool blocksStick = false;
  bool edgesStick = false;
  bool blocksAreFloor = false;
  Stuck stuckMouse = passes;
  bool catBarsTheWay = false;
  bool catAvoidsFood = false;
  bool catCaptures = true;
  bool catEats = true;
  bool catAnswersAtFood = false;  ///< It gets one more move after the mouse has eaten.
  bool catHelps = false;
  Count catMoveCount = ownMoves;
  Question question = asRuled;

  bool mindsStartCells() const { return mouse.mindsStartCells() || cat.mindsStartCells(); }
};

}  // namespace pounce::judge
