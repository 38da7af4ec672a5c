// Shrinking is greedy: it takes the first simpler case that still fails, and repeats from there.
#include <algorithm>
#include <bit>
#include <set>

#include "judge/runner.hpp"

namespace pounce::judge {
namespace {

using namespace std::chrono_literals;

/// Shrinking may take this long, or the time limit of one case if that is longer.
constexpr std::chrono::milliseconds shrinkingTime = 15s;
/// Shrinking a crash or a passed limit gets less time, since each try is slow.
constexpr std::chrono::milliseconds shortShrinkingTime = 2s;
constexpr std::chrono::milliseconds hastyTimeLimit = 400ms;
/// When shrinking a failure that comes from globals, each try starts the solution once or twice. So
/// only this many of the likeliest simpler cases are tried.
constexpr std::size_t mostBetsForChange = 6;

std::vector<TestCase> untriedCases(const Problem& problem, const Failure& failure,
                                   const std::set<Call>& tried) {
  std::vector<TestCase> cases;
  std::set<Call> listed;
  for (Call& call : problem.shrinks({failure.test.call, failure.result.got})) {
    if (tried.contains(call) || !listed.insert(call).second) continue;
    Value expected = problem.solve(call);
    cases.push_back({failure.test.name, std::move(call), std::move(expected), failure.test.topic});
  }
  return cases;
}

Failure shrinkWithin(const TimeBox& time, const Runner& runner, Failure failure,
                     std::vector<Observation>& observations) {
  const Status status = failure.result.status;
  std::set<Call> tried;
  while (time.isOpen()) {
    const std::vector<TestCase> cases = untriedCases(runner.problem, failure, tried);
    const std::vector<CaseResult> results =
        runner
            .run("Shrinking", cases,
                 [&](const CaseResult& result) { return result.status != status && time.isOpen(); })
            .results;
    for (std::size_t i = 0; i < results.size(); ++i) {
      tried.insert(cases[i].call);
      if (results[i].got) observations.push_back({cases[i].call, results[i].got});
    }
    if (results.empty() || results.back().status != status) break;
    failure = {cases[results.size() - 1], results.back()};
  }
  return failure;
}

/// Shrinks a failure that comes from globals. It drops and simplifies cases for as long as the
/// failure remains.
class ChangeShrinker {
 public:
  ChangeShrinker(const Runner& runner, Change change)
      : runner_(runner), change_(std::move(change)) {}

  Change run() {
    dropEarlierCases();
    while (simplifyLastCase()) {
    }
    while (change_.earlier.size() == 1 && simplifyEarlierCase()) {
    }
    return change_;
  }

 private:
  /// Tries dropping half of the earlier cases, then a quarter, and so on down to one at a time.
  void dropEarlierCases() {
    const std::vector<TestCase>& earlier = change_.earlier;
    for (std::size_t length = std::bit_floor(earlier.size()); length > 0; length /= 2) {
      for (std::size_t at = 0; at < earlier.size() && time_.isOpen();) {
        std::vector<TestCase> rest(earlier.begin(), earlier.begin() + at);
        rest.insert(rest.end(), earlier.begin() + std::min(at + length, earlier.size()),
                    earlier.end());
        if (rest.empty() || !takes(rest, change_.test)) at += length;
      }
    }
  }

  bool simplifyLastCase() {
    return std::ranges::any_of(bestBets({change_.test, change_.after}),
                               [&](const TestCase& test) { return takes(change_.earlier, test); });
  }

  bool simplifyEarlierCase() {
    return std::ranges::any_of(bestBets({change_.earlier.front(), {}}),
                               [&](const TestCase& test) { return takes({test}, change_.test); });
  }

  std::vector<TestCase> bestBets(const Failure& failure) const {
    std::vector<TestCase> cases = untriedCases(runner_.problem, failure, {});
    cases.resize(std::min(cases.size(), mostBetsForChange));
    return cases;
  }

  bool takes(const std::vector<TestCase>& earlier, const TestCase& test) {
    if (!time_.isOpen()) return false;
    std::vector<TestCase> cases = earlier;
    cases.push_back(test);
    const std::vector<CaseResult> results =
        runner_
            .run("Shrinking", cases,
                 [](const CaseResult& result) { return result.got.has_value(); })
            .results;
    const CaseResult& after = results.back();
    if (results.size() < cases.size() || after.status != change_.after.status) return false;
    const CaseResult alone =
        test.call == change_.test.call ? change_.alone : runner_.runAlone("Shrinking", test);
    if (alone.sameAs(after) || alone.status != change_.alone.status) return false;
    change_ = {change_.index, earlier, test, after, alone, true};
    return true;
  }

  const Runner& runner_;
  Change change_;
  TimeBox time_{shrinkingTime};
};

}  // namespace

Failure shrink(const Runner& runner, const Failure& failure,
               std::vector<Observation>& observations) {
  const Status status = failure.result.status;
  Runner hasty = runner;
  if (status == Status::timeLimit) {
    hasty.limits.time = std::min(runner.limits.time, hastyTimeLimit);
  }
  const TimeBox time(failure.result.got ? std::max(shrinkingTime, runner.limits.time)
                                        : shortShrinkingTime);
  Failure shrunk = shrinkWithin(time, hasty, failure, observations);
  if (shrunk.test.call == failure.test.call &&
      (failure.result.got || failure.result.passedLimit())) {
    return failure;
  }

  // The case is run again alone and under the real limits, so that the reported failure and output
  // belong to it.
  shrunk.result = runner.runAlone("Shrinking", shrunk.test);
  return shrunk.result.status == status ? shrunk : failure;
}

Change shrinkChange(const Runner& runner, Change change) {
  return ChangeShrinker(runner, std::move(change)).run();
}

}  // namespace pounce::judge
