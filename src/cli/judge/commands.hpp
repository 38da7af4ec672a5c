#pragma once

#include <cstdint>
#include <vector>

#include "cli/command.hpp"
#include "judge/suite.hpp"

namespace pounce::cli {

Command judgeCommand(const judge::Problem& game);
Command casesCommand(const judge::Problem& game);

/// The options that choose a suite. `judge` and `cases` share them, and so make the same suite.
void addSuiteOptions(const judge::Problem& game, std::vector<Option>& options);
const judge::Problem& problemOf(const judge::Problem& game, const Arguments& arguments);
std::uint64_t suiteSeedOf(const Arguments& arguments);
judge::Effort effortOf(const Arguments& arguments);

}  // namespace pounce::cli
