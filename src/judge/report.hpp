// The judge's report for people.
#pragma once

#include <string>
#include <string_view>

#include "judge/judge.hpp"

namespace pounce::judge {

std::string_view keyOf(Status status);    ///< "wrongAnswer"
std::string_view titleOf(Status status);  ///< "Wrong answer"

std::string reportText(const Problem& problem, const Report& report, bool colour);

/// The one line of output that says why a solution did not compile, or crashed. It is empty for any
/// other result.
std::string causeOf(const CaseResult& result);

/// The first lines of a compiler's output or the last of a solution's, made safe for a terminal.
std::string excerptOfPrinted(const CaseResult& result);

}  // namespace pounce::judge
