#include "report/engine/match.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "report/engine/saved_game.hpp"
#include "report/snails/rulings.hpp"

namespace pounce::report {
namespace {

using namespace snails::match;
using snails::Elo;
using snails::estimateElo;
using snails::Pentanomial;
using snails::Sprt;

/// These tables are indexed by enumerations, so their order matters.
constexpr std::array<std::string_view, 2> engineKeys{"first", "second"};
constexpr std::array<std::string_view, allForfeitReasons.size()> forfeitKeys{
    "time", "hang", "crash", "illegalMove"};
constexpr std::array<std::string_view, allForfeitReasons.size()> forfeitPhrases{
    "on time", "by hanging", "by crashing", "by an illegal move"};
constexpr std::array<std::string_view, 3> decisionKeys{"undecided", "failed", "passed"};

std::string_view decisionKey(const Sprt& test, const Pentanomial& pairs) {
  return decisionKeys[static_cast<std::size_t>(test.decision(pairs))];
}

double scoreOf(const Standings& standings) {
  return (standings.engines[0].wins + standings.draws / 2.0) / standings.games();
}

double millisecondsPerMove(const TimeUsage& timeUsage) {
  return std::chrono::duration<double, std::milli>(timeUsage.time).count() /
         std::max(timeUsage.moves, 1);
}

/// JSON has no infinity, so that becomes null.
Json rounded(double number) {
  return std::isfinite(number) ? Json(std::round(number * 100) / 100) : Json();
}

std::string eloText(const Elo& elo) {
  if (std::isinf(elo.high)) return fmt::format("above {:+.0f}", elo.low);
  if (std::isinf(elo.low)) return fmt::format("below {:+.0f}", elo.high);
  return fmt::format("{:+.0f} +/- {:.0f} ({:+.0f} to {:+.0f})", elo.value, (elo.high - elo.low) / 2,
                     elo.low, elo.high);
}

std::string engineText(const Standings::Entry& engine) {
  std::vector<std::string> forfeits;
  for (std::size_t reason = 0; reason < allForfeitReasons.size(); ++reason) {
    const int count = engine.forfeits[reason];
    if (count > 0) forfeits.push_back(fmt::format("{} {}", count, forfeitPhrases[reason]));
  }
  return fmt::format("{}; {:.1f} ms a move; {}", engine.name, millisecondsPerMove(engine.timeUsage),
                     forfeits.empty() ? "no forfeits" : "forfeited " + listed(forfeits));
}

Json engineJson(const Standings::Entry& engine) {
  Json forfeits;
  for (std::size_t reason = 0; reason < allForfeitReasons.size(); ++reason) {
    forfeits[std::string(forfeitKeys[reason])] = engine.forfeits[reason];
  }
  return {{"name", engine.name},
          {"msPerMove", rounded(millisecondsPerMove(engine.timeUsage))},
          {"forfeits", std::move(forfeits)}};
}

}  // namespace

std::string matchGameJsonText(const GameRecord& record) {
  const std::optional<std::size_t> winner = record.winner();
  Json json = savedGameJson(record.game);
  json["number"] = record.number;
  json["red"] = engineKeys[record.red];
  json["winner"] = winner ? engineKeys[*winner] : "draw";
  json["ending"] = record.forfeit ? forfeitKeys[static_cast<std::size_t>(record.forfeit->reason)]
                                  : keyOf(record.game.outcome());
  json["engines"] = record.names;
  return json.dump();
}

std::string forfeitText(const GameRecord& record) {
  const auto& [engine, reason, details] = record.forfeit.value();
  return fmt::format("game {}: the {} engine forfeits {}: it {}", record.number, engineKeys[engine],
                     forfeitPhrases[static_cast<std::size_t>(reason)], details);
}

std::string standingsLine(const Standings& standings, const OptionalTest& test) {
  std::string line = fmt::format("{} games: +{} ={} -{}, Elo {}", standings.games(),
                                 standings.engines[0].wins, standings.draws,
                                 standings.engines[1].wins, eloText(estimateElo(standings.pairs)));
  if (test) line += fmt::format(", LLR {:+.2f}", test->logLikelihoodRatio(standings.pairs));
  return line;
}

std::string standingsText(const Standings& standings, const OptionalTest& test) {
  std::string text;
  const auto row = [&](std::string_view label, const std::string& value) {
    text += fmt::format("{:<8}{}\n", label, value);
  };
  row("First", engineText(standings.engines[0]));
  row("Second", engineText(standings.engines[1]));
  row("Games", fmt::format("{}: the first won {}, drew {} and lost {}, which is {:.1f}%",
                           standings.games(), standings.engines[0].wins, standings.draws,
                           standings.engines[1].wins, 100 * scoreOf(standings)));
  row("Pairs",
      fmt::format("{} gave it 0, 0.5, 1, 1.5 and 2 points", fmt::join(standings.pairs, ", ")));
  if (standings.repeatedPairs > 0) {
    row("Repeats", counted(standings.repeatedPairs, "more pair") +
                       " repeated an earlier game, and Elo is estimated from the others");
  }
  row("Elo", eloText(estimateElo(standings.pairs)) + " with 95% confidence");
  if (test) {
    row("SPRT",
        fmt::format("{}: LLR {:+.2f} of +/- {:.2f} for {:+g} Elo against {:+g}",
                    decisionKey(*test, standings.pairs), test->logLikelihoodRatio(standings.pairs),
                    Sprt::bound, test->high, test->low));
  }
  return text;
}

std::string standingsJsonText(const Standings& standings, const OptionalTest& test) {
  const Elo elo = estimateElo(standings.pairs);
  Json json{{"games", standings.games()},
            {"wins", standings.engines[0].wins},
            {"draws", standings.draws},
            {"losses", standings.engines[1].wins},
            {"pairs", standings.pairs},
            {"repeatedPairs", standings.repeatedPairs},
            {"elo", rounded(elo.value)},
            {"eloLow", rounded(elo.low)},
            {"eloHigh", rounded(elo.high)},
            {"first", engineJson(standings.engines[0])},
            {"second", engineJson(standings.engines[1])}};
  if (test) {
    json["sprt"] = {{"llr", rounded(test->logLikelihoodRatio(standings.pairs))},
                    {"verdict", decisionKey(*test, standings.pairs)}};
  }
  return json.dump();
}

}  // namespace pounce::report
