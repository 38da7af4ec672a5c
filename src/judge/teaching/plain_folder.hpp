// Chooses the files that get a row in the grade sheet, when their names identify no students.
#pragma once

#include <span>
#include <vector>

#include "judge/run/language.hpp"
#include "judge/teaching/found_files.hpp"

namespace pounce::judge {

struct PlainSolution : FoundFile {
  bool neighboursAreGraded = true;  ///< See `SourceFile`.
};

/// Returns, in the order given, each entry and each file that cannot be read. It also returns each
/// source that is neither a helper nor a test, which is taken as a solution with a misnamed
/// function.
std::vector<PlainSolution> solutionsAmong(const Problem& problem, std::span<const FoundFile> files,
                                          const Language* fallback);

bool isHeader(const std::filesystem::path& file);

}  // namespace pounce::judge
