#include <nlohmann/json.hpp>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/snails/tables/commands.hpp"
#include "pounce/errors.hpp"
#include "report/tables/statistics.hpp"

namespace pounce::cli {
namespace {

ExitCode runTablesVerify(const Arguments& arguments) {
  snails::VerifyTablesOptions options{.budget = budgetOf(arguments)};
  if (checksAll(arguments)) options.samples.reset();
  if (arguments.has("--samples")) options.samples = arguments.count("--samples");
  options.seed = arguments.count("--seed").value_or(options.seed);
  options.onTable = [json = arguments.has("--json")](const snails::VerifiedTable& table) {
    printLine(json ? report::verificationJson(table).dump() : report::verificationText(table));
    flushOutput();
  };
  const snails::Tables tables(tableFolderOf(arguments));
  for (const snails::VerifiedTable& table : tables.verify(arguments.list("MATERIAL"), options)) {
    if (!table.damage.empty()) throw DamagedFileError(table.damage);
  }
  return ExitCode::answered;
}

}  // namespace

Command tablesVerifyCommand() {
  return {.path = "snails tables verify",
          .summary = "Check the tables' checksums and values",
          .details =
              "Reads every block, recounts the statistics, and checks that a seeded sample of "
              "values follows from the values after each legal move.",
          .example = "pounce snails tables build --pieces 4 && pounce snails tables verify",
          .options = {{.name = "MATERIAL",
                       .help = "Endings to check (default: all in the folder)",
                       .repeats = true},
                      tableFolderOption(),
                      {"--all", "", "Check every value, not a sample"},
                      {"--samples", "N", "Values to check in each table (default: 10000)"},
                      {"--seed", "N", "Chooses the sample (default: 1)"},
                      threadsOption(),
                      jsonOption()},
          .run = runTablesVerify};
}

}  // namespace pounce::cli
