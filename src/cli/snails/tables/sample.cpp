#include "pounce/sample.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <random>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/snails/tables/commands.hpp"
#include "report/tables/verdicts.hpp"

namespace pounce::cli {
namespace {

ExitCode runTablesSample(const Arguments& arguments) {
  const std::uint64_t count = arguments.count("--count").value_or(10);
  const std::optional<std::uint64_t> givenSeed = arguments.count("--seed");
  const std::uint64_t seed = givenSeed ? *givenSeed : std::random_device()();
  const Budget budget = budgetOf(arguments);
  const bool json = arguments.has("--json");
  snails::TableSampler sampler(arguments.text("MATERIAL").value(), seed, tableFolderOf(arguments));
  for (std::uint64_t drawn = 0; drawn < count; ++drawn) {
    snails::Sample sample = sampler.next(budget);
    if (!givenSeed && drawn == 0) note(fmt::format("--seed {} repeats this run", seed));
    const snails::ProbeResult result{.verdict = sample.verdict, .moves = std::move(sample.moves)};
    printLine(json ? report::probeJson(sample.position, result).dump()
                   : sample.position.fen() + '\t' + report::probeText(result));
  }
  return ExitCode::answered;
}

}  // namespace

Command tablesSampleCommand() {
  return {.path = "snails tables sample",
          .summary = "Draw random positions of an ending, with their results and best moves",
          .details =
              "Every legal position is equally likely, with either side to move, and may come "
              "more than once. Each line is a FEN, a tab, and what \"probe\" says of it. A "
              "missing ending of up to five pieces is built on the spot.",
          .example = "pounce snails tables sample SCCvS --count 5 --seed 1",
          .options = {{.name = "MATERIAL", .help = "An ending, such as SCCvSR", .required = true},
                      {"--count", "N", "Positions to draw (default: 10)"},
                      {"--seed", "N", "Chooses them (default: a new one, which is shown)"},
                      tableFolderOption(),
                      threadsOption(),
                      memoryOption(),
                      jsonOption()},
          .run = runTablesSample};
}

}  // namespace pounce::cli
