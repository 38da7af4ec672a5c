// What is said on standard error when a default, and not the user, shaped an answer.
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
  /// Counts the cases that were not named.
  void finish() const;

 private:
  /// Counts a case, and says whether it is one of the few that are named.
  bool names();

  bool assumptionsNoted_ = false;
  std::uint64_t limitedCases_ = 0;
};

/// Whether random play would count games that reach the default limit among the cat's wins.
inline bool hidesDefaultLimit(const input::MazeCase& maze) {
  return hasDefaultLimit(maze) && maze.puzzle.rules.atLimit == maze::AtLimit::cat;
}

/// The same game, in which those count as draws, so that they can be told from the cat's own wins.
maze::Puzzle drawnAtLimit(maze::Puzzle puzzle);

}  // namespace pounce::cli
