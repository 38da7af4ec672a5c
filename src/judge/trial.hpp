// The ways in which the judge puts cases to a solution.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "judge/judge.hpp"

namespace pounce::judge {

struct Failure {
  Case test;
  Outcome outcome;
};

struct Trial {
  const Problem& problem;
  Solution& solution;
  Limits limits;
  ProgressListener onProgress;

  using GoOn = std::function<bool(const Outcome&)>;

  /// The outcomes in order, up to and including the first on which `goOn` says no.
  std::vector<Outcome> run(std::string_view stage, std::span<const Case> cases, Globals globals,
                           const GoOn& goOn) const {
    std::vector<Outcome> outcomes;
    solution.run(cases, globals, limits, [&](std::size_t index, const Outcome& outcome) {
      if (onProgress) onProgress({stage, index + 1, cases.size()});
      outcomes.push_back(outcome);
      return goOn(outcome);
    });
    return outcomes;
  }

  std::vector<Outcome> runToFailure(std::string_view stage, std::span<const Case> cases,
                                    Globals globals) const {
    return run(stage, cases, globals, [](const Outcome& outcome) { return !outcome.failed(); });
  }
};

/// The simplest case found that fails with the same verdict. Every answer met on the way is added
/// to `observations`.
Failure shrink(const Trial& trial, const Failure& failure, std::vector<Observation>& observations);

}  // namespace pounce::judge
