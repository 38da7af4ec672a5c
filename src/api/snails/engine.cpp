// Routes that ask the engine and the endgame tables about a position or a game.
#include <nlohmann/json.hpp>

#include "api/limits.hpp"
#include "api/route.hpp"
#include "api/snails/advice.hpp"
#include "api/snails/game.hpp"
#include "base/resources.hpp"
#include "pounce/errors.hpp"
#include "pounce/proof.hpp"
#include "pounce/review.hpp"
#include "report/engine/analysis.hpp"
#include "report/engine/review.hpp"
#include "report/proof/standing.hpp"
#include "report/tables/verdicts.hpp"

namespace pounce::api {
namespace {

/// Null if the service has no proof. The folder is opened on every call, since the proof may be
/// built while the service runs.
std::shared_ptr<const snails::Proof> proofOf(const Options& options) {
  if (options.fetchedProof || !snails::Proof::isBuilt(options.proof)) return options.fetchedProof;
  return std::make_shared<const snails::Proof>(options.proof);
}

/// Lets the job stop the search, and hear of its progress.
snails::SearchLimits underControl(snails::SearchLimits limits, const JobControl& control) {
  limits.stop = control.budget.stop;
  limits.onDepth = [&control, onDepth = limits.onDepth](const snails::Analysis& analysis) {
    checkpoint(control.budget, {"Searching", static_cast<std::uint64_t>(analysis.depth)});
    if (onDepth) onDepth(analysis);
  };
  return limits;
}

/// A search that was stopped returns its best move so far, which must not be sent as the answer.
void requireFinished(const JobControl& control) {
  if (control.budget.stop.stop_requested()) throw Cancelled();
}

Reply answerAnalyse(const RequestBody& body, ServiceState& state) {
  const int time = body.integer("time", 1, limits::thinkingMilliseconds).value_or(1000);
  const snails::SearchLimits asked{
      .depth = body.integer("depth", 1, limits::searchDepth),
      .time = std::chrono::milliseconds(time),
      .lines = body.integer("lines", 1, limits::searchLines).value_or(1)};
  const auto run = [asked, game = gameOf(body), &state](const JobControl& control) {
    snails::SearchLimits search = asked;
    search.onDepth = [&](const snails::Analysis& analysis) {
      control.update(report::analysisJson(game, analysis));
    };
    const auto proof = proofOf(state.options);
    snails::Engine engine({.openTables = &state.tables, .openProof = proof.get()});
    Json json = report::analysisJson(
        game, engine.analyse(game, underControl(search, control), control.budget));
    requireFinished(control);
    const snails::ProbeResult table = state.tables.lookUp(game.position(), control.budget);
    json["whyNoTable"] = table.verdict ? Json() : Json(whyNoTable(table, state.options));
    return json;
  };
  return Task{Topic::snails, run};
}

Reply answerMove(const RequestBody& body, ServiceState& state) {
  const std::optional<std::string> name = body.text("level");
  const snails::Level level = name ? snails::levelNamed(*name) : snails::defaultLevel;
  const auto run = [level, seed = body.seed(), game = gameOf(body),
                    &state](const JobControl& control) {
    const auto proof = level.needsProof ? proofOf(state.options) : nullptr;
    if (level.needsProof && !proof) throw ResourceError(whyNoPerfectLevel(state.options));
    snails::Engine engine({.hashMegabytes = 4,
                           .skill = level.skill,
                           .seed = seed,
                           .openTables = &state.tables,
                           .openProof = proof.get()});
    const snails::Analysis analysis =
        engine.search(game, underControl({.time = level.time}, control));
    requireFinished(control);
    return report::analysisJson(game, analysis);
  };
  return Task{Topic::snails, run};
}

Reply answerReview(const RequestBody& body, ServiceState& state) {
  return Task{Topic::snails, [game = gameOf(body), &state](const JobControl& control) {
                const auto proof = proofOf(state.options);
                return report::reviewJson(snails::review(
                    game, {.openTables = &state.tables, .openProof = proof.get()}, control.budget));
              }};
}

Reply answerOpening(const RequestBody&, ServiceState&) {
  return report::openingJson(snails::opening());
}

Reply answerTables(const RequestBody& body, ServiceState& state) {
  const snails::Position position = gameOf(body).position();
  return Task{Topic::snails, [position, &state](const JobControl& control) {
                snails::ProbeResult result = state.tables.lookUp(position, control.budget);
                if (!result.verdict) result.reason = whyNoTable(result, state.options);
                return report::probeJson(position, result);
              }};
}

}  // namespace

std::vector<Route> engineRoutes() {
  return {{"snails/analyse", gameKeys({"time", "depth", "lines"}), answerAnalyse},
          {"snails/move", gameKeys({"seed"}), answerMove},
          {"snails/opening", {}, answerOpening},
          {"snails/review", gameKeys(), answerReview},
          {"snails/tables", gameKeys(), answerTables}};
}

}  // namespace pounce::api
