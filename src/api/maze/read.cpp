// Pasted text and opened files, turned into mazes that the page can edit.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "api/limits.hpp"
#include "api/maze/puzzle.hpp"
#include "api/route.hpp"
#include "pounce/errors.hpp"

namespace pounce::api {
namespace {

Reply answerRead(const RequestBody& body, ServiceState&) {
  const std::string text = body.requiredText("text");
  const std::optional<input::MazeCase> defaults = mazeDefaultsOf(body);
  const std::string kept = "the text holds only a grid, so the jumps and rules stay as they were";
  Json cases = Json::array();
  if (const std::optional<maze::Grid> map = input::readBareMap(input::Source::ofText(text))) {
    if (defaults) body.note(kept);
    maze::Puzzle puzzle = defaults ? defaults->puzzle : maze::Puzzle();
    puzzle.grid = *map;
    cases.push_back(puzzleJson(populated(std::move(puzzle))));
    return Json{{"cases", cases}};
  }
  input::MazeReader reader(body.pastedText(), {},
                           defaults ? defaults->given : input::MazeSettings());
  while (const std::optional<input::MazeCase> next = reader.next()) {
    if (cases.size() == limits::pastedCases) {
      throw ResourceError(
          fmt::format("at most {} mazes can be read at once; the command line takes more",
                      limits::pastedCases));
    }
    defaults && next->isBareGrid ? body.note(kept) : noteDefaults(body, *next);
    cases.push_back(puzzleJson(next->puzzle));
  }
  return Json{{"cases", cases}};
}

}  // namespace

std::vector<Route> mazeReadRoutes() { return {{"maze/read", {"text", "defaults"}, answerRead}}; }

}  // namespace pounce::api
