// From games to weights.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace pounce::snails {

struct FitPlan {
  std::vector<std::filesystem::path> games;
  int epochs = 8;
  /// How much of a label comes from the rest of the game, and not from the position's own value.
  float hindsight = 0.8F;
  std::uint64_t seed = 1;
};

// Both return a weights file, and report each epoch on standard error.

/// What positions are worth, from self-play.
std::string fitWeights(const FitPlan& plan);
/// What they bring beyond the weights file `worth`, from sparring.
std::string fitContempt(const FitPlan& plan, std::string_view worth);

}  // namespace pounce::snails
