#include "snails/tables/verify.hpp"

#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/snails/tables/commands.hpp"
#include "pounce/errors.hpp"
#include "report/tables/statistics.hpp"

namespace pounce::cli {
namespace {

snails::tables::Sampling samplingOf(const Arguments& arguments) {
  snails::tables::Sampling sampling{.all = checksAll(arguments)};
  sampling.positions = arguments.count("--samples").value_or(sampling.positions);
  sampling.seed = arguments.count("--seed").value_or(sampling.seed);
  return sampling;
}

std::vector<report::Verification> tablesToVerify(const Arguments& arguments,
                                                 const snails::tables::TableSet& set) {
  using namespace snails::tables;
  const std::string folder = printable(set.folder().string());
  const std::vector<snails::Material> named = endingsOf(arguments);
  std::vector<report::Verification> tables;
  for (const snails::Material asked :
       named.empty() ? snails::endingsUpTo(snails::mostPiecesInGame) : named) {
    const snails::Material ending = asked.stored();
    if (set.has(ending)) tables.push_back({ending, false});
    if (set.hasResults(ending)) tables.push_back({ending, true});
    if (!named.empty() && !set.has(ending) && !set.hasResults(ending)) {
      throw InputError(folder + " holds no table of " + ending.name());
    }
  }
  if (tables.empty()) throw InputError(folder + " holds no tables");
  return tables;
}

ExitCode runTablesVerify(const Arguments& arguments) {
  const snails::tables::Sampling sampling = samplingOf(arguments);
  const Budget budget = budgetOf(arguments);
  snails::tables::TableSet set(tableFolderOf(arguments));
  std::string firstDamage;
  for (report::Verification table : tablesToVerify(arguments, set)) {
    try {
      table.checked = table.resultsOnly ? verifyResultTable(set, table.material, sampling, budget)
                                        : verifyTable(set, table.material, sampling, budget);
    } catch (const DamagedFileError& error) {
      table.damage = error.what();
    }
    if (firstDamage.empty()) firstDamage = table.damage;
    printLine(arguments.has("--json") ? report::verificationJson(table).dump()
                                      : report::verificationText(table));
    flushOutput();
  }
  if (!firstDamage.empty()) throw DamagedFileError(firstDamage);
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
