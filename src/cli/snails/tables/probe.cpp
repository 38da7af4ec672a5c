#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <set>

#include "base/text.hpp"
#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/snails/games.hpp"
#include "cli/snails/tables/commands.hpp"
#include "pounce/errors.hpp"
#include "report/tables/verdicts.hpp"

namespace pounce::cli {
namespace {

std::string renderProbe(const snails::Position& position, const snails::ProbeResult& result,
                        Format format) {
  if (format == Format::json) return report::probeJson(position, result).dump();
  if (format == Format::explain) return report::explainProbe(position, result, useColour());
  return report::probeText(result);
}

/// A warning about how the verdict could mislead in this game, or nothing. A table knows nothing of
/// the game's history.
std::string_view limitOf(const snails::Game& game, const snails::Verdict& verdict) {
  if (verdict.result == snails::Result::draw) return {};
  if (!verdict.plies) {
    return "a result table's best moves keep the result, but may go round in circles; \"snails "
           "analyse\" makes progress";
  }
  const bool mayBeTooLate =
      game.position().pliesSinceCapture() + *verdict.plies > snails::Game::quietPlyLimit;
  if (*verdict.plies == 0 || (!mayBeTooLate && game.outcome() == snails::Outcome::ongoing))
    return {};
  return "a table ignores repetition and the 200-ply rule, which may draw this game; \"snails "
         "analyse\" counts them";
}

ExitCode runTablesProbe(const Arguments& arguments) {
  const Format format = formatOf(arguments);
  const Budget budget = budgetOf(arguments);
  const snails::Tables tables(tableFolderOf(arguments));

  std::uint64_t uncovered = 0;
  std::string first;
  std::set<std::string_view> stated{""};
  forEachGame(arguments, WithoutFile::useFrom, [&](const snails::Game& game) {
    const snails::Position& position = game.position();
    const snails::ProbeResult result = tables.lookUp(position, budget);
    printLine(renderProbe(position, result, format));
    const std::string_view limit = result.verdict ? limitOf(game, *result.verdict) : "";
    if (stated.insert(limit).second) note(fmt::format("{}: {}", position.fen(), limit));
    if (!result.verdict && uncovered++ == 0) first = position.fen() + ": " + result.reason;
  });
  if (uncovered == 0) return ExitCode::answered;
  throw ResourceError(uncovered == 1 ? "no table covers " + first
                                     : fmt::format("no table covers {} positions; the first is {}",
                                                   grouped(uncovered), first));
}

}  // namespace

Command tablesProbeCommand() {
  return {.path = "snails tables probe",
          .summary = "Give the result of perfect play, and the best moves",
          .details =
              "The verdict is for the side to move. A missing ending of up to five pieces "
              "is built on the spot. A position that no table covers gets the reason "
              "instead; the others are still answered, and the exit code is 3.",
          .example = "echo '7/7/3s3/7/7/7/CS2C2 w' | pounce snails tables probe",
          .options = {fileOption("Positions, a FEN a line, or games"), fromOption(),
                      tableFolderOption(), threadsOption(), memoryOption(), jsonOption(),
                      explainOption("Show the board and every move's verdict")},
          .run = runTablesProbe};
}

}  // namespace pounce::cli
