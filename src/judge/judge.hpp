// Judging a solution: find a failure, make sure of it, shrink it, and name the mistake.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "judge/problem.hpp"
#include "judge/run/solution.hpp"
#include "judge/verdict.hpp"
#include "pounce/budget.hpp"

namespace pounce::judge {

struct Report {
  Outcome outcome{};  ///< On the failing case, if there is one.
  std::size_t cases = 0;
  std::optional<std::size_t> failures{};  ///< If the solution failed, and got through the suite.
  /// Shrunk, under the name of the case that it came from. Nothing if the solution never ran.
  std::optional<Case> failing{};
  std::optional<std::string> diagnosis{};
  std::string test{};  ///< The failing case in the solution's language.
  /// It goes wrong when cases share its globals, so it was judged with new ones for each.
  bool needsFreshGlobals = false;
};

using ProgressListener = std::function<void(const Progress&)>;

/// The suite must not be empty. Throws `process::Interrupted` and `ResourceError`.
Report judge(const Problem& problem, std::span<const Case> suite, Solution& solution,
             const Limits& limits, const ProgressListener& onProgress = {});

}  // namespace pounce::judge
