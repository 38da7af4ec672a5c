// The cases of one run: the aimed ones, then the generated ones. How many there are depends on the
// options and the language and never on a clock, so that a verdict can be repeated.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "judge/problem.hpp"

namespace pounce::judge {

enum class Effort { quick, normal, thorough };

inline constexpr std::uint64_t defaultSeed = 1;
inline constexpr std::size_t leastGeneratedCases = 200;
/// The percentage of the generated cases for a solution that starts a new process for each case.
inline constexpr int commandPercent = 40;

class Suite {
 public:
  /// Makes enough cases for any language whose `casePercent` is at most `mostPercent`.
  Suite(const Problem& problem, std::uint64_t seed, Effort effort, int mostPercent = 100);
  /// A suite of just these cases. There must be at least one.
  explicit Suite(std::vector<TestCase> aimed) : cases_(std::move(aimed)), aimed_(cases_.size()) {}

  /// The aimed cases, followed by this percentage of the generated ones.
  std::span<const TestCase> cases(int percent = 100) const;
  /// The cases that every language gets at every effort. They come first.
  std::span<const TestCase> core() const { return cases(0); }
  std::size_t aimedCount() const { return aimed_; }

 private:
  std::vector<TestCase> cases_;
  std::size_t aimed_;
  Effort effort_ = Effort::quick;
};

}  // namespace pounce::judge
