#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace pounce::cli {

/// Reads the words after a command's name. Returns nothing if they ask for help, and throws
/// `InputError` if they are wrong.
std::optional<Arguments> parseArguments(const Command& command, std::vector<std::string> words);

}  // namespace pounce::cli
