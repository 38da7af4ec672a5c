#include <algorithm>
#include <nlohmann/json.hpp>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/snails/tables/commands.hpp"
#include "pounce/errors.hpp"
#include "pounce/tables.hpp"
#include "report/tables/statistics.hpp"

namespace pounce::cli {
namespace {

ExitCode runTablesBuild(const Arguments& arguments) {
  const std::vector<std::string> endings = endingsToBuild(arguments);
  snails::BuildOptions options = buildOptionsOf(arguments);
  bool fits = false;
  options.onStart = [&fits, announce = options.onStart](const snails::BuildCost& cost) {
    fits = true;
    announce(cost);
  };
  try {
    snails::buildTables(endings, options);
  } catch (const ResourceError& error) {
    // An ending's name, such as "SCCvSR", has a letter for each piece and a "v".
    const auto isLarge = [](const std::string& name) {
      return std::ssize(name) - 1 > snails::Tables::mostPiecesForDistances;
    };
    if (fits || options.resultsOnly || std::ranges::none_of(endings, isLarge)) throw;
    throw ResourceError(std::string(error.what()) + "; --results-only needs far less");
  }
  return ExitCode::answered;
}

}  // namespace

std::vector<std::string> endingsToBuild(const Arguments& arguments) {
  constexpr int fewestPieces = 2;
  constexpr int mostPieces = 10;
  const std::optional<int> pieces = arguments.integer("--pieces", fewestPieces, mostPieces);
  const std::vector<std::string> named = arguments.list("MATERIAL");
  if (pieces.has_value() != named.empty()) {
    throw InputError("give either endings, such as SCCvSR, or --pieces N");
  }
  return pieces ? snails::endingNames(*pieces) : named;
}

snails::BuildOptions buildOptionsOf(const Arguments& arguments, int processes) {
  const std::filesystem::path folder = tableFolderOf(arguments);
  const auto announce = [=](const snails::BuildCost& cost) {
    if (cost.tables > 0) note(report::costText(cost, folder, processes));
  };
  const auto printTable = [json = arguments.has("--json")](const snails::FinishedTable& table) {
    printLine(json ? report::finishedJson(table).dump() : report::finishedText(table));
    flushOutput();
  };
  return {folder, budgetOf(arguments), announce, printTable, arguments.has("--results-only")};
}

Command tablesBuildCommand() {
  return {.path = "snails tables build",
          .summary = "Build endgame tables",
          .details =
              "Also builds every ending that captures lead to, and keeps the tables that "
              "are there already. It predicts memory and disk first, and refuses if either "
              "would run out. A build that was stopped goes on from its finished tables.\n\n"
              "Result tables tell who wins and not how soon. They are far quicker to build, and "
              "reach ten pieces. One that --memory cannot hold is built on disk, and a build "
              "that was stopped goes on from its last checkpoint.",
          .example = "pounce snails tables build --pieces 4",
          .options = {{.name = "MATERIAL", .help = "Endings, such as SCCvSR", .repeats = true},
                      {"--pieces", "N", "Every ending of up to N pieces, snails included"},
                      {"--results-only", "",
                       "Build result tables: win, draw or loss, with no distances"},
                      tableFolderOption(),
                      threadsOption(),
                      memoryOption(),
                      jsonOption()},
          .run = runTablesBuild};
}

}  // namespace pounce::cli
