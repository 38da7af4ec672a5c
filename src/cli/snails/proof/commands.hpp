// The commands for the proof, and the option that they share.
#pragma once

#include <filesystem>

#include "cli/command.hpp"

namespace pounce::cli {

Command openingCommand();
Command proofBuildCommand();
Command proofVerifyCommand();
Command proofProbeCommand();

Option proofFolderOption();
std::filesystem::path proofFolderOf(const Arguments& arguments);

}  // namespace pounce::cli
