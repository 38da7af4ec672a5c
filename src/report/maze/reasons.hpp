// The maze in plain words. Nothing here names an option or a button, so any front end can say it.
#pragma once

#include <optional>
#include <string>

#include "maze/preset.hpp"
#include "pounce/maze.hpp"
#include "report/maze/perfect_game.hpp"

namespace pounce::report {

/// "(2,0)"
std::string cellText(maze::Cell cell);

/// "goes right 2 to (2,2)", "stays at (2,0)" or "has no move, and passes". The move must be legal.
std::string describeMove(const maze::Puzzle& puzzle, const maze::State& before, maze::Cell to);

// The rest give whole sentences.

/// The preset, the five switches as they are set, and the jumps.
std::string describeRules(const maze::Puzzle& puzzle, maze::Preset preset);

/// "The mouse wins in 5 turns."
std::string describeVerdict(const maze::Verdict& verdict);

/// What ended a game, however it was played: "The cat catches the mouse at (2,1) on turn 3."
std::string explainEnding(const maze::Puzzle& puzzle, const maze::Line& line);

/// What ends a game of perfect play: the food, a capture, a block that holds for ever, or the turn
/// limit alone.
std::string explainPerfectGame(const maze::Puzzle& puzzle, const PerfectGame& game);

/// Why the mover may not end its turn on `to`, which may be any cell. Nothing if it may.
std::optional<std::string> explainRefusal(const maze::Puzzle& puzzle, const maze::State& state,
                                          maze::Cell to);

}  // namespace pounce::report
