#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/maze/cases.hpp"
#include "cli/maze/commands.hpp"
#include "cli/maze/notes.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "maze/perfect_game.hpp"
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

/// Shows an answer before the work on its note, unless the grid is so small that there is none to
/// speak of and a batch would feel the flush.
void printBeforeNote(const input::MazeCase& maze, std::string_view answer) {
  constexpr int smallArea = 1024;
  printLine(answer);
  if (maze.puzzle.grid.rows() * maze.puzzle.grid.columns() > smallArea) flushOutput();
}

// Each of these prints a case's answer, and says what the limit had to do with it if that is known.

maze::LimitEffect printMazeWinner(const input::MazeCase& maze, Format format,
                                  const Budget& budget) {
  maze::Winner winner{};
  maze::LimitEffect effect = maze::LimitEffect::none;
  if (!hasDefaultLimit(maze)) {
    winner = maze::solve(maze.puzzle, budget);
  } else if (format == Format::json) {
    const auto keep = [&](maze::Winner found) { winner = found; };
    effect = solveThenJudgeLimit(maze.puzzle, budget, keep, maze::NoteTime::beforeAnswer);
  } else {
    return solveThenJudgeLimit(maze.puzzle, budget, [&](maze::Winner found) {
      printBeforeNote(maze, answerText(maze.preset, found));
    });
  }
  if (format != Format::json) {
    printBeforeNote(maze, answerText(maze.preset, winner));
  } else if (effect == maze::LimitEffect::none) {
    printBeforeNote(maze, report::winnerJsonText(maze.preset, winner));
  } else {
    printBeforeNote(maze, report::winnerJson(maze.puzzle, maze.preset, winner, effect).dump());
  }
  return effect;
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
