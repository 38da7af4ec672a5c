#include <nlohmann/json.hpp>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/snails/proof/commands.hpp"
#include "report/proof/standing.hpp"

namespace pounce::cli {
namespace {

ExitCode runOpening(const Arguments& arguments) {
  const snails::Opening opening = snails::opening();
  if (!arguments.has("--json")) {
    print(report::openingText(opening));
    return ExitCode::answered;
  }
  const Json whole = report::openingJson(opening);
  for (Json move : whole["moves"]) {
    move["proof"] = whole["proof"];
    printLine(move.dump());
  }
  return ExitCode::answered;
}

}  // namespace

Command openingCommand() {
  return {.path = "snails opening",
          .summary = "Give the proved value of each first move",
          .details =
              "The values are for Red. They were read from the proof and are built in, so nothing "
              "has to be built. \"not proved\" says nothing about a move.",
          .example = "pounce snails opening",
          .options = {jsonOption()},
          .run = runOpening};
}

}  // namespace pounce::cli
