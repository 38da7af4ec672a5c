#include "report/maze/graph.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/maze/cases.hpp"
#include "cli/maze/commands.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "input/reader.hpp"

namespace pounce::cli {
namespace {

graph::Rules withGraphOptions(graph::Rules rules, const Arguments& arguments) {
  rules.first = animalOf(arguments, "--first").value_or(rules.first);
  rules.stay = arguments.toggle("--stay").value_or(rules.stay);
  if (arguments.has("--turn-limit")) rules.turnLimit = turnLimitOption(arguments);
  if (const auto name = arguments.text("--at-limit")) {
    rules.atLimit = name == "draw" ? graph::AtLimit::draw : graph::AtLimit::cat;
  }
  if (const auto name = arguments.text("--cat-at-exit")) {
    using enum graph::CatAtExit;
    rules.catAtExit = name == "barred" ? barred : name == "allowed" ? allowed : wins;
  }
  return rules;
}

std::string answerOnGraph(const graph::NamedPuzzle& named, Format format, bool withLine,
                          const Budget& budget) {
  if (format != Format::explain && !withLine) {
    const graph::Winner winner = graph::solve(named.puzzle, budget);
    return format == Format::json ? report::graphWinnerJson(winner).dump()
                                  : std::to_string(graph::numberOf(winner));
  }
  const graph::Line line = graph::perfectLine(named.puzzle, budget);
  if (format == Format::explain) return report::explainGraphGame(named, line);
  return format == Format::json ? report::graphLineJson(named, line).dump()
                                : report::graphLineText(named, line);
}

ExitCode runMazeGraph(const Arguments& arguments) {
  const Format format = formatOf(arguments);
  const Budget budget = budgetOf(arguments);
  withGraphOptions({}, arguments);  // A bad option is refused before anyone is asked to type.
  input::GraphReader reader(
      sourceOf(arguments, "a graph"),
      {arguments.text("--mouse"), arguments.text("--cat"), arguments.list("--exit")});
  for (std::uint64_t number = 1; std::optional<graph::NamedPuzzle> named = reader.next();
       ++number) {
    named->puzzle.rules = withGraphOptions(named->puzzle.rules, arguments);
    answerCase(number, [&] {
      const std::string answer = answerOnGraph(*named, format, arguments.has("--line"), budget);
      if (format == Format::explain && number > 1) print(fmt::format("\nCase {}\n", number));
      printLine(answer);
    });
  }
  return ExitCode::answered;
}

}  // namespace

Command mazeGraphCommand() {
  return {
      .path = "maze graph",
      .summary = "Find who wins on any graph",
      .details =
          "Prints 1 if the mouse wins, 2 if the cat does, and 0 for a draw. A bare adjacency "
          "list is LeetCode 913: the exit is node 0, the mouse starts at 1 and moves first, the "
          "cat starts at 2 and may not enter the exit, and both must move.\n"
          "An object may have \"graph\" (such a list, or an object of named nodes), "
          "\"mouseMoves\" and \"catMoves\" (the same, for one animal), \"mouse\", \"cat\", "
          "\"exits\" and \"rules\". There an edge leads one way.\n"
          "NetworkX's node-link JSON is read too, and so is an edge list with two nodes on each "
          "line, whose edges lead both ways. An option wins over the file.",
      .example = "echo '[[2,5],[3],[0,4,5],[1,4,5],[2,3],[0,2,3]]' | pounce maze graph --explain",
      .options = {fileOption("Adjacency lists, JSON objects or an edge list"),
                  {"--line", "", "Also give the turns and one line of perfect play"},
                  explainOption("List that line, and say how the game ends"),
                  jsonOption(),
                  {"--first", "cat|mouse", "Who starts (default: mouse)"},
                  {.name = "--stay",
                   .help = "An animal may stay put by choice (default: no)",
                   .negatable = true},
                  {"--turn-limit", "N|none", "Most turns, each one animal's move (default: none)"},
                  {"--at-limit", "cat|draw", "Result if nobody can win (default: draw)"},
                  {"--cat-at-exit", "barred|allowed|wins",
                   "What an exit is to the cat (default: barred)"},
                  {"--mouse", "NODE", "Start the mouse at this node"},
                  {"--cat", "NODE", "Start the cat there"},
                  {.name = "--exit",
                   .value = "NODE",
                   .help = "Make this node an exit; give it once for each",
                   .repeats = true},
                  threadsOption(),
                  memoryOption()},
      .run = runMazeGraph};
}

}  // namespace pounce::cli
