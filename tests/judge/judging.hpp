// What the judge's tests share.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>
#include <string>

#include "judge/data.hpp"
#include "judge/judge.hpp"
#include "judge/report.hpp"
#include "judge/run/submission.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

#ifdef POUNCE_SANITIZED
#define SKIP_IF_SANITIZED() GTEST_SKIP() << "too slow under the sanitizers"
#else
#define SKIP_IF_SANITIZED() static_cast<void>(0)
#endif

namespace pounce::judge {

/// Skips the test if this machine lacks a tool, unless POUNCE_REQUIRE_TOOLS is set, as it is in CI.
#define SKIP_IF_LACKING(lacking, why)                                 \
  if (lacking) {                                                      \
    ASSERT_EQ(std::getenv("POUNCE_REQUIRE_TOOLS"), nullptr) << (why); \
    GTEST_SKIP() << (why);                                            \
  }

/// The quick suite, made once.
inline const Suite& suiteOf(const Problem& problem) {
  static std::map<const Problem*, Suite> suites;
  return suites.try_emplace(&problem, problem, 1, Effort::quick).first->second;
}

inline std::string rightSolution(const std::string& file) {
  return testing::readFile(testing::projectFile("tests/judge/solutions/" + file));
}

/// Time enough for a loaded machine.
inline constexpr Limits roomyLimits{.time = std::chrono::minutes(2)};

struct Judged : Report {
  std::string text;
};

inline Judged judgeSource(const Problem& problem, const std::string& file,
                          const std::string& source, const Suite& suite,
                          const Limits& limits = roomyLimits) {
  const auto submission =
      harnessedSubmission(problem, {file, source, findLanguage("", file)},
                          whyNoConfinement() ? Confinement::off : Confinement::on);
  const Report report = judge(problem, suite, *submission, limits);
  return {report, reportText(problem, report, false)};
}

using Function = std::function<Value(const Call&)>;

/// Each run calls a new copy of the function, so what that has captured stands for globals.
class FunctionSubmission final : public Submission {
 public:
  explicit FunctionSubmission(Function function) : function_(std::move(function)) {}

  CpuTime run(std::span<const TestCase> cases, const Limits& /*limits*/,
              const Listener& listener) override {
    const Function function = function_;
    std::size_t done = 0;
    for (const TestCase& test : cases) {
      const Value got = function(test.call);
      const Status status = got == test.expected ? Status::passed : Status::wrongAnswer;
      if (!listener(done++, {.status = status, .got = got})) break;
    }
    return std::chrono::milliseconds(done);
  }
  SubmissionTraits traits() const override {
    return {.canShareGlobals = true, .callsRandom = false};
  }
  std::string testFor(const TestCase& /*test*/) const override { return {}; }

 private:
  Function function_;
};

inline Judged judgeFunction(const Problem& problem, Function function) {
  FunctionSubmission submission(std::move(function));
  const Report report = judge(problem, suiteOf(problem), submission, roomyLimits);
  return {report, reportText(problem, report, false)};
}

/// Against mazes that the mouse wins, so that `return true` is a right solution.
inline Judged judgeSnippet(const std::string& file, const std::string& source,
                           const Limits& limits = roomyLimits) {
  const Suite suite({{"first", {{"MFC"}, {1, 1}}, true},
                     {"second", {{"CFM"}, {1, 1}}, true},
                     {"third", {{"FMC"}, {1, 1}}, true}});
  return judgeSource(mazeProblem(), file, source, suite, limits);
}

/// Runs a script in a folder of its own, whose empty `tmp` is the judge's temporary folder.
inline testing::Finished runIn(const testing::ScratchFolder& folder, const std::string& script) {
  return testing::runShell(
      "read -r here; cd \"$here\"; mkdir -p tmp; export TMPDIR=$here/tmp\n" + script,
      folder.path().string() + '\n');
}

inline bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

inline void expectStatus(const Judged& judged, Status status, std::string_view words = "") {
  EXPECT_EQ(keyOf(judged.result.status), keyOf(status)) << judged.text;
  EXPECT_PRED2(holds, judged.text, words);
}

/// Whether a call keeps to the problem's own bounds.
inline bool isWithinBounds(const Call& call) {
  const auto within = [](std::size_t number, std::size_t most) {
    return number >= 1 && number <= most;
  };
  const auto all = [&](auto fits) {
    return std::all_of(call.strings.begin(), call.strings.end(), fits);
  };
  if (call.numbers.empty()) {
    return within(call.strings.size(), 200) && all([](const std::string& request) {
             return request.size() == 7 && request.find_first_not_of("0123456 ") == request.npos;
           });
  }
  std::string cells;
  for (const std::string& row : call.strings) cells += row;
  std::erase_if(cells, [](char cell) { return cell == '.' || cell == '#' || cell == '*'; });
  std::sort(cells.begin(), cells.end());
  return cells == "CFM" && within(call.strings.size(), 8) && within(call.strings[0].size(), 8) &&
         within(call.numbers[0], 8) && within(call.numbers[1], 8) &&
         all([&](const std::string& row) { return row.size() == call.strings[0].size(); });
}

}  // namespace pounce::judge
