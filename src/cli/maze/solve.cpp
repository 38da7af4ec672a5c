#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/maze/cases.hpp"
#include "cli/maze/commands.hpp"
#include "cli/maze/notes.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "pounce/maze_analysis.hpp"
#include "report/maze/drawing.hpp"
#include "report/maze/reasons.hpp"
#include "report/maze/results.hpp"
#include "report/maze/turns.hpp"

namespace pounce::cli {
namespace {

/// Empty unless the limit alone changed the winner, or may have.
std::string howToLiftLimit(const maze::PerfectGame& game) {
  if (game.limitEffect() == maze::LimitEffect::unknown)
    return " To see the game without it, give --turn-limit none.";
  const std::optional<maze::Verdict>& lifted = game.withoutLimit;
  if (!lifted || lifted->winner == maze::Winner::draw || lifted->winner == game.line.winner)
    return "";
  if (!lifted->turns) return " To lift the limit, give --turn-limit none.";
  return fmt::format(" To lift the limit, give --turn-limit none or --turn-limit {}.",
                     *lifted->turns);
}

std::string explainSolvedMaze(const input::MazeCase& maze, const maze::PerfectGame& game) {
  const maze::Line& line = game.line;
  return report::drawLine(maze.puzzle, line, useColour()) + '\n' +
         report::summariseTurns(maze.puzzle, line) + '\n' +
         mazeParagraph(report::explainPerfectGame(maze.puzzle, game) + howToLiftLimit(game)) +
         report::describeVerdict({line.winner, line.turns}) + '\n' +
         report::answerSentence(maze.puzzle, maze.preset, line.winner);
}

/// The note on the turn limit may take long on a large grid, so the answer is flushed before it.
/// Small grids are not flushed, since that would slow a batch of them.
void printBeforeNote(const input::MazeCase& maze, std::string_view answer) {
  constexpr int smallArea = 1024;
  printLine(answer);
  if (maze.puzzle.grid.rows() * maze.puzzle.grid.columns() > smallArea) flushOutput();
}

// The next two functions print a case's answer, and return the turn limit's effect if it is known.

maze::LimitEffect printMazeWinner(const input::MazeCase& maze, Format format,
                                  const Budget& budget) {
  const auto solveCase = [&](const std::function<void(maze::Winner)>& onWinner) {
    if (hasDefaultLimit(maze)) return solveAndJudgeLimit(maze.puzzle, budget, onWinner);
    const maze::Solution solution{maze::solve(maze.puzzle, budget)};
    if (onWinner) onWinner(solution.winner);
    return solution;
  };
  if (format != Format::json) {
    const auto answer = [&](maze::Winner winner) {
      printBeforeNote(maze, answerText(maze.preset, winner));
    };
    return solveCase(answer).limitEffect;
  }
  const maze::Solution solution = solveCase({});
  printBeforeNote(maze, solution.limitEffect == maze::LimitEffect::none
                            ? report::winnerJsonText(maze.preset, solution.winner)
                            : report::solutionJson(maze.puzzle, maze.preset, solution).dump());
  return solution.limitEffect;
}

maze::LimitEffect printMazeLine(const input::MazeCase& maze, Format format, const Budget& budget) {
  if (format == Format::json) {
    const maze::PerfectGame game = maze::playPerfectly(maze.puzzle, budget);
    printLine(report::perfectGameJson(maze.puzzle, maze.preset, game).dump());
    return game.limitEffect();
  }
  const auto answer = [&](const maze::Line& line) {
    printBeforeNote(maze, report::lineText(maze.preset, line));
  };
  if (hasDefaultLimit(maze)) return maze::playPerfectly(maze.puzzle, budget, answer).limitEffect();
  answer(maze::perfectLine(maze.puzzle, budget));
  return maze::LimitEffect::none;
}

ExitCode runMazeSolve(const Arguments& arguments) {
  const Format format = formatOf(arguments);
  const Budget budget = budgetOf(arguments);
  const auto printAnswer = arguments.has("--line") ? printMazeLine : printMazeWinner;
  MazeNotes notes;
  forEachMaze(arguments, [&](const input::MazeCase& maze, std::uint64_t number) {
    notes.noteAssumptions(maze);
    if (format == Format::explain) {
      printLine(mazeHeading(maze, number) +
                explainSolvedMaze(maze, maze::playPerfectly(maze.puzzle, budget)));
      return;
    }
    notes.noteLimit(maze, number, printAnswer(maze, format, budget));
  });
  notes.finish();
  return ExitCode::answered;
}

}  // namespace

Command mazeSolveCommand() {
  return {
      .path = "maze solve",
      .summary = "Find who wins under perfect play",
      .details =
          "Prints true or false for each case. The classic rules ask whether the mouse can "
          "win; the chase rules ask whether either animal does.\n"
          "In a drawing, . is floor, # a wall, * a block, M the mouse, C the cat and F the "
          "food. An option wins over the file.",
      .example = R"(printf '####F\n#C...\nM....\n' | pounce maze solve --mouse-jump 2 --explain)",
      .options = mazeOptions({{"--line", "", "Also give the turns and one line of perfect play"},
                              explainOption("Draw that line, and say how the game ends"),
                              jsonOption()}),
      .run = runMazeSolve};
}

}  // namespace pounce::cli
