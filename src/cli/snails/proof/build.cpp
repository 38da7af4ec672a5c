#include <nlohmann/json.hpp>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/snails/proof/commands.hpp"
#include "report/proof/proof.hpp"

namespace pounce::cli {
namespace {

snails::proof::PlacementList placementsOf(const Arguments& arguments,
                                          const snails::Position& start) {
  using snails::proof::PlacementList;
  const std::optional<std::string> name = arguments.text("--placements");
  if (!name) return PlacementList::shipped();
  if (*name == "all") return PlacementList::complete(snails::proof::phasesOf(start));
  return PlacementList::read(*name);
}

ExitCode runProofBuild(const Arguments& arguments) {
  const std::filesystem::path folder = proofFolderOf(arguments);
  const snails::Position start = positionOf(arguments).value_or(snails::Position::start());
  const snails::proof::ProofBuild build(folder, start, placementsOf(arguments, start),
                                        budgetOf(arguments));
  if (build.cost().phases > 0) note(report::proofCostText(build.cost(), folder));
  const bool json = arguments.has("--json");
  const snails::proof::ProofResult result =
      build.run([&](const snails::proof::FinishedPhase& phase) {
        if (phase.rows == 0) return;
        printLine(json ? report::phaseJson(phase).dump() : report::phaseText(phase));
        flushOutput();
      });
  printLine(json ? report::proofResultJson(start, result).dump()
                 : report::proofResultText(start, result));
  return result.claim.isDraw() ? ExitCode::answered : ExitCode::checkFailed;
}

}  // namespace

Command proofBuildCommand() {
  return {
      .path = "snails proof build",
      .summary = "Prove that the start is a draw",
      .details =
          "Computes the positions in which a side that keeps to a list of placements never "
          "loses, and reads the value of the start from them. The last line is \"draw\", or "
          "\"not proved\" with exit code 1. It predicts memory, disk and time first, and a "
          "build that was stopped goes on from what it had saved.",
      .example =
          "pounce snails proof build --from '3s2c/7/7/7/7/7/C2S3 w' --placements all --dir small",
      .options = {proofFolderOption(),
                  fromOption(),
                  {"--placements", "FILE", "Another list than the built-in one, or \"all\""},
                  threadsOption(),
                  memoryOption(),
                  jsonOption()},
      .run = runProofBuild};
}

}  // namespace pounce::cli
