// Snails by the rules alone: a set-up, a played game, and a pasted list of requests.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "api/route.hpp"
#include "api/snails/game.hpp"
#include "input/reader.hpp"
#include "input/typed.hpp"
#include "pounce/errors.hpp"
#include "report/snails/reasons.hpp"
#include "report/snails/replay.hpp"
#include "report/snails/rulings.hpp"

namespace pounce::api {
namespace {

Json standingJson(const snails::Game& game) {
  const snails::Position& position = game.position();
  const snails::Outcome outcome = game.outcome();
  Json moves = Json::array();
  for (const snails::Move move : position.legalMoves()) moves.push_back(toString(move));
  return {{"fen", position.fullFen()},
          {"toMove", report::keyOf(position.toMove())},
          {"legalMoves", moves},
          {"threatenedBy", report::squaresJson(position.threats())},
          {"pliesToDraw", std::max(0, snails::Game::quietPlyLimit - position.pliesSinceCapture())},
          {"outcome", report::keyOf(outcome)},
          {"summary", report::explainOutcome(outcome)}};
}

Reply answerSetup(const RequestBody& body, ServiceState&) {
  const snails::Setup setup =
      snails::Setup::fromFen(input::withPlainCharacters(body.requiredText("fen")));
  Json answer{{"fen", setup.fullFen()}, {"toMove", report::keyOf(setup.toMove)}, {"legal", true}};
  try {
    answer.update(standingJson(snails::Game(snails::Position::fromSetup(setup))));
  } catch (const InputError& error) {
    answer["legal"] = false;
    answer["reason"] = error.what();
  }
  if (const auto reason = whyNotInTables(setup)) answer["warning"] = *reason;
  return answer;
}

Reply answerGame(const RequestBody& body, ServiceState&) {
  const Replay replay = replayOf(body);
  snails::Game game(replay.game.positions().front());
  Json answer{{"positions", Json::array({standingJson(game)})}};
  for (std::size_t i = 0; i < replay.rulings.size(); ++i) {
    const snails::Ruling& ruling = replay.rulings[i];
    const Json rulingJson = report::rulingJson(game.position(), replay.requests[i], ruling);
    if (ruling.move) {
      game.play(*ruling.move);
      Json standing = standingJson(game);
      standing["ruling"] = rulingJson;
      answer["positions"].push_back(std::move(standing));
    } else {
      answer["refused"] = rulingJson;
    }
  }
  return answer;
}

Reply answerReferee(const RequestBody& body, ServiceState&) {
  Json cases = Json::array();
  forEachPastedGame(body, [&](const input::SnailsCase& game) {
    std::string text;
    report::writeRefereeJson(*game.from, game.requests,
                             [&](std::string_view piece) { text += piece; });
    cases.emplace_back(Json{{"from", game.from->fullFen()}}).update(Json::parse(text));
  });
  return Json{{"cases", std::move(cases)}};
}

/// Gives the main line as the referee plays it, and variations and comments as written.
Json gameTreeJson(const RequestBody& body, const input::SnailsCase& game) {
  const snails::Game played = report::replay(*game.from, game.requests, game.isRecord,
                                             [&](const std::string& text) { body.note(text); });
  Json moves = Json::array();
  for (const snails::Move move : played.moves()) moves.push_back(toString(move));
  Json variations = Json::array();
  for (const auto& [parent, ply, requests] : game.variations) {
    Json own = Json::array();
    for (const snails::Request& request : requests) own.push_back(toString(request));
    variations.push_back({{"parent", parent}, {"ply", ply}, {"moves", std::move(own)}});
  }
  Json comments = Json::array();
  for (const auto& [line, ply, text, leadsMove] : game.comments) {
    comments.push_back({{"line", line}, {"ply", ply}, {"text", text}});
    if (leadsMove) comments.back()["before"] = true;
  }
  Json glyphs = Json::array();
  for (const input::SnailsCase::Comment& glyph : game.glyphs) {
    glyphs.push_back({{"line", glyph.line}, {"ply", glyph.ply}, {"text", glyph.text}});
  }
  Json tags = Json::array();
  for (const auto& [name, value] : game.tags) tags.push_back({{"name", name}, {"value", value}});
  return {{"from", game.from->fullFen()},
          {"moves", moves},
          {"variations", variations},
          {"comments", comments},
          {"glyphs", glyphs},
          {"tags", tags},
          {"result", game.result ? Json(*game.result) : Json()},
          {"firstNumber", game.firstNumber ? Json(*game.firstNumber) : Json()}};
}

Reply answerReadGames(const RequestBody& body, ServiceState&) {
  Json cases = Json::array();
  forEachPastedGame(
      body, [&](const input::SnailsCase& game) { cases.push_back(gameTreeJson(body, game)); });
  return Json{{"cases", std::move(cases)}};
}

}  // namespace

std::vector<Route> refereeRoutes() {
  return {{"snails/setup", {"fen"}, answerSetup},
          {"snails/game", gameKeys(), answerGame},
          {"snails/read", {"text", "from"}, answerReadGames},
          {"snails/referee", {"text", "from"}, answerReferee}};
}

}  // namespace pounce::api
