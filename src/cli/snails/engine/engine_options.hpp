// What the commands that search have in common.
#pragma once

#include <filesystem>
#include <optional>

#include "cli/command.hpp"

namespace pounce::cli {

/// The folder where `snails tables build` puts its tables, if it exists.
std::optional<std::filesystem::path> presentTablesFolder();

Option engineTablesOption();
/// `--dir`, or else the default folder, which need not exist yet.
std::filesystem::path engineTablesOf(const Arguments& arguments, const std::string& flag = "--dir");

Option engineProofOption();
/// `--proof`, or else the usual folder if a proof is built there.
std::optional<std::filesystem::path> engineProofOf(const Arguments& arguments);

}  // namespace pounce::cli
