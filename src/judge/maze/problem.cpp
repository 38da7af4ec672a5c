#include <fmt/format.h>

#include "judge/maze/edits.hpp"
#include "judge/maze/problem.hpp"
#include "report/maze/drawing.hpp"
#include "report/maze/reasons.hpp"
#include "report/maze/turns.hpp"

namespace pounce::judge {
namespace {

using maze::Preset;

std::string explainMaze(Preset preset, const Observation& failure, bool colour) {
  const maze::Puzzle puzzle = puzzleOf(failure.call, preset);
  const maze::PerfectGame game = maze::playPerfectly(puzzle, {.threads = 1});
  std::string text = "  " + failure.call.strings[0];
  text += fmt::format("    catJump = {}, mouseJump = {}\n", puzzle.catJump, puzzle.mouseJump);
  for (std::size_t row = 1; row < failure.call.strings.size(); ++row) {
    text += fmt::format("  {}\n", failure.call.strings[row]);
  }
  return text +
         fmt::format("\n{} is expected{}. With both animals playing their best:\n\n{}\n{}\n{}\n",
                     jsonText(answerOf(preset, game.line.winner)),
                     failure.got ? ", but got " + jsonText(*failure.got) : "",
                     report::drawLine(puzzle, game.line, colour),
                     report::summariseTurns(puzzle, game.line),
                     report::explainPerfectGame(puzzle, game));
}

std::vector<Call> shrinksOfMaze(const Observation& failure) {
  std::vector<Call> calls;
  for (const maze::Puzzle& puzzle : simplified(puzzleOf(failure.call))) {
    calls.push_back(callOf(puzzle));
  }
  return calls;
}

std::vector<Call> exampleMazes(Preset preset) {
  std::vector<Call> examples{
      {{"####F", "#C...", "M...."}, {1, 2}}, {{"M.C...F"}, {1, 4}}, {{"M.C...F"}, {1, 3}}};
  if (preset == Preset::chase) examples.push_back({{"M.*F", "..*#", "***C"}, {1, 1}});
  return examples;
}

/// Open grids, so that they stay toss-ups whatever a solution makes of walls. In the first two
/// either animal may win; the large ones are often drawn.
std::vector<Call> tossUpMazes() {
  const std::string open(mazeBound, '.');
  return {{{"M.F.C", "....."}, {1, 1}},
          {{"MF..", "....", "...C"}, {1, 1}},
          {{"M.......", open, open, open, open, open, open, "F......C"}, {1, 1}}};
}

template <Preset preset>
Problem makeMazeProblem() {
  using namespace maze_topic;
  constexpr bool classic = preset == Preset::classic;
  return {.game = "maze",
          .rules = classic ? "" : nameOf(preset),
          .title = classic ? "Cat and Mouse" : "Cat and Mouse: the Chase",
          .function = "canMouseWin",
          .parameters = {"grid", "catJump", "mouseJump"},
          .topics = {moving, winning, strategy, longGames, largeGrids, mixed},
          .timeLimit = std::chrono::seconds(20),
          .examples = exampleMazes(preset),
          .tossUps = tossUpMazes(),
          .aimedCases = [](std::uint64_t seed) { return aimedMazes(preset, seed); },
          .addGeneratedCases =
              [](std::uint64_t seed, std::size_t count, std::vector<TestCase>& cases) {
                addGeneratedMazes(preset, seed, count, cases);
              },
          .solve = [](const Call& call) { return Value(solveMaze(preset, call)); },
          .shrinks = shrinksOfMaze,
          .diagnose = [](std::span<const Observation> seen) { return diagnoseMaze(preset, seen); },
          .decisions =
              [](const Observation& seen) { return std::vector{decisionOnMaze(preset, seen)}; },
          .explain = [](const Observation& failure,
                        bool colour) { return explainMaze(preset, failure, colour); }};
}

}  // namespace

bool solveMaze(Preset preset, const Call& call) {
  return answerOf(preset, maze::solve(puzzleOf(call, preset), {.threads = 1}));
}

const Problem& mazeProblem(Preset preset) {
  static const Problem classic = makeMazeProblem<Preset::classic>();
  static const Problem chase = makeMazeProblem<Preset::chase>();
  return preset == Preset::classic ? classic : chase;
}

}  // namespace pounce::judge
