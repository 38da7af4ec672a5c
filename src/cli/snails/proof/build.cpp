#include <nlohmann/json.hpp>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/snails/proof/commands.hpp"
#include "report/proof/proof.hpp"

namespace pounce::cli {
namespace {

ExitCode runProofBuild(const Arguments& arguments) {
  return snails::buildProof(proofOptionsOf(arguments)) ? ExitCode::answered : ExitCode::checkFailed;
}

}  // namespace

snails::ProofOptions proofOptionsOf(const Arguments& arguments) {
  snails::ProofOptions options{.folder = proofFolderOf(arguments),
                               .start = positionOf(arguments).value_or(snails::Position::start()),
                               .allPlacements = arguments.text("--placements") == "all",
                               .budget = budgetOf(arguments),
                               .placements = arguments.text("--placements")};
  const bool json = arguments.has("--json");
  options.onStart = [folder = options.folder](const snails::BuildCost& cost) {
    if (cost.tables > 0) note(report::proofCostText(cost, folder));
  };
  options.onPhase = [json](const snails::FinishedPhase& phase) {
    if (phase.rows == 0) return;
    printLine(json ? report::phaseJson(phase).dump() : report::phaseText(phase));
    flushOutput();
  };
  options.onEnd = [json, start = options.start](const snails::ProofResult& result) {
    printLine(json ? report::proofResultJson(start, result).dump()
                   : report::proofResultText(start, result));
  };
  return options;
}

Command proofBuildCommand() {
  return {
      .path = "snails proof build",
      .summary = "Prove that the start is a draw",
      .details =
          "Computes the positions in which a side that keeps to a list of placements never "
          "loses, and reads the value of the start from them. The last line is \"draw\", or "
          "\"not proved\" with exit code 1. It predicts memory, disk and time first. What "
          "--memory cannot hold is built on disk, and a "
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
