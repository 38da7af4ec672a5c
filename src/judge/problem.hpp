// All that the judge needs to know about a game.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/call.hpp"

namespace pounce::judge {

struct Problem {
  std::string_view game;
  std::string_view function;
  std::vector<std::string_view> parameters;
  std::chrono::seconds timeLimit;  ///< For a case, unless the user sets another.

  /// Within the problem's bounds, and small cases first. A seed always gives the same suite.
  std::vector<Case> (*suite)(std::uint64_t seed);
  Value (*solve)(const Call& call);
  /// Calls within the bounds that are strictly simpler than one that failed, the best bets first.
  std::vector<Call> (*simpler)(const Observation& failure);
  /// The misreading that accounts for every observation, if the catalogue has one.
  std::optional<std::string> (*diagnose)(const std::vector<Observation>& observations);
  /// The case on its board with the reason for the right answer, as lines of text.
  std::string (*explain)(const Observation& failure, bool colour);
};

const Problem& snailsProblem();
const Problem& mazeProblem();

}  // namespace pounce::judge
