#include <nlohmann/json.hpp>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/snails/tables/commands.hpp"
#include "report/tables/statistics.hpp"

namespace pounce::cli {
namespace {

ExitCode runTablesStats(const Arguments& arguments) {
  const snails::Tables tables(tableFolderOf(arguments));
  const auto [red, blue] =
      tables.statistics(arguments.text("MATERIAL").value(), budgetOf(arguments));
  if (arguments.has("--json")) {
    printLine(report::statisticsJson(red).dump());
    printLine(report::statisticsJson(blue).dump());
  } else {
    print(report::statisticsText(red, blue));
  }
  return ExitCode::answered;
}

}  // namespace

Command tablesStatsCommand() {
  return {.path = "snails tables stats",
          .summary = "Count an ending's wins, draws and losses, and show its longest win",
          .details =
              "Counts are of all legal positions, with no symmetry folded. A missing ending "
              "of up to five pieces is built on the spot.",
          .example = "pounce snails tables stats SCCvS",
          .options = {{.name = "MATERIAL", .help = "An ending, such as SCCvSR", .required = true},
                      tableFolderOption(),
                      threadsOption(),
                      memoryOption(),
                      jsonOption()},
          .run = runTablesStats};
}

}  // namespace pounce::cli
