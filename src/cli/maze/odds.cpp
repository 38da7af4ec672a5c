#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <utility>

#include "cli/maze/cases.hpp"
#include "cli/maze/commands.hpp"
#include "cli/maze/notes.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "pounce/errors.hpp"
#include "report/maze/results.hpp"

namespace pounce::cli {
namespace {

/// A smaller chance would change no printed digit of a chance near 1.
constexpr double leastChanceShown = 1e-12;

maze::Odds oddsOrAdvice(const maze::Puzzle& puzzle, const Budget& budget) {
  try {
    return maze::odds(puzzle, budget);
  } catch (const ResourceError& error) {
    throw ResourceError(fmt::format(
        "{}; \"pounce maze simulate --games 10000\" estimates the odds instead", error.what()));
  }
}

std::string explainOdds(const maze::Odds& odds) {
  return fmt::format(
      "If each animal picks uniformly among its moves:\n"
      "  the mouse wins  {:.6g}%\n"
      "  the cat wins    {:.6g}%\n"
      "  it is a draw    {:.6g}%\n"
      "These chances are computed, not sampled.",
      100 * odds.mouse, 100 * odds.cat, 100 * odds.draw);
}

ExitCode runMazeOdds(const Arguments& arguments) {
  const Format format = formatOf(arguments);
  const Budget budget = budgetOf(arguments);
  MazeNotes notes;
  forEachMaze(arguments, [&](const input::MazeCase& maze, std::uint64_t number) {
    const bool hides = hidesDefaultLimit(maze);
    maze::Odds odds = oddsOrAdvice(hides ? drawnAtLimit(maze.puzzle) : maze.puzzle, budget);
    const double atLimit = hides ? std::exchange(odds.draw, 0) : 0;
    odds.cat += atLimit;
    if (format == Format::explain) {
      printLine(mazeHeading(maze, number) + explainOdds(odds));
    } else if (format == Format::json) {
      printLine(report::oddsJson(odds).dump());
    } else {
      printLine(fmt::format("mouse {} cat {} draw {}", report::chanceText(odds.mouse),
                            report::chanceText(odds.cat), report::chanceText(odds.draw)));
    }
    if (atLimit >= leastChanceShown) {
      notes.noteGamesAtLimit(maze, number, fmt::format("{:.3g}% of all games", 100 * atLimit));
    }
  });
  notes.finish();
  return ExitCode::answered;
}

}  // namespace

Command mazeOddsCommand() {
  return {.path = "maze odds",
          .summary = "Compute the exact chances under random play",
          .details =
              "Prints the chances that the mouse wins, that the cat wins and of a draw. Time and "
              "memory grow with the square of the cells within reach; a case that would take too "
              "much of either is refused early, and \"pounce maze simulate\" estimates it.",
          .example = R"(printf '####F\n#C...\nM....\n' | pounce maze odds --rules chase)",
          .options = mazeOptions({explainOption("Give the chances in words"), jsonOption()}),
          .run = runMazeOdds};
}

}  // namespace pounce::cli
