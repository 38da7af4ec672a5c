#pragma once

#include <vector>

#include "judge/snails/games.hpp"

namespace pounce::judge {

/// A short game for each scene that was found, which ends with the scene's request.
std::vector<NamedGame> searchScenes(Random& random);

}  // namespace pounce::judge
