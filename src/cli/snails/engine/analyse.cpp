#include <nlohmann/json.hpp>
#include <utility>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/snails/engine/commands.hpp"
#include "cli/snails/engine/engine_options.hpp"
#include "cli/snails/games.hpp"
#include "process/interrupt.hpp"
#include "report/engine/analysis.hpp"

namespace pounce::cli {
namespace {

snails::SearchLimits analysisLimitsOf(const Arguments& arguments) {
  snails::SearchLimits limits{
      .depth = arguments.integer("--depth", 1, 1000),
      .lines = arguments.integer("--lines", 1, snails::MoveList::capacity).value_or(1)};
  const std::optional<int> time = arguments.integer("--time", 0, 2'000'000'000);
  if (time || !limits.depth) limits.time = std::chrono::milliseconds(time.value_or(1000));
  limits.onDepth = [](const snails::Analysis& analysis) {
    showProgress({"Depth", static_cast<std::uint64_t>(analysis.depth), 0});
  };
  return limits;
}

/// After Ctrl-C it prints what it has found, and the program then ends.
void printAnalysis(snails::Engine& engine, const snails::Game& game, snails::SearchLimits limits,
                   bool json) {
  const process::InterruptGuard guard;
  const process::InterruptWatch watch;
  limits.stop = watch.token();
  const snails::Analysis analysis =
      engine.analyse(game, limits, {.stop = watch.token(), .onProgress = showProgress});
  print(json ? report::analysisJson(game, analysis).dump() + '\n'
             : report::analysisText(game, analysis));
  flushOutput();
}

ExitCode runAnalyse(const Arguments& arguments) {
  const snails::SearchLimits limits = analysisLimitsOf(arguments);

  const bool json = arguments.has("--json");
  snails::EngineOptions options{.tables = engineTablesOf(arguments),
                                .proof = engineProofOf(arguments)};
  options.threads = arguments.integer("--threads", 1, 1024).value_or(options.threads);
  if (const std::optional<int> hash = arguments.integer("--hash", 1, 1 << 20)) {
    options.hashMegabytes = *hash;
  }
  snails::Engine engine(options);
  bool used = false;
  forEachGame(arguments, WithoutFile::usePiped, [&](const snails::Game& game) {
    if (std::exchange(used, true)) engine.clear();
    printAnalysis(engine, game, limits, json);
  });
  return ExitCode::answered;
}

}  // namespace

Command analyseCommand() {
  return {.path = "snails analyse",
          .summary = "Find the best moves in a position",
          .details =
              "Scores are for the side to move, in rabbits, and mates are counted in the winner's "
              "moves. What the rules, the tables and the proof know comes before the search's "
              "opinion. A missing ending of up to five pieces is built on the spot. Ctrl-C prints "
              "what has been found so far.",
          .example = "pounce snails analyse --lines 3 --time 200",
          .options = {{"FILE", "", "Positions, or games to analyse the end of (-: standard input)"},
                      fromOption(),
                      {"--time", "MS", "Time to search (default: 1000, or no limit with --depth)"},
                      {"--depth", "N", "Plies to search"},
                      {"--lines", "N", "Best moves to show (default: 1)"},
                      {"--threads", "N", "Threads to use (default: 1)"},
                      {"--hash", "MIB", "Size of the hash table (default: 16)"},
                      engineTablesOption(),
                      engineProofOption(),
                      jsonOption()},
          .run = runAnalyse};
}

}  // namespace pounce::cli
