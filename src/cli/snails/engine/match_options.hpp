// The options of `snails match`, and the plan that they make.
#pragma once

#include <optional>
#include <vector>

#include "cli/command.hpp"
#include "pounce/elo.hpp"
#include "snails/match/config.hpp"

namespace pounce::cli {

std::vector<Option> matchOptions();
snails::match::MatchConfig matchConfigOf(const Arguments& arguments);
std::optional<snails::Sprt> sprtOf(const Arguments& arguments);

}  // namespace pounce::cli
