#pragma once

#include <string_view>

#include "cli/command.hpp"

namespace pounce::cli {

/// The whole of `main`. A `command` is taken as if it stood before the arguments.
int runProgram(int argc, char** argv, std::string_view command = {});
/// The same for a program that has only these commands.
int runOneOf(int argc, char** argv, const std::vector<Command>& commands);

}  // namespace pounce::cli
