#include "cli/snails/engine/match_options.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "cli/options.hpp"
#include "pounce/errors.hpp"
#include "process/desktop.hpp"
#include "process/launch.hpp"
#include "snails/uci/options.hpp"

namespace pounce::cli {
namespace {

namespace match = snails::match;

constexpr int mostMatchGames = 1'000'000;

match::EngineOption engineOptionOf(const std::string& flag, const std::string& text) {
  const std::size_t equals = text.find('=');
  if (text.empty() || equals == 0 || text.find_first_of("\r\n") != std::string::npos) {
    throw InputError(
        fmt::format("{} is {}, and must be NAME=VALUE on one line", flag, quote(text)));
  }
  if (equals == std::string::npos) return {text};
  return {text.substr(0, equals), text.substr(equals + 1)};
}

/// Throws if the options for tables or the proof are bad. An engine ignores a bad value such as
/// Perfect=yes, and plays on without tables that it cannot find, so the match would measure the
/// wrong thing.
void requireTablesAndProof(const std::vector<match::EngineOption>& given) {
  snails::uci::UciOptions options;
  for (const auto& [name, value] : given) {
    const std::string key = snails::uci::lowerCase(name);
    if (key != "perfect" && key != "proofpath" && key != "tablespath") continue;
    const std::string words = fmt::format("name {} value {}", name, value.value_or(""));
    options.set(snails::uci::Tokens(words));
  }
  std::optional<std::filesystem::path> tables;
  if (!options.tablesPath.empty()) tables = options.tablesPath;
  const snails::Engine trial({.hashMegabytes = 1, .tables = tables, .proof = options.proof()});
}

match::EngineConfig engineConfigOf(const Arguments& arguments, const std::string& flag) {
  match::EngineConfig config;
  try {
    const std::optional<std::string> command = arguments.text(flag);
    config.command = command ? process::splitCommand(*command)
                             : std::vector<std::string>{process::ownProgram(), "uci"};
  } catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", flag, error.what()));
  }
  for (const std::string& optionFlag : {std::string("--option"), flag + "-option"}) {
    for (const std::string& text : arguments.list(optionFlag)) {
      config.options.push_back(engineOptionOf(optionFlag, text));
    }
  }
  if (!arguments.has(flag)) requireTablesAndProof(config.options);
  return config;
}

match::TimeControl timeControlOf(const Arguments& arguments) {
  if (arguments.has("--time") + arguments.has("--clock") + arguments.has("--nodes") > 1) {
    throw InputError("give only one of --time, --clock and --nodes");
  }
  if (!arguments.has("--clock") && (arguments.has("--increment") || arguments.has("--moves"))) {
    throw InputError("--increment and --moves need --clock");
  }
  const auto duration = [&](const std::string& flag, int least) {
    return match::Milliseconds(arguments.integer(flag, least, 100'000'000).value_or(0));
  };
  match::TimeControl timeControl;
  if (arguments.has("--time")) timeControl.limit = match::FixedTime{duration("--time", 1)};
  if (const std::optional<int> nodes = arguments.integer("--nodes", 1, 2'000'000'000)) {
    timeControl.limit = match::FixedNodes{static_cast<std::uint64_t>(*nodes)};
  }
  if (arguments.has("--clock")) {
    timeControl.limit = match::GameClock{duration("--clock", 1), duration("--increment", 0),
                                         arguments.integer("--moves", 1, 1000).value_or(0)};
  }
  if (arguments.has("--margin")) timeControl.margin = duration("--margin", 0);
  return timeControl;
}

}  // namespace

std::vector<Option> matchOptions() {
  const auto repeated = [](std::string name, std::string help) {
    return Option{std::move(name), "NAME=VALUE", std::move(help), false, true};
  };
  return {
      {"--first", "COMMAND", "The first engine (default: this program)"},
      {"--second", "COMMAND", "Its opponent (default: this program)"},
      repeated("--option", "Set a UCI option of both engines"),
      repeated("--first-option", "Then set one of the first, in the order given"),
      repeated("--second-option", "The same for the second"),
      {"--games", "N", "An even number (default: 100, or until --sprt decides)"},
      {"--time", "MS", "Time for each move (default: 100)"},
      {"--nodes", "N", "Nodes for each move instead"},
      {"--clock", "MS", "Time for each side's whole game instead"},
      {"--increment", "MS", "Added to the clock after each move"},
      {"--moves", "N", "Add the clock's time again after every N moves"},
      {"--odds", "N", "Give the second engine N times the time or nodes"},
      {"--margin", "MS", "How late a move may be (default: 250)"},
      {"--sprt", "LOW,HIGH", "Stop once the first's lead proves to be LOW or HIGH Elo"},
      {"--seed", "N", "Chooses the openings (default: 1)"},
      {"--random-moves", "N", "Play from the start, with only the second's first N moves random"},
      {"--concurrency", "N", "Games to play at once (default: 1)"},
      {"--save", "FILE", "Add the games to this file, one a line"},
      jsonOption()};
}

match::MatchConfig matchConfigOf(const Arguments& arguments) {
  match::MatchConfig config{
      .engines = {engineConfigOf(arguments, "--first"), engineConfigOf(arguments, "--second")},
      .timeControl = timeControlOf(arguments)};
  const int games = arguments.integer("--games", 2, mostMatchGames)
                        .value_or(arguments.has("--sprt") ? mostMatchGames : 2 * config.pairs);
  if (games % 2 != 0) {
    throw InputError(
        fmt::format("--games is {}, and must be even: each opening is played twice", games));
  }
  config.pairs = games / 2;
  config.seed = arguments.count("--seed").value_or(config.seed);
  config.randomMoves = arguments.integer("--random-moves", 0, 100);
  config.odds = arguments.integer("--odds", 1, 1000).value_or(config.odds);
  config.concurrency = arguments.integer("--concurrency", 1, 256).value_or(config.concurrency);
  return config;
}

std::optional<snails::Sprt> sprtOf(const Arguments& arguments) {
  const std::optional<std::string> text = arguments.text("--sprt");
  if (!text) return {};
  std::vector<double> bounds;
  for (const std::string_view part : splitAt(*text, ",")) {
    const Arguments bound(Arguments::Values{{"--sprt", {std::string(part)}}});
    bounds.push_back(bound.decimal("--sprt").value());
  }
  if (bounds.size() != 2 || bounds[0] >= bounds[1] || bounds[0] < -1000 || bounds[1] > 1000) {
    throw InputError(fmt::format(
        "--sprt is {}, and must be two rising Elo figures within 1000 of 0, such as 0,10",
        quote(*text)));
  }
  return snails::Sprt{bounds[0], bounds[1]};
}

}  // namespace pounce::cli
