#pragma once

#include <span>
#include <string>

#include "judge/teaching/grading.hpp"

namespace pounce::judge {

/// CSV with a header, as in RFC 4180 but with LF line ends. Cells are escaped so that a spreadsheet
/// cannot run one as a formula.
std::string gradeSheetCsv(const Problem& problem, std::span<const Grade> grades);

/// For people: a line for each grade.
std::string gradeSheetText(std::span<const Grade> grades);

/// The report as one JSON object, with the student, the file and the score added.
std::string gradeJsonText(const Problem& problem, const Grade& grade);

/// The student, or else the file, fit for a terminal.
std::string labelOf(const Grade& grade);

}  // namespace pounce::judge
