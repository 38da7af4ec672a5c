// Which files get a row, where no name says whose they are.
#pragma once

#include <span>
#include <vector>

#include "judge/run/language.hpp"
#include "judge/teaching/found_files.hpp"

namespace pounce::judge {

struct PlainSolution : FoundFile {
  bool neighboursAreGraded = true;  ///< See `SourceFile`.
};

/// In the order given: each entry, each file that cannot be read, and each source that is no
/// helper or test either, since that is a solution whose function is misnamed.
std::vector<PlainSolution> solutionsAmong(const Problem& problem, std::span<const FoundFile> files,
                                          const Language* fallback);

bool isHeader(const std::filesystem::path& file);

}  // namespace pounce::judge
