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

/// A folder with no proof is reported as a bad argument, and not as a failed check.
void requireBuilt(const std::filesystem::path& folder) try {
  // Opening it gives the message that says how to build one.
  if (!snails::Proof::isBuilt(folder)) snails::Proof(folder).checkFiles();
} catch (const ResourceError& error) {
  throw InputError(error.what());
}

ExitCode runProofVerify(const Arguments& arguments) {
  std::optional<std::uint64_t> samples;
  if (!checksAll(arguments))
    samples = arguments.count("--samples", 1).value_or(defaultProofSamples);
  const std::filesystem::path folder = proofFolderOf(arguments);
  requireBuilt(folder);
  const snails::ProofCheck verification = snails::verifyProof(
      folder, {samples, arguments.count("--seed").value_or(1), budgetOf(arguments)});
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
