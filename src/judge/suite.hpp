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
/// The share of the generated cases for whatever starts afresh for each one.
inline constexpr int commandPercent = 40;

class Suite {
 public:
  /// Makes the cases for languages whose share is `mostPercent` or less.
  Suite(const Problem& problem, std::uint64_t seed, Effort effort, int mostPercent = 100);
  /// Just these, which must not be none.
  explicit Suite(std::vector<TestCase> aimed) : cases_(std::move(aimed)), aimed_(cases_.size()) {}

  /// With this share of the generated ones.
  std::span<const TestCase> cases(int percent = 100) const;
  /// Those that every language gets at every effort. They come first.
  std::span<const TestCase> core() const { return cases(0); }
  std::size_t aimedCount() const { return aimed_; }

 private:
  std::vector<TestCase> cases_;
  std::size_t aimed_;
  Effort effort_ = Effort::quick;
};

}  // namespace pounce::judge
