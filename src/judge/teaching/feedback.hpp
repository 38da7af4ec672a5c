// A file for each student, with the whole report.
#pragma once

#include <filesystem>
#include <span>

#include "judge/teaching/grading.hpp"

namespace pounce::judge {

/// Writes NAME_ID.txt for a student, and for any other solution its name with ".txt" added. The
/// folder must exist. Throws `ResourceError`.
void writeFeedback(const Problem& problem, std::span<const Grade> grades,
                   const std::filesystem::path& folder);

}  // namespace pounce::judge
