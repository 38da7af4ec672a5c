// Judging a whole class.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "judge/judge.hpp"
#include "judge/run/submission.hpp"

namespace pounce::judge {

struct SubmittedFile {
  std::string name;  ///< Its path within the folder.
  std::filesystem::path path;
  const Language* language = nullptr;  ///< Null if its name tells none.
};

/// The files in a folder and those below it, in the order of their names. Hidden files, headers
/// and the folders that tools leave behind are passed over. Throws `InputError` if the folder
/// cannot be read.
std::vector<SubmittedFile> findSubmittedFiles(const std::filesystem::path& folder);

struct Grade {
  std::string file;
  Report report;
};

/// Each must have a language. Whatever goes wrong with one file is that file's result.
std::vector<Grade> grade(const Problem& problem, const Suite& suite,
                         std::span<const SubmittedFile> files, const Limits& limits,
                         const Budget& budget);

}  // namespace pounce::judge
