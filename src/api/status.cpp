// What the page needs to know before it asks anything else.
#include <nlohmann/json.hpp>

#include "api/limits.hpp"
#include "api/maze/puzzle.hpp"
#include "api/route.hpp"
#include "pounce/engine.hpp"
#include "pounce/proof.hpp"
#include "snails/puzzles/puzzle.hpp"

namespace pounce::api {
namespace {

/// Whether there is a proof that can play a new game. One of another starting position cannot, and
/// nor can a damaged one; the routes that read the proof report the damage.
bool provesUsualStart(const Options& options) try {
  if (options.fetchedProof) return options.fetchedProof->start() == snails::Position::start();
  return snails::Proof::isBuilt(options.proof) &&
         snails::Proof(options.proof).start() == snails::Position::start();
} catch (const std::runtime_error&) {
  return false;
}

Reply answerStatus(const RequestBody&, ServiceState& state) {
  Json levels = Json::array();
  for (const snails::Level& level : snails::levels) {
    if (!level.needsProof || provesUsualStart(state.options)) levels.push_back(level.name);
  }
  Json grades = Json::array();
  for (const snails::puzzles::Grade& grade : snails::puzzles::grades) {
    grades.push_back({{"name", grade.name}, {"leastDepth", grade.leastDepth}});
  }
  Json presets;
  for (const maze::Preset preset : {maze::Preset::classic, maze::Preset::chase}) {
    presets[std::string(nameOf(preset))] = rulesJson(rulesOf(preset));
  }
  return Json{
      {"version", POUNCE_VERSION},
      {"levels", levels},
      {"defaultLevel", snails::defaultLevel.name},
      {"hasProof", state.options.fetchedProof || snails::Proof::isBuilt(state.options.proof)},
      {"grades", grades},
      {"presets", presets},
      {"jobs", state.options.countJobs()},
      {"limits",
       {{"requestBytes", limits::requestBytes},
        {"thinkingMilliseconds", limits::thinkingMilliseconds},
        {"mazeSide", maze::maxSide},
        {"jump", maze::maxJump},
        {"turnLimit", maze::maxTurnLimit}}}};
}

}  // namespace

std::vector<Route> statusRoutes() { return {{"status", {}, answerStatus}}; }

}  // namespace pounce::api
