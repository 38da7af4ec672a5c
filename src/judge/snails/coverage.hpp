// Tracks what the generated games have covered, as in a coverage-guided fuzzer. The rarer a
// request's features are so far, the more it is worth.
#pragma once

#include <cstdint>
#include <vector>

#include "judge/snails/games.hpp"

namespace pounce::judge {

using FeatureKeys = std::vector<std::uint64_t>;

/// Replaces `keys` with the features that decide whether a request is valid.
void listRequestFeatures(const Transition& transition, FeatureKeys& keys);

/// Replaces `keys` with the features that decide whether there is an escape, after a move that
/// leaves one valid reply or none.
void listEndingFeatures(const Transition& transition, FeatureKeys& keys);

class Coverage {
 public:
  int novelty(const FeatureKeys& keys) const {
    int sum = 0;
    for (const std::uint64_t key : keys)
      sum += 1024 / (1 + hits_[key % slots] * hits_[key % slots]);
    return sum;
  }

  void record(const FeatureKeys& keys) {
    for (const std::uint64_t key : keys) hits_[key % slots] += hits_[key % slots] < UINT8_MAX;
  }

 private:
  static constexpr std::size_t slots = 1 << 20;
  std::vector<std::uint8_t> hits_ = std::vector<std::uint8_t>(slots);
};

}  // namespace pounce::judge
