// The kinds of submission that run in processes of their own.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "judge/problem.hpp"
#include "judge/run/language.hpp"
#include "judge/submission.hpp"

namespace pounce::judge {

/// The entry of a solution: the file that defines the function.
struct SourceFile {
  std::filesystem::path path;  ///< Its helpers are found from here.
  std::string text;            ///< As it was saved. It may be a notebook.
  const Language* language = nullptr;
  /// A folder that holds this submission and nobody else's, all of which it may read. Without one
  /// it gets only the sources that it needs; see helpers.hpp.
  std::filesystem::path root{};
  /// Whether every other file that defines the function is somebody's answer.
  bool neighboursAreGraded = false;
  std::filesystem::path shownAs{};  ///< In messages, if not `path`.
};

/// Whether a solution is kept from all but its own files and its toolchain.
enum class Confinement { on, off };

/// Returns nothing if this system can confine a solution, and otherwise a clause that says why not,
/// such as "the sandbox needs Linux".
std::optional<std::string> whyNoConfinement();

/// "-" is standard input. Throws `InputError` if it cannot be read, and `ResourceError` if it is
/// far too long for a solution.
std::string readSource(const std::string& path);

/// A function with no main, called through its language's harness. It is compiled on its first run,
/// in a folder that is removed with the submission. If confinement is wanted but unavailable, its
/// result is `missingProgram`. Throws `InputError` for a notebook that cannot be read.
std::unique_ptr<Submission> harnessedSubmission(const Problem& problem, SourceFile source,
                                                Confinement confinement = Confinement::on);

/// A program that is started once for each case. It is the user's own, and is not confined.
std::unique_ptr<Submission> commandSubmission(std::vector<std::string> command);

}  // namespace pounce::judge
