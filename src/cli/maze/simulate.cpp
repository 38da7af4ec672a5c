#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <random>
#include <utility>

#include "base/text.hpp"
#include "cli/maze/cases.hpp"
#include "cli/maze/commands.hpp"
#include "cli/maze/notes.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "report/maze/drawing.hpp"
#include "report/maze/reasons.hpp"
#include "report/maze/results.hpp"
#include "report/maze/turns.hpp"

namespace pounce::cli {
namespace {

struct RandomRun {
  std::uint64_t games;
  std::uint64_t seed;
  Budget budget;
  /// How many of the last case's games went to the cat by the default limit.
  std::uint64_t atLimit = 0;

  maze::Line firstGame(const input::MazeCase& maze) {
    maze::Line line = maze::randomLine(maze.puzzle, seed, budget);
    atLimit = hidesDefaultLimit(maze) && line.ending == maze::Ending::turnLimit ? 1 : 0;
    return line;
  }
  maze::Tally tally(const input::MazeCase& maze) {
    const bool hides = hidesDefaultLimit(maze);
    maze::Tally counts =
        maze::simulate(hides ? drawnAtLimit(maze.puzzle) : maze.puzzle, games, seed, budget);
    atLimit = hides ? std::exchange(counts.draw, 0) : 0;
    counts.cat += atLimit;
    return counts;
  }

  std::string plain(const input::MazeCase& maze) {
    if (games == 1) return std::string(answerText(maze.preset, firstGame(maze).winner));
    const maze::Tally counts = tally(maze);
    return fmt::format("mouse {} cat {} draw {}", counts.mouse, counts.cat, counts.draw);
  }

  std::string json(const input::MazeCase& maze) {
    if (games > 1) return report::tallyJson(tally(maze), seed).dump();
    return report::randomGameJson(maze.puzzle, maze.preset, firstGame(maze), seed).dump();
  }

  std::string explained(const input::MazeCase& maze) {
    const maze::Line line = firstGame(maze);
    const std::string game = report::drawLine(maze.puzzle, line, useColour()) + '\n' +
                             report::listTurns(maze.puzzle, line) + '\n' +
                             mazeParagraph(report::explainEnding(maze.puzzle, line));
    if (games == 1) {
      return game + fmt::format(
                        "For this one random game, with seed {}, the answer is {}.\n"
                        "It does not say who can win; \"pounce maze solve\" does.",
                        seed, answerText(maze.preset, line.winner));
    }
    const maze::Tally counts = tally(maze);
    return game + fmt::format(
                      "That is the first of {} random games with seed {}.\n"
                      "The mouse won {}, the cat won {}, and {} were drawn.",
                      grouped(games), seed, grouped(counts.mouse), grouped(counts.cat),
                      grouped(counts.draw));
  }
};

ExitCode runMazeSimulate(const Arguments& arguments) {
  const Format format = formatOf(arguments);
  const std::optional<std::uint64_t> seed = arguments.count("--seed");
  RandomRun run{arguments.count("--games", 1).value_or(1), seed ? *seed : std::random_device()(),
                budgetOf(arguments)};
  MazeNotes notes;
  forEachMaze(arguments, [&](const input::MazeCase& maze, std::uint64_t number) {
    if (format == Format::explain) {
      printLine(mazeHeading(maze, number) + run.explained(maze));
    } else if (format == Format::json) {
      printLine(run.json(maze));
    } else {
      printLine(run.plain(maze));
      if (!seed && number == 1) note(fmt::format("--seed {} repeats this run", run.seed));
    }
    if (run.atLimit > 0) {
      notes.noteGamesAtLimit(maze, number,
                             run.games == 1 ? "the game" : counted(run.atLimit, "game"));
    }
  });
  notes.finish();
  return ExitCode::answered;
}

}  // namespace

Command mazeSimulateCommand() {
  return {
      .path = "maze simulate",
      .summary = "Play games in which both animals move at random",
      .details =
          "One game prints the preset's question for that game, true or false; several print how "
          "many each animal won. A seed gives the same games on every platform and with any "
          "number of threads. Random play needs a turn limit, and does not say who can win.",
      .example =
          R"(printf '####F\n#C...\nM....\n' | pounce maze simulate --rules chase --seed 7 --explain)",
      .options =
          mazeOptions({{"--seed", "N", "Chooses the games (default: a new one, which is shown)"},
                       {"--games", "N", "Games to play for each case (default: 1)"},
                       explainOption("Show the first game turn by turn"),
                       jsonOption()}),
      .run = runMazeSimulate};
}

}  // namespace pounce::cli
