// The judge's report for people.
#pragma once

#include <string>
#include <string_view>

#include "judge/judge.hpp"

namespace pounce::judge {

std::string_view keyOf(Status status);    ///< "wrongAnswer"
std::string_view titleOf(Status status);  ///< "Wrong answer"

std::string reportText(const Problem& problem, const Report& report, bool colour);

/// The one line that says why it did not compile, or crashed. Empty for any other result.
std::string causeOf(const CaseResult& result);

/// The lines that matter, safe for a terminal: a compiler's first, and a solution's last.
std::string excerptOfPrinted(const CaseResult& result);

}  // namespace pounce::judge
