#include "cli/snails/proof/commands.hpp"

#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "pounce/proof.hpp"

namespace pounce::cli {

std::vector<Command> proofCommands() {
  return {openingCommand(), proofBuildCommand(), proofVerifyCommand(), proofProbeCommand()};
}

Option proofFolderOption() {
  return {"--dir", "DIR", "The proof's folder (default: pounce/proof in the XDG data folder)"};
}

std::filesystem::path proofFolderOf(const Arguments& arguments) {
  const std::optional<std::filesystem::path> folder = folderOf(arguments, "--dir");
  return folder ? *folder : snails::Proof::defaultFolder();
}

}  // namespace pounce::cli
