#pragma once

#include <vector>

#include "judge/snails/games.hpp"

namespace pounce::judge {

/// A short game within the stage for each scenario that was found, which ends with the scenario's
/// request.
std::vector<NamedGame> searchScenarios(Random& random, int stage);

}  // namespace pounce::judge
