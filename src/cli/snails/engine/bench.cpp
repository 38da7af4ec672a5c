#include "snails/uci/bench.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/snails/engine/commands.hpp"
#include "json/json.hpp"
#include "snails/uci/output.hpp"

namespace pounce::cli {
namespace {

ExitCode runSearchBench(const Arguments& arguments) {
  const int depth = arguments.integer("--depth", 1, 64).value_or(snails::defaultBenchDepth);
  const auto [nodes, time] = snails::runBench(depth);
  const std::uint64_t speed = snails::uci::nodesPerSecond(nodes, time);
  const Json json{
      {"depth", depth}, {"nodes", nodes}, {"timeMs", time.count()}, {"nodesPerSecond", speed}};
  printLine(arguments.has("--json") ? json.dump() : fmt::format("{} nodes {} nps", nodes, speed));
  return ExitCode::answered;
}

}  // namespace

Command benchCommand() {
  return {.path = "snails bench",
          .summary = "Time the engine on fixed positions",
          .details =
              "It searches to a fixed depth on one thread, so the count of nodes is the same on "
              "every run, and changes only when the search or the evaluation does.",
          .example = "pounce snails bench --depth 8",
          .options = {{"--depth", "N",
                       fmt::format("Plies to search (default: {})", snails::defaultBenchDepth)},
                      jsonOption()},
          .run = runSearchBench};
}

}  // namespace pounce::cli
