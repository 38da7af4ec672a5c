#pragma once

#include <vector>

#include "judge/snails/games.hpp"

namespace pounce::judge {

/// Searches for scenarios within the stage's rules. Returns a short game for each one found, whose
/// last request shows the scenario.
std::vector<NamedGame> searchScenarios(Random& random, int stage);

}  // namespace pounce::judge
