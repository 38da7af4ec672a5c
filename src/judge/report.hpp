// The judge's report for people.
#pragma once

#include <string>

#include "judge/judge.hpp"

namespace pounce::judge {

std::string reportText(const Problem& problem, const Report& report, bool colour);

/// The lines that matter, safe for a terminal: a compiler's first, and a solution's last.
std::string excerptOfPrinted(const Outcome& outcome);

}  // namespace pounce::judge
