#pragma once

#include <cstdint>

#include "cli/command.hpp"
#include "judge/problem.hpp"

namespace pounce::cli {

Command judgeCommand(const judge::Problem& problem);
Command casesCommand(const judge::Problem& problem);

/// Both commands take it, and make the same suite of it.
Option suiteSeedOption();
std::uint64_t suiteSeedOf(const Arguments& arguments);

}  // namespace pounce::cli
