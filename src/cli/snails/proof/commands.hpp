// The commands for the proof, and the option that they share.
#pragma once

#include <filesystem>

#include "cli/command.hpp"
#include "pounce/proof.hpp"

namespace pounce::cli {

Command openingCommand();
Command proofBuildCommand();
Command proofVerifyCommand();
Command proofProbeCommand();

Option proofFolderOption();
std::filesystem::path proofFolderOf(const Arguments& arguments);

/// The options of `proof build`, with callbacks that print its progress.
snails::ProofOptions proofOptionsOf(const Arguments& arguments);

}  // namespace pounce::cli
