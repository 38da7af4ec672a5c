#pragma once

#include <span>
#include <string>

#include "judge/teaching/grading.hpp"

namespace pounce::judge {

/// With a header, as RFC 4180 has it but for the line ends. No cell can run as a formula.
std::string gradeSheetCsv(const Problem& problem, std::span<const Grade> grades);

/// For people: a line for each file.
std::string gradeSheetText(std::span<const Grade> grades);

}  // namespace pounce::judge
