// The judge's results as JSON, each the text of one object.
#pragma once

#include <string>
#include <string_view>

#include "judge/judge.hpp"

namespace pounce::judge {

/// The case's `name`, its arguments by their names, and what is `expected`.
std::string caseJsonText(const Problem& problem, const TestCase& test);

/// `file` names it among others, if it is not empty.
std::string reportJsonText(const Problem& problem, const Report& report,
                           std::string_view file = {});

}  // namespace pounce::judge
