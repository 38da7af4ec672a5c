// Fits the network's weights to recorded games.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace pounce::snails {

struct FitOptions {
  std::vector<std::filesystem::path> games;
  int epochs = 8;
  /// How much of a label comes from the rest of the game, and not from the position's own search.
  float lambda = 0.8F;
  std::uint64_t seed = 1;
};

/// Returns a weights file, and reports each epoch on standard error.
std::string fitWeights(const FitOptions& options);

}  // namespace pounce::snails
