// The maze's results as JSON, for every front end alike.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "json/json.hpp"
#include "pounce/maze.hpp"
#include "pounce/maze_analysis.hpp"

namespace pounce::report {

/// "mouseEats", "catEats", "capture", "turnLimit" or "endless".
std::string_view keyOf(maze::Ending ending);

/// [2,0]
Json cellJson(maze::Cell cell);

/// `winner`, and `turns`, which is null for an endless game.
Json verdictJson(const maze::Verdict& verdict);

/// "true turns=3 line=[[2,2],[1,2],[2,4]]", followed by " cut" if the line was cut short.
std::string lineText(maze::Preset preset, const maze::Line& line);

/// `answer` and `winner`.
Json winnerJson(maze::Preset preset, maze::Winner winner);
/// The same as text. It is cached, since a batch asks for it once for each case.
std::string winnerJsonText(maze::Preset preset, maze::Winner winner);
/// `answer` and `winner`. If the default turn limit decided the game, or may have, there is also
/// `defaultLimit`, with its `turns` and `winnerWithout`, which is null if unknown.
Json solutionJson(const maze::Puzzle& puzzle, maze::Preset preset, const maze::Solution& solution);

/// `answer`, `winner`, `turns`, `ending`, `reason`, `line` and `cut`. A game that reaches the limit
/// also has `withoutLimit`, with a `winner` and `turns`.
Json perfectGameJson(const maze::Puzzle& puzzle, maze::Preset preset,
                     const maze::PerfectGame& game);

/// The counts `mouse`, `cat` and `draw`, then `games` and `seed`.
Json tallyJson(const maze::Tally& tally, std::uint64_t seed);

/// One game's tally, and the keys of a perfect game except `withoutLimit`.
Json randomGameJson(const maze::Puzzle& puzzle, maze::Preset preset, const maze::Line& line,
                    std::uint64_t seed);

/// The chances `mouse`, `cat` and `draw`.
Json oddsJson(const maze::Odds& odds);

/// `starts` names the animal whose start varies. `mouse`, `cat` and `draw` count the results.
Json startsJson(maze::Animal varied, const maze::Tally& tally);

/// If the default turn limit decided any start, or may have, adds `defaultLimit` to a map of
/// starts. It has `turns`, the counts `decided` and `inDoubt`, and a `summary`.
void addLimitShare(Json& json, const maze::Rules& rules, const maze::LimitShare& share);

/// A chance to 12 significant digits, past which rounding errors would show.
std::string chanceText(double chance);

}  // namespace pounce::report
