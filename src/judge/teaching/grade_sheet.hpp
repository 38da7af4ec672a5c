#pragma once

#include <span>
#include <string>

#include "judge/teaching/grading.hpp"

namespace pounce::judge {

/// With a header, as RFC 4180 has it but for the line ends. No cell can run as a formula.
std::string gradeSheetCsv(const Problem& problem, std::span<const Grade> grades);

/// For people: a line for each grade.
std::string gradeSheetText(std::span<const Grade> grades);

/// The report as one object, with whose it is and its score.
std::string gradeJsonText(const Problem& problem, const Grade& grade);

/// The student, or else the file, fit for a terminal.
std::string labelOf(const Grade& grade);

}  // namespace pounce::judge
