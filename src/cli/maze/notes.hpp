// Notes on standard error for when a default, and not the user's choice, affected an answer.
#pragma once

#include <cstdint>
#include <string_view>

#include "input/reader.hpp"
#include "pounce/maze_analysis.hpp"

namespace pounce::cli {

/// Whether the case has its preset's turn limit without anyone having asked for it.
inline bool hasDefaultLimit(const input::MazeCase& maze) { return !maze.given.turnLimit; }

/// Only the first few cases of a batch get a note of their own, and the rest are counted.
class MazeNotes {
 public:
  /// Notes the first case that gives neither jumps nor a preset.
  void noteAssumptions(const input::MazeCase& maze);
  /// Notes that the default limit decided this case, or may have.
  void noteLimit(const input::MazeCase& maze, std::uint64_t number, maze::LimitEffect effect);
  /// Notes that `games` of random play ("the game", "3 games") ran to the default limit, and so
  /// went to the cat.
  void noteGamesAtLimit(const input::MazeCase& maze, std::uint64_t number, std::string_view games);
  /// Prints how many cases were affected without getting a note of their own.
  void finish() const;

 private:
  /// Counts a case, and returns whether it is one of the few that get a note.
  bool names();

  bool assumptionsNoted_ = false;
  std::uint64_t limitedCases_ = 0;
};

/// Whether random play would count games that reach the default limit among the cat's wins.
inline bool hidesDefaultLimit(const input::MazeCase& maze) {
  return hasDefaultLimit(maze) && maze.puzzle.rules.atLimit == maze::AtLimit::cat;
}

/// The same puzzle with a draw at the turn limit, so that games which reach the limit can be told
/// from the cat's own wins.
maze::Puzzle drawnAtLimit(maze::Puzzle puzzle);

}  // namespace pounce::cli
