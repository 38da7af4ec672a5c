// What the program says about its commands.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"

namespace pounce::cli {

/// "pounce maze solve [FILE] [OPTIONS]"
std::string usageOf(const Command& command);
/// "--depth N", "--stay, --no-stay"
std::string labelOf(const Option& option);
/// "--stay" and "--no-stay"; nothing for a positional argument.
std::vector<std::string> flagsOf(const Option& option);

std::string commandHelp(const Command& command);
/// The commands under a group, or all of them if its path is empty.
std::string groupHelp(const std::string& path);

/// The candidate that `typed` is most likely a misspelling of, or an empty string.
std::string closestTo(std::string_view typed, const std::vector<std::string>& candidates);

}  // namespace pounce::cli
