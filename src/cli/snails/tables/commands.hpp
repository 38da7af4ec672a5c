// The commands for the endgame tables, and the options that they share.
#pragma once

#include <filesystem>
#include <vector>

#include "cli/command.hpp"
#include "pounce/tables.hpp"

namespace pounce::cli {

Command tablesBuildCommand();
Command tablesProbeCommand();
Command tablesSampleCommand();
Command tablesStatsCommand();
Command tablesVerifyCommand();

Option tableFolderOption();
/// Throws `InputError` if `--dir` names something that is not a folder.
std::filesystem::path tableFolderOf(const Arguments& arguments);

/// These two read the arguments of `tables build`. The options' callbacks print its progress.
std::vector<std::string> endingsToBuild(const Arguments& arguments);
snails::BuildOptions buildOptionsOf(const Arguments& arguments, int processes = 1);

}  // namespace pounce::cli
