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
  CaseResult result{};    ///< On the failing case, if there is one.
  std::size_t cases = 0;  ///< That ran.
  std::size_t aimedCases = 0;
  std::optional<std::size_t> failures{};  ///< If the solution failed, and got through the core.
  Score score{};
  CpuTime cpuTime{};  ///< Of the cases that ran.
  /// Under the name of the case that it was shrunk from. Nothing if the solution never ran.
  std::optional<TestCase> failing{};
  /// If it goes wrong only after other cases in the same process: those, and usually just one.
  std::vector<TestCase> earlier{};
  std::optional<std::string> diagnosis{};
  Strings sharedRules{};  ///< Without a diagnosis: sentences on what the failing cases share.
  std::string test{};     ///< The failing case in the solution's language.
  Strings warnings{};     ///< About what could not be checked on this machine.
};

/// More are only counted in the text of a report.
inline constexpr std::size_t mostEarlierCasesShown = 3;

enum class Purpose {
  feedback,          ///< Stops soon after a crash or a limit, and shrinks the failing case.
  grade,             ///< Goes on past those, for the sake of the score, and shrinks nothing.
  gradeAndFeedback,  ///< Goes on, and shrinks.
};

using ProgressListener = std::function<void(const Progress&)>;

/// Throws whatever the submission throws.
Report judge(const Problem& problem, const Suite& suite, Submission& submission,
             const Limits& limits, Purpose purpose = Purpose::feedback,
             const ProgressListener& onProgress = {});

}  // namespace pounce::judge
