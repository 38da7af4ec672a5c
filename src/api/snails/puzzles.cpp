// Puzzles from the endgame tables, and perfect replies to whoever tries them.
#include <nlohmann/json.hpp>

#include "api/route.hpp"
#include "api/snails/game.hpp"
#include "pounce/errors.hpp"
#include "report/tables/verdicts.hpp"
#include "snails/puzzles/puzzle.hpp"

namespace pounce::api {
namespace {

namespace puzzles = snails::puzzles;

Json snailsPuzzleJson(const puzzles::Puzzle& puzzle) {
  return {{"fen", puzzle.position.fen()},
          {"goal", report::keyOf(puzzle.goal)},
          {"solution", toString(puzzle.solution)},
          {"depth", puzzle.depth},
          {"grade", puzzle.grade().name}};
}

Task givenPuzzle(const snails::Position& position, ServiceState& state) {
  const auto run = [position, &state](const JobControl& control) {
    const auto puzzle = puzzles::puzzleAt(state.tables, position, control.budget);
    if (puzzle) return snailsPuzzleJson(*puzzle);
    throw InputError(position.fen() +
                     " is no puzzle: no table shows that just one move wins it or saves it");
  };
  return {Topic::snails, run};
}

Reply answerPuzzle(const RequestBody& body, ServiceState& state) {
  const std::optional<std::string> name = body.text("grade");
  const puzzles::Grade grade = name ? puzzles::gradeNamed(*name) : puzzles::grades.front();
  const std::uint64_t seed = body.seed();
  if (body.has("from")) return givenPuzzle(startOf(body), state);
  const auto run = [grade, seed, &state](const JobControl& control) {
    Json json = snailsPuzzleJson(puzzles::drawPuzzle(state.tables, grade, seed, control.budget));
    json["seed"] = seed;
    return json;
  };
  return Task{Topic::snails, run};
}

Reply answerReply(const RequestBody& body, ServiceState& state) {
  const auto run = [position = gameOf(body).position(), &state](const JobControl& control) {
    const auto verdict = state.tables.lookUp(position, control.budget).verdict;
    if (!verdict) throw InputError("no table covers " + position.fen());
    const auto reply = puzzles::perfectReply(state.tables, position, control.budget);
    Json json = report::verdictJson(*verdict);
    json["reply"] = reply ? Json(toString(*reply)) : Json();
    return json;
  };
  return Task{Topic::snails, run};
}

}  // namespace

std::vector<Route> puzzleRoutes() {
  return {{"snails/puzzle", {"grade", "seed", "from"}, answerPuzzle},
          {"snails/reply", gameKeys(), answerReply}};
}

}  // namespace pounce::api
