#include "report/maze/results.hpp"

#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>

#include "report/maze/reasons.hpp"

namespace pounce::report {

using namespace maze;

namespace {

Json cellsJson(const std::vector<Cell>& cells) {
  Json json = Json::array();
  for (const Cell cell : cells) json.push_back(cellJson(cell));
  return json;
}

Json turnsJson(std::optional<int> turns) { return turns ? Json(*turns) : Json(); }

void addLine(Json& json, const Line& line, std::string_view reason) {
  json["turns"] = turnsJson(line.turns);
  json["ending"] = keyOf(line.ending);
  json["reason"] = reason;
  json["line"] = cellsJson(line.cells);
  json["cut"] = line.cut;
}

}  // namespace

std::string_view keyOf(Ending ending) {
  constexpr std::array<std::string_view, 5> keys{"mouseEats", "catEats", "capture", "turnLimit",
                                                 "endless"};
  return keys[static_cast<std::size_t>(ending)];
}

Json cellJson(Cell cell) { return {cell.row, cell.column}; }

Json verdictJson(const Verdict& verdict) {
  return {{"winner", nameOf(verdict.winner)}, {"turns", turnsJson(verdict.turns)}};
}

std::string lineText(Preset preset, const Line& line) {
  return fmt::format("{} turns={} line={}{}", answerOf(preset, line.winner),
                     turnsJson(line.turns).dump(), cellsJson(line.cells).dump(),
                     line.cut ? " cut" : "");
}

Json winnerJson(Preset preset, Winner winner) {
  return {{"answer", answerOf(preset, winner)}, {"winner", nameOf(winner)}};
}

Json solutionJson(const Puzzle& puzzle, Preset preset, const Solution& solution) {
  const auto [winner, effect] = solution;
  Json json = winnerJson(preset, winner);
  if (effect == LimitEffect::none) return json;
  const Animal stopped = effect == LimitEffect::stopsTheCat ? Animal::cat : Animal::mouse;
  json["defaultLimit"] = {
      {"turns", turnsJson(puzzle.rules.turnLimit)},
      {"winnerWithout", effect == LimitEffect::unknown ? Json() : Json(nameOf(stopped))}};
  return json;
}

std::string winnerJsonText(Preset preset, Winner winner) {
  // Building a JSON object takes about as long as solving a small grid.
  const auto textsOf = [](Preset asked) {
    return std::array{winnerJson(asked, Winner::mouse).dump(),
                      winnerJson(asked, Winner::cat).dump(),
                      winnerJson(asked, Winner::draw).dump()};
  };
  static const std::array texts{textsOf(Preset::classic), textsOf(Preset::chase)};
  return texts[static_cast<std::size_t>(preset)][static_cast<std::size_t>(winner)];
}

Json perfectGameJson(const Puzzle& puzzle, Preset preset, const PerfectGame& game) {
  Json json = winnerJson(preset, game.line.winner);
  addLine(json, game.line, explainPerfectGame(puzzle, game));
  if (game.withoutLimit) json["withoutLimit"] = verdictJson(*game.withoutLimit);
  return json;
}

Json tallyJson(const Tally& tally, std::uint64_t seed) {
  return {{"mouse", tally.mouse},
          {"cat", tally.cat},
          {"draw", tally.draw},
          {"games", tally.mouse + tally.cat + tally.draw},
          {"seed", seed}};
}

Json randomGameJson(const Puzzle& puzzle, Preset preset, const Line& line, std::uint64_t seed) {
  const auto count = [&](Winner winner) { return line.winner == winner ? 1U : 0U; };
  Json json = tallyJson({count(Winner::mouse), count(Winner::cat), count(Winner::draw)}, seed);
  json.update(winnerJson(preset, line.winner));
  addLine(json, line, explainEnding(puzzle, line));
  return json;
}

Json oddsJson(const Odds& odds) {
  const auto rounded = [](double chance) { return Json::parse(chanceText(chance)); };
  return {{"mouse", rounded(odds.mouse)}, {"cat", rounded(odds.cat)}, {"draw", rounded(odds.draw)}};
}

Json startsJson(Animal varied, const Tally& tally) {
  return {
      {"starts", nameOf(varied)}, {"mouse", tally.mouse}, {"cat", tally.cat}, {"draw", tally.draw}};
}

void addLimitShare(Json& json, const Rules& rules, const LimitShare& share) {
  const std::optional<std::string> summary = describeLimitShare(rules, share);
  if (!summary) return;
  json["defaultLimit"] = {{"turns", turnsJson(rules.turnLimit)},
                          {"decided", share.decided},
                          {"inDoubt", share.inDoubt},
                          {"summary", *summary}};
}

std::string chanceText(double chance) { return fmt::format("{:.12g}", chance); }

}  // namespace pounce::report
