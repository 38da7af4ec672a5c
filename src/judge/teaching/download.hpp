// What there is to grade in a folder or an archive: students' uploads, and solutions whose names
// identify no student.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "judge/teaching/plain_folder.hpp"
#include "judge/teaching/student_work.hpp"

namespace pounce::judge {

struct Download {
  /// Reads a folder, an archive or one source. `fallback` is the language for unknown extensions.
  /// Throws `InputError` if it cannot be read, and `ResourceError` past `downloadAllowance`.
  Download(const Problem& problem, const std::filesystem::path& path, const Language* fallback);

  std::vector<std::vector<Upload>> students;  ///< In the order of their names.
  std::vector<PlainSolution> solutions;
  std::vector<FoundFile> skipped;  ///< Files of no student, in no known language.

 private:
  std::optional<TemporaryFolder> workspace_;
};

}  // namespace pounce::judge
