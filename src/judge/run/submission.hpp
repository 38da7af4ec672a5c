// The kinds of submission that run in processes of their own.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "judge/problem.hpp"
#include "judge/run/language.hpp"
#include "judge/submission.hpp"

namespace pounce::judge {

struct SourceFile {
  std::filesystem::path path;  ///< For messages, and for finding the files that it includes.
  std::string text;
  const Language* language = nullptr;
};

/// "-" is standard input. Throws `InputError` if it cannot be read, and `ResourceError` if it is
/// far too long for a solution.
std::string readSource(const std::string& path);

/// A function with no main. It is compiled on its first run, in a folder that lives as long as it.
std::unique_ptr<Submission> harnessedSubmission(const Problem& problem, SourceFile source);

/// A program that is started once for each case.
std::unique_ptr<Submission> commandSubmission(std::vector<std::string> command);

}  // namespace pounce::judge
