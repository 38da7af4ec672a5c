// Questions about a whole maze: one route for each function of the library.
#include <nlohmann/json.hpp>

#include "api/maze/puzzle.hpp"
#include "api/route.hpp"
#include "json/json.hpp"
#include "pounce/errors.hpp"
#include "pounce/maze_analysis.hpp"
#include "report/maze/results.hpp"

namespace pounce::api {
namespace {

constexpr int mostRandomGames = 10'000'000;

Task mazeTask(const RequestBody& body,
              const std::function<Json(const input::MazeCase&, const Budget&)>& solve) {
  return {Topic::maze, [solve, asked = mazeCaseOf(body)](const JobControl& control) {
            return solve(asked, control.budget);
          }};
}

Reply answerSolve(const RequestBody& body, ServiceState&) {
  return mazeTask(body, [](const input::MazeCase& asked, const Budget& budget) {
    const maze::Solution solution = asked.given.turnLimit
                                        ? maze::Solution{maze::solve(asked.puzzle, budget)}
                                        : solveAndJudgeLimit(asked.puzzle, budget);
    return report::solutionJson(asked.puzzle, asked.preset, solution);
  });
}

Reply answerLine(const RequestBody& body, ServiceState&) {
  return mazeTask(body, [](const input::MazeCase& asked, const Budget& budget) {
    return report::perfectGameJson(asked.puzzle, asked.preset,
                                   maze::playPerfectly(asked.puzzle, budget));
  });
}

Reply answerRandom(const RequestBody& body, ServiceState&) {
  const std::uint64_t seed = body.seed();
  return mazeTask(body, [seed](const input::MazeCase& asked, const Budget& budget) {
    return report::randomGameJson(asked.puzzle, asked.preset,
                                  maze::randomLine(asked.puzzle, seed, budget), seed);
  });
}

Reply answerSimulate(const RequestBody& body, ServiceState&) {
  const std::uint64_t seed = body.seed();
  const int games = body.integer("games", 1, mostRandomGames).value_or(10'000);
  return mazeTask(body, [games, seed](const input::MazeCase& asked, const Budget& budget) {
    return report::tallyJson(maze::simulate(asked.puzzle, games, seed, budget), seed);
  });
}

Reply answerOdds(const RequestBody& body, ServiceState&) {
  return mazeTask(body, [](const input::MazeCase& asked, const Budget& budget) {
    return report::oddsJson(maze::odds(asked.puzzle, budget));
  });
}

/// Each row is a string with a letter for each cell, so that a million cells take a megabyte.
Json winnersJson(const std::vector<std::optional<maze::Winner>>& winners, int columns) {
  std::vector<std::string> rows;
  for (const std::optional<maze::Winner> winner : winners) {
    if (rows.empty() || std::ssize(rows.back()) == columns) rows.emplace_back();
    rows.back() += winner ? nameOf(*winner).front() : '-';
  }
  return Json{{"winners", rows}};
}

Reply answerStarts(const RequestBody& body, ServiceState&) {
  const std::string name = body.text("animal").value_or("mouse");
  if (name != "mouse" && name != "cat") throw InputError(R"("animal" must be "mouse" or "cat")");
  const maze::Animal varied = name == "cat" ? maze::Animal::cat : maze::Animal::mouse;
  return mazeTask(body, [varied](const input::MazeCase& asked, const Budget& budget) {
    maze::LimitShare share;
    Json json = winnersJson(maze::winnersByStart(asked.puzzle, varied, budget,
                                                 asked.given.turnLimit ? nullptr : &share),
                            asked.puzzle.grid.columns());
    report::addLimitShare(json, asked.puzzle.rules, share);
    return json;
  });
}

}  // namespace

std::vector<Route> mazeSolveRoutes() {
  return {{"maze/solve", {"puzzle"}, answerSolve},
          {"maze/line", {"puzzle"}, answerLine},
          {"maze/starts", {"puzzle", "animal"}, answerStarts},
          {"maze/random", {"puzzle", "seed"}, answerRandom},
          {"maze/simulate", {"puzzle", "games", "seed"}, answerSimulate},
          {"maze/odds", {"puzzle"}, answerOdds}};
}

}  // namespace pounce::api
