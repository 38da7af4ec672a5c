// Judging a solution: find a failure, make sure of it, shrink it, and name the mistake.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/score.hpp"
#include "judge/status.hpp"
#include "judge/submission.hpp"
#include "judge/suite.hpp"
#include "pounce/budget.hpp"

namespace pounce::judge {

struct Report {
  CaseResult result{};  ///< On the failing case, if there is one.
  /// How many cases ran.
  std::size_t cases = 0;
  std::size_t aimedCases = 0;
  /// How many cases failed. It is set only if some did, and all of `Suite::core` was run.
  std::optional<std::size_t> failures{};
  Score score{};
  CpuTime cpuTime{};  ///< Of the cases that ran.
  /// The shrunk failing case, which keeps the name of the case that it came from. It is empty if
  /// the solution never ran.
  std::optional<TestCase> failing{};
  /// The cases that must run before `failing`, in the same process, for it to fail. There is
  /// usually one, or none.
  std::vector<TestCase> earlier{};
  std::optional<std::string> diagnosis{};
  Strings sharedRules{};  ///< What the failing cases have in common, if there is no diagnosis.
  std::string test{};     ///< The failing case in the solution's language.
  Strings warnings{};     ///< About what could not be checked on this machine.
};

/// A report's text shows at most so many earlier cases, and otherwise gives only their number.
inline constexpr std::size_t mostEarlierCasesShown = 3;

enum class Purpose {
  feedback,          ///< Stops soon after a crash or a limit, and shrinks the failing case.
  grade,             ///< Runs on after crashes and limits to get a score, and shrinks nothing.
  gradeAndFeedback,  ///< Runs on as for a grade, and also shrinks the failing case.
};

using ProgressListener = std::function<void(const Progress&)>;

/// Throws whatever the submission throws.
Report judge(const Problem& problem, const Suite& suite, Submission& submission,
             const Limits& limits, Purpose purpose = Purpose::feedback,
             const ProgressListener& onProgress = {});

}  // namespace pounce::judge
