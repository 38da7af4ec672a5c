#include <nlohmann/json.hpp>

#include "cli/options.hpp"
#include "cli/output.hpp"
#include "cli/snails/proof/commands.hpp"
#include "pounce/errors.hpp"
#include "pounce/proof.hpp"
#include "report/proof/proof.hpp"

namespace pounce::cli {
namespace {

constexpr std::uint64_t defaultProofSamples = 20'000;

ExitCode runProofVerify(const Arguments& arguments) {
  std::optional<std::uint64_t> samples;
  if (!checksAll(arguments))
    samples = arguments.count("--samples", 1).value_or(defaultProofSamples);
  const std::filesystem::path folder = proofFolderOf(arguments);
  if (!snails::Proof::isBuilt(folder)) throw InputError(snails::proof::whyNoProof(folder));
  const snails::verifier::Verification verification = snails::verifier::verifyProof(
      folder, samples, arguments.count("--seed").value_or(1), budgetOf(arguments));
  printLine(arguments.has("--json") ? report::proofCheckJson(verification).dump()
                                    : report::proofCheckText(verification));
  return verification.fault ? ExitCode::checkFailed : ExitCode::answered;
}

}  // namespace

Command proofVerifyCommand() {
  return {
      .path = "snails proof verify",
      .summary = "Check a proof with code that shares only the rules with its builder",
      .details =
          "Checks every checksum, that the start is covered for both sides, and that every "
          "attacking move from a covered position has a covered answer, so that none mates.",
      .example =
          "pounce snails proof build --from '3s2c/7/7/7/7/7/C2S3 w' --placements all --dir small\n"
          "pounce snails proof verify --dir small --all",
      .options = {proofFolderOption(),
                  {"--all", "", "Check every covered position, not a sample"},
                  {"--samples", "N", "Positions to check (default: 20000)"},
                  {"--seed", "N", "Chooses the sample (default: 1)"},
                  threadsOption(),
                  memoryOption(),
                  jsonOption()},
      .run = runProofVerify};
}

}  // namespace pounce::cli
