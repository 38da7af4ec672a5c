// The maze's results as JSON, for the command line and the server alike. Each is the text of one
// object: a batch has no time for a tree of values, nor a long line the room.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "maze/preset.hpp"
#include "pounce/maze.hpp"
#include "report/maze/perfect_game.hpp"

namespace pounce::report {

/// "mouseEats", "catEats", "capture", "turnLimit" or "endless".
std::string_view keyOf(maze::Ending ending);

/// [[2,2],[1,2]]
std::string cellsJsonText(const std::vector<maze::Cell>& cells);

/// A number, or null.
std::string turnsJsonText(std::optional<int> turns);

/// `answer` and `winner`.
std::string winnerJsonText(maze::Preset preset, maze::Winner winner);

/// Those two, and `turns`, `ending`, `reason`, `line` and `cut`. A game that reaches the limit also
/// has `withoutLimit`, with a `winner` and `turns`.
std::string perfectGameJsonText(const maze::Puzzle& puzzle, maze::Preset preset,
                                const PerfectGame& game);

/// The counts `mouse`, `cat` and `draw`, then `games` and `seed`.
std::string tallyJsonText(const maze::Tally& tally, std::uint64_t seed);

/// One game's tally, and the keys of a perfect game except `withoutLimit`.
std::string randomGameJsonText(const maze::Puzzle& puzzle, maze::Preset preset,
                               const maze::Line& line, std::uint64_t seed);

/// The chances `mouse`, `cat` and `draw`.
std::string oddsJsonText(const maze::Odds& odds);

/// Whose `starts` a picture varies, and from how many `mouse`, `cat` and `draw` come.
std::string startsJsonText(maze::Animal varied, const maze::Tally& tally);

/// A chance to 12 significant digits, past which rounding errors would show.
std::string chanceText(double chance);

}  // namespace pounce::report
