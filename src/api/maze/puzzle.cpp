#include "api/maze/puzzle.hpp"

#include <nlohmann/json.hpp>

#include "pounce/maze.hpp"

namespace pounce::api {
namespace {

input::MazeCase caseIn(const RequestBody& body, const std::string& json) try {
  // Lines and columns are left out of the messages, since the client never saw this text.
  input::Source source = input::Source::ofText(json);
  source.note = [&](const std::string& text) { body.note(text.substr(text.find(": ") + 2)); };
  return input::MazeReader(std::move(source)).next().value();
} catch (const input::TextError& error) {
  throw InputError(error.cause());
}

}  // namespace

input::MazeCase mazeCaseOf(const RequestBody& body) {
  input::MazeCase maze = caseIn(body, body.requiredObject("puzzle"));
  noteDefaults(body, maze);
  return maze;
}

std::optional<input::MazeCase> mazeDefaultsOf(const RequestBody& body) {
  if (!body.has("defaults")) return {};
  Json whole = Json::parse(body.requiredObject("defaults"));
  for (const char* place : {"mouse", "cat", "food"}) whole.erase(place);
  whole["grid"] = Json::array({"MCF"});
  return caseIn(body, whole.dump());
}

void noteDefaults(const RequestBody& body, const input::MazeCase& maze) {
  if (maze.isAllDefaults()) body.note("assuming the classic rules and jumps of 1");
}

Json puzzleJson(const maze::Puzzle& puzzle) {
  return {{"grid", puzzle.toRows()},
          {"catJump", puzzle.catJump},
          {"mouseJump", puzzle.mouseJump},
          {"rules", rulesJson(puzzle.rules)}};
}

Json rulesJson(const maze::Rules& rules) {
  return {{"first", nameOf(rules.first)},
          {"stay", rules.stay},
          {"stickyWalls", rules.stickyWalls},
          {"turnLimit", rules.turnLimit ? Json(*rules.turnLimit) : Json()},
          {"atLimit", nameOf(rules.atLimit)}};
}

}  // namespace pounce::api
