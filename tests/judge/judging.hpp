// What the judge's tests share.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <string>

#include "judge/judge.hpp"
#include "judge/report.hpp"
#include "support/files.hpp"

#ifdef POUNCE_SANITIZED
#define SKIP_IF_SANITIZED() GTEST_SKIP() << "too slow under the sanitizers"
#else
#define SKIP_IF_SANITIZED() static_cast<void>(0)
#endif

namespace pounce::judge {

/// The default suite, made once.
inline const std::vector<Case>& suiteOf(const Problem& problem) {
  static std::map<const Problem*, std::vector<Case>> suites;
  std::vector<Case>& suite = suites[&problem];
  if (suite.empty()) suite = problem.suite(1);
  return suite;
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
                          const std::string& source, std::span<const Case> cases,
                          const Limits& limits = roomyLimits) {
  const auto solution = harnessedSolution(problem, {file, source, findLanguage("", file)});
  const Report report = judge(problem, cases, *solution, limits);
  return {report, reportText(problem, report, false)};
}

inline bool holds(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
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
  std::erase_if(cells, [](char cell) { return cell == '.' || cell == '#'; });
  std::sort(cells.begin(), cells.end());
  return cells == "CFM" && within(call.strings.size(), 8) && within(call.strings[0].size(), 8) &&
         within(call.numbers[0], 8) && within(call.numbers[1], 8) &&
         all([&](const std::string& row) { return row.size() == call.strings[0].size(); });
}

}  // namespace pounce::judge
