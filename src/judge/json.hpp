// The judge's results as JSON, each the text of one object.
#pragma once

#include <string>

#include "judge/judge.hpp"

namespace pounce::judge {

/// The case's `name`, its arguments by their names, and what is `expected`.
std::string caseJsonText(const Problem& problem, const Case& test);

std::string reportJsonText(const Problem& problem, const Report& report);

}  // namespace pounce::judge
