// The ways in which the judge runs a solution on cases.
#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "judge/judge.hpp"

namespace pounce::judge {

/// Ends the judging, since no result would say anything about the solution.
class MissingProgram : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A time limit for searches, such as shrinking, that could go on for ever. No verdict depends on
/// one.
class TimeBox {
 public:
  explicit TimeBox(std::chrono::milliseconds time)
      : end_(std::chrono::steady_clock::now() + time) {}
  bool isOpen() const { return std::chrono::steady_clock::now() < end_; }

 private:
  std::chrono::steady_clock::time_point end_;
};

struct Failure {
  TestCase test;
  CaseResult result;
};

struct Run {
  std::vector<CaseResult> results;
  CpuTime cpuTime{};
};

struct Runner {
  const Problem& problem;
  Submission& submission;
  Limits limits;
  ProgressListener onProgress;

  using GoOn = std::function<bool(const CaseResult&)>;

  /// Returns the results in order, up to and including the first for which `goOn` returns false.
  Run run(std::string_view stage, std::span<const TestCase> cases, const GoOn& goOn) const {
    Run run;
    if (cases.empty()) return run;
    run.cpuTime = submission.run(cases, limits, [&](std::size_t index, const CaseResult& result) {
      if (onProgress) onProgress({stage, index + 1, cases.size()});
      run.results.push_back(result);
      return result.status != Status::missingProgram && goOn(result);
    });
    const CaseResult& last = run.results.back();
    if (last.status == Status::missingProgram) throw MissingProgram(last.detail);
    return run;
  }

  CaseResult runAlone(std::string_view stage, const TestCase& test) const {
    return run(stage, {&test, 1}, [](const CaseResult&) { return false; }).results.front();
  }
};

/// Returns the simplest case found that fails with the same status. Every answer seen during the
/// search is added to `observations`.
Failure shrink(const Runner& runner, const Failure& failure,
               std::vector<Observation>& observations);

/// A case that had one result after some other cases, and a different one when it ran alone.
struct Change {
  std::size_t index;  ///< The case's index in the suite.
  std::vector<TestCase> earlier;
  TestCase test;
  CaseResult after;
  CaseResult alone;
  /// True if the earlier cases make it fail every time. Otherwise the change is put down to chance.
  bool comesFromGlobals = false;
};

/// Repeats a few of the cases, failures first, and returns one whose result changed. `results[i]`
/// belongs to `cases[i]`, and the later cases may have no result.
std::optional<Change> findChange(const Runner& runner, std::span<const TestCase> cases,
                                 std::span<const CaseResult> results);

/// The fewest and simplest cases found that show a change which comes from globals.
Change shrinkChange(const Runner& runner, Change change);

/// Whether a solution that has failed plays one random game in place of a search, whatever else
/// it gets wrong.
bool playsAtRandom(const Runner& runner, bool failsOften, bool isUnstable);

}  // namespace pounce::judge
