// The maze in plain words. Nothing here names an option or a button, so any front end can say it.
#pragma once

#include <optional>
#include <string>

#include "pounce/maze.hpp"
#include "pounce/maze_analysis.hpp"

namespace pounce::report {

/// "goes right 2 to (2,2)", "stays at (2,0)" or "has no move, and passes". The move must be legal.
std::string describeMove(const maze::Puzzle& puzzle, const maze::State& before, maze::Cell to);

/// "after 70 turns it is a draw"
std::string describeLimit(std::optional<int> limit, maze::AtLimit atLimit);

/// "The cat catches the mouse", or "The mouse runs into the cat" if this turn is the mouse's.
std::string describeCapture(maze::Animal first, int turn);

/// The line of text to follow a list of turns that was cut or repeats for ever. Otherwise empty.
std::string describeUnfinished(maze::Ending ending, bool cut, int turnsListed);

// The functions below return whole sentences.

/// The preset, the five switches as they are set, and the jumps.
std::string describeRules(const maze::Puzzle& puzzle, maze::Preset preset);

/// "Can the mouse win? true": the preset's question. With no food, it asks about the cat instead.
std::string answerSentence(const maze::Puzzle& puzzle, maze::Preset preset, maze::Winner winner);

/// "The default limit of 70 turns decides 12 starts." Nothing if it certainly decides no start.
std::optional<std::string> describeLimitShare(const maze::Rules& rules,
                                              const maze::LimitShare& share);

/// "Turn 3 of 70. Mouse (2,0), cat (1,1), food (0,4)."
std::string describeState(const maze::Puzzle& puzzle, const maze::State& state);

/// "The mouse wins in 5 turns."
std::string describeVerdict(const maze::Verdict& verdict);

/// What ended a game, however it was played: "The cat catches the mouse at (2,1) on turn 3."
std::string explainEnding(const maze::Puzzle& puzzle, const maze::Line& line);

/// What ends a game of perfect play: the food, a capture, a block that holds for ever, or the turn
/// limit alone.
std::string explainPerfectGame(const maze::Puzzle& puzzle, const maze::PerfectGame& game);

}  // namespace pounce::report
