// Takes the first simpler case that still fails, again and again.
#include <algorithm>
#include <set>

#include "judge/trial.hpp"
#include "process/child.hpp"

namespace pounce::judge {
namespace {

using namespace std::chrono_literals;

/// Or the time limit of one case, if that is longer.
constexpr std::chrono::milliseconds shrinkingTime = 15s;
/// Each try at passing a limit is slow, so these get less time, and a tighter limit.
constexpr std::chrono::milliseconds limitShrinkingTime = 3s;
constexpr std::chrono::milliseconds hastyTimeLimit = 400ms;

std::vector<Case> untriedCases(const Problem& problem, const Failure& failure,
                               const std::set<Call>& tried) {
  std::vector<Case> cases;
  std::set<Call> listed;
  for (Call& call : problem.simpler({failure.test.call, failure.outcome.got})) {
    if (tried.contains(call) || !listed.insert(call).second) continue;
    Value expected = problem.solve(call);
    cases.push_back({failure.test.name, std::move(call), std::move(expected)});
  }
  return cases;
}

Failure shrinkUntil(process::Deadline deadline, const Trial& trial, Failure failure,
                    std::vector<Observation>& observations) {
  const Verdict verdict = failure.outcome.verdict;
  const auto hasTime = [&] { return std::chrono::steady_clock::now() < deadline; };
  std::set<Call> tried;
  while (hasTime()) {
    const std::vector<Case> cases = untriedCases(trial.problem, failure, tried);
    const std::vector<Outcome> outcomes =
        trial.run("Shrinking", cases, Globals::afresh,
                  [&](const Outcome& outcome) { return outcome.verdict != verdict && hasTime(); });
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
      tried.insert(cases[i].call);
      if (outcomes[i].got) observations.push_back({cases[i].call, outcomes[i].got});
    }
    if (outcomes.empty() || outcomes.back().verdict != verdict) break;
    failure = {cases[outcomes.size() - 1], outcomes.back()};
  }
  return failure;
}

}  // namespace

Failure shrink(const Trial& trial, const Failure& failure, std::vector<Observation>& observations) {
  const Verdict verdict = failure.outcome.verdict;
  const bool pastLimit = verdict == Verdict::timeLimit || verdict == Verdict::memoryLimit ||
                         verdict == Verdict::outputLimit;
  Trial hasty = trial;
  if (verdict == Verdict::timeLimit) {
    hasty.limits.time = std::min(trial.limits.time, hastyTimeLimit);
  }
  Failure shrunk = shrinkUntil(
      process::after(pastLimit ? limitShrinkingTime : std::max(shrinkingTime, trial.limits.time)),
      hasty, failure, observations);
  if (shrunk.outcome.got || (pastLimit && shrunk.test.call == failure.test.call)) return shrunk;

  // Alone and under the true limits, so that what it printed belongs to this case.
  shrunk.outcome = trial.runToFailure("Shrinking", {&shrunk.test, 1}, Globals::afresh).front();
  return shrunk.outcome.verdict == verdict ? shrunk : failure;
}

}  // namespace pounce::judge
