// What repeating cases shows: flaky answers, globals that are never reset, and random play.
#include <algorithm>

#include "judge/runner.hpp"

namespace pounce::judge {
namespace {

constexpr std::size_t repeatedCases = 8;
constexpr int repeatRuns = 3;
constexpr std::size_t tossesPerCall = 24;
constexpr std::chrono::milliseconds repeatTime{5000};

/// Whether one case, repeated in one process, changes its answer and changes back. A counter or
/// an unseeded `rand()` does that, and a board or a table that is never reset does not.
bool isFlaky(const Runner& runner, const TestCase& test, std::size_t times) {
  const TimeBox time(std::max(repeatTime, runner.limits.time));
  std::optional<Value> last;
  int changes = 0;
  int unanswered = 0;
  runner.run("Repeating", std::vector(times, test), [&](const CaseResult& result) {
    // A crash ends the process, and with it any state.
    if (result.got && last && result.got != last) ++changes;
    if (!result.got) changes = 0;
    last = result.got;
    return changes < 2 && !result.passedLimit() && (result.got || ++unanswered < 3) &&
           time.isOpen();
  });
  return changes >= 2;
}

/// Runs the last case of `history` alone, and returns the change if its result differs. `results`
/// are those of the whole history, run in one process.
std::optional<Change> changeWhenAlone(const Runner& runner, std::size_t index,
                                      std::span<const TestCase> history,
                                      std::span<const CaseResult> results) {
  Change change{.index = index,
                .earlier = {history.begin(), history.end() - 1},
                .test = history.back(),
                .after = results.back(),
                .alone = runner.runAlone("Repeating", history.back())};
  if (change.alone.sameAs(change.after)) return {};
  if (!runner.submission.traits().canShareGlobals || history.size() == 1 ||
      !change.after.failed()) {
    return change;
  }
  const Run again = runner.run("Repeating", history,
                               [](const CaseResult& result) { return !result.passedLimit(); });
  change.comesFromGlobals = std::ranges::equal(again.results, results, &CaseResult::sameAs) &&
                            !isFlaky(runner, change.test, 2 * history.size() + repeatedCases);
  return change;
}

std::vector<std::size_t> placesToRepeat(std::span<const CaseResult> results) {
  std::vector<std::size_t> indices;
  for (const Status wanted : {Status::wrongAnswer, Status::passed}) {
    for (std::size_t i = 0; i < results.size() && indices.size() < repeatedCases; ++i) {
      if (results[i].status == wanted) indices.push_back(i);
    }
  }
  return indices;
}

}  // namespace

std::optional<Change> findChange(const Runner& runner, std::span<const TestCase> cases,
                                 std::span<const CaseResult> results) {
  const auto changeInSuite = [&](std::size_t index) {
    return changeWhenAlone(runner, index, cases.first(index + 1), results.first(index + 1));
  };
  const auto first = std::ranges::find_if(results, &CaseResult::failed);
  if (first != results.end() && !first->passedLimit()) {
    std::optional<Change> change = changeInSuite(first - results.begin());
    if (change || !first->got) return change;
  }

  std::vector<std::size_t> indices = placesToRepeat(results);
  for (int run = 0; run < repeatRuns && !indices.empty(); ++run) {
    // Each run has another order, so that each case follows other ones.
    std::ranges::reverse(indices);
    std::rotate(indices.begin(), indices.begin() + run % std::ssize(indices), indices.end());
    std::vector<TestCase> repeated;
    repeated.reserve(indices.size());
    for (const std::size_t index : indices) repeated.push_back(cases[index]);
    const std::vector<CaseResult> again =
        runner
            .run("Repeating", repeated,
                 [](const CaseResult& result) { return result.got.has_value(); })
            .results;
    for (std::size_t i = 0; i < again.size(); ++i) {
      const std::size_t index = indices[i];
      if (again[i].sameAs(results[index])) continue;
      std::optional<Change> change = changeWhenAlone(
          runner, index, std::span(repeated).first(i + 1), std::span(again).first(i + 1));
      if (!change) change = changeInSuite(index);
      return change ? *change : Change{index, {}, cases[index], results[index], again[i]};
    }
  }
  return {};
}

bool playsAtRandom(const Runner& runner, bool failsOften, bool isUnstable) {
  const std::optional<bool> callsRandom = runner.submission.traits().callsRandom;
  if (runner.problem.tossUps.empty() || callsRandom == false) return false;
  // If the solution uses random numbers and fails often, that is evidence enough. Repeating a case
  // would not expose a generator that is seeded with the time in seconds, or a game that never
  // ends.
  if (callsRandom.value_or(isUnstable) && failsOften) return true;
  Runner hasty = runner;
  hasty.limits.time = std::min(runner.limits.time, std::chrono::milliseconds(1000));
  return std::ranges::any_of(runner.problem.tossUps, [&](const Call& call) {
    return isFlaky(hasty, {"", call, runner.problem.solve(call)}, tossesPerCall);
  });
}

}  // namespace pounce::judge
