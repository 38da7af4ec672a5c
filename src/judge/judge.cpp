// The suite runs as it would on a practice site, in one process. A few cases are then repeated in
// new ones, which shows whether an answer belongs to its case, to state left by earlier cases, or
// to chance.
#include "judge/judge.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "judge/runner.hpp"
#include "judge/shared_rules.hpp"

namespace pounce::judge {
namespace {

using Results = std::vector<CaseResult>;

/// Says when a failing solution has been run for long enough.
class StopRule {
 public:
  StopRule(Purpose purpose, std::size_t coreSize) : purpose_(purpose), coreSize_(coreSize) {}

  bool goesOnAfter(const CaseResult& result) {
    ++run_;
    if (result.failed()) ++(result.got ? wrong_ : result.passedLimit() ? overruns_ : crashes_);
    stopped_ = result.status == Status::compileError ||
               (purpose_ == Purpose::feedback ? hasEnoughForFeedback() : hasEnoughForGrade());
    return !stopped_;
  }
  bool stopped() const { return stopped_; }

 private:
  /// The run goes on until there are several wrong answers, since a diagnosis needs a pattern. One
  /// crash ends it, unless there are wrong answers too, because one mistake in the rules can cause
  /// both.
  bool hasEnoughForFeedback() const {
    return overruns_ > 0 || crashes_ >= (wrong_ > 0 ? 40 : 1) ||
           (run_ >= coreSize_ && wrong_ >= 10);
  }
  bool hasEnoughForGrade() const {
    return overruns_ >= 15 || (crashes_ >= 30 && 2 * crashes_ > run_) ||
           (run_ >= coreSize_ && wrong_ + crashes_ + overruns_ > 0);
  }

  Purpose purpose_;
  std::size_t coreSize_;
  std::size_t run_ = 0;
  std::size_t wrong_ = 0;
  std::size_t crashes_ = 0;
  std::size_t overruns_ = 0;
  bool stopped_ = false;
};

std::string describeAnswer(const CaseResult& result) {
  return result.got ? printable(jsonText(*result.got), 200) : "no answer";
}

CaseResult unstableResult(const CaseResult& first, const CaseResult& second) {
  CaseResult result = first.failed() ? first : second;
  result.status = Status::unstable;
  result.detail = fmt::format(
      "The same case got {} once and {} another time. Look for random numbers, uninitialised "
      "memory, or state that outlives a call.",
      describeAnswer(first), describeAnswer(second));
  return result;
}

class Judging {
 public:
  Judging(Runner runner, const Suite& suite, Purpose purpose)
      : runner_(std::move(runner)),
        suite_(suite),
        cases_(suite.cases(runner_.submission.traits().casePercent)),
        purpose_(purpose) {}

  Report run() {
    runSuite();
    if (results_.back().status == Status::compileError) return reportOfNoRun();
    const std::optional<Change> change = findChange(runner_, cases_, results_);
    if (change) {
      results_[change->index] =
          change->comesFromGlobals ? change->after : unstableResult(change->after, change->alone);
    }

    report_.cases = results_.size();
    report_.aimedCases = std::min(suite_.aimedCount(), results_.size());
    report_.score = scoreOf(runner_.problem, suite_, results_);
    report_.warnings = runner_.submission.traits().warnings;
    const std::size_t failures = std::ranges::count_if(results_, &CaseResult::failed);
    if (failures == 0) return report_;
    if (results_.size() >= suite_.core().size()) {
      report_.failures = failures;
    } else if (purpose_ == Purpose::grade) {
      report_.warnings.push_back(fmt::format(
          "After so many crashes or passed limits, the score counts {} as failed without a run.",
          counted(suite_.core().size() - results_.size(), "case")));
    }
    if (change && change->comesFromGlobals) {
      describeSharedState(*change);
    } else {
      const std::size_t index =
          change ? change->index
                 : std::ranges::find_if(results_, &CaseResult::failed) - results_.begin();
      describeFailure({cases_[index], results_[index]}, failures);
    }
    return report_;
  }

 private:
  void runSuite() {
    StopRule rule(purpose_, suite_.core().size());
    Runner runner = runner_;
    while (results_.size() < cases_.size() && !rule.stopped()) {
      const Run more =
          runner.run("Judging", cases_.subspan(results_.size()), [&](const CaseResult& result) {
            return rule.goesOnAfter(result) && result.status != Status::timeLimit;
          });
      results_.insert(results_.end(), more.results.begin(), more.results.end());
      report_.cpuTime += more.cpuTime;
      // After one timeout the verdict is settled, and later cases only refine the score, so they
      // get less time.
      const std::chrono::milliseconds full = runner_.limits.time;
      runner.limits.time = std::min(full, std::max(full / 10, std::chrono::milliseconds(1000)));
    }
  }

  Report reportOfNoRun() {
    report_.result = results_.back();
    report_.score = scoreOf(runner_.problem, suite_, {});
    if (!report_.result.hint.empty()) report_.diagnosis = report_.result.hint;
    return report_;
  }

  /// Every failed case, followed by the cases of the suite's core that passed.
  std::vector<Observation> observations() const {
    std::vector<Observation> seen;
    for (const bool failed : {true, false}) {
      for (std::size_t i = 0; i < results_.size(); ++i) {
        if (results_[i].failed() == failed && (failed || i < suite_.core().size())) {
          seen.push_back({cases_[i].call, results_[i].got});
        }
      }
    }
    return seen;
  }

  /// Reports a failure that comes from state kept between calls. That state may have caused all the
  /// other failures too, so no misreading of the rules is looked for.
  void describeSharedState(Change change) {
    if (purpose_ != Purpose::grade) change = shrinkChange(runner_, std::move(change));
    report_.result = change.after;
    report_.failing = change.test;
    report_.earlier = change.earlier;
    report_.diagnosis = fmt::format(
        "you keep state from one call to the next: a case {} when it runs first, and fails after "
        "{}. A practice site runs its cases in one process too. Make the board or table anew in "
        "every call, and look for a global, a static or class variable, a default argument or a "
        "cache that outlives one.",
        change.alone.failed() ? "goes otherwise" : "passes",
        change.earlier.size() == 1 ? "another" : "others");
    if (change.earlier.size() > mostEarlierCasesShown) return;
    for (const TestCase& test : change.earlier) report_.test += runner_.submission.testFor(test);
    report_.test += runner_.submission.testFor(change.test);
  }

  void describeFailure(Failure failure, std::size_t failures) {
    const bool stable = failure.result.status != Status::unstable;
    std::vector<Observation> seen = observations();
    const std::size_t inSuite = seen.size();
    if (stable && purpose_ != Purpose::grade) failure = shrink(runner_, failure, seen);
    report_.result = failure.result;
    report_.failing = failure.test;
    report_.test = runner_.submission.testFor(failure.test);

    const bool hasWrongAnswers =
        std::ranges::count(results_, Status::wrongAnswer, &CaseResult::status) > 0;
    if (stable && hasWrongAnswers && results_.size() >= leastCasesForDiagnosis) {
      report_.diagnosis = runner_.problem.diagnose(seen);
    }
    if (!report_.diagnosis && playsAtRandom(runner_, 10 * failures >= results_.size(), !stable)) {
      report_.diagnosis = randomPlayDiagnosis;
    }
    if (const std::string& hint = failure.result.hint; !hint.empty()) {
      report_.diagnosis = report_.diagnosis ? *report_.diagnosis + " Also, " + hint : hint;
    }
    if (!report_.diagnosis && stable && hasWrongAnswers) {
      report_.sharedRules = sharedRules(runner_.problem, std::span(seen).first(inSuite));
    }
  }

  /// With fewer results than this, several mistakes would fit equally well.
  static constexpr std::size_t leastCasesForDiagnosis = 100;

  Runner runner_;
  const Suite& suite_;
  std::span<const TestCase> cases_;
  Purpose purpose_;
  /// The results so far, in the order of `cases_`.
  Results results_;
  Report report_;
};

}  // namespace

Report judge(const Problem& problem, const Suite& suite, Submission& submission,
             const Limits& limits, Purpose purpose, const ProgressListener& onProgress) {
  try {
    return Judging({problem, submission, limits, onProgress}, suite, purpose).run();
  } catch (const MissingProgram& error) {
    return {.result = {.status = Status::missingProgram, .detail = error.what()},
            .score = scoreOf(problem, suite, {})};
  }
}

}  // namespace pounce::judge
