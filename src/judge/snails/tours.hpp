#pragma once

#include <vector>

#include "judge/snails/games.hpp"

namespace pounce::judge {

/// Long games that together try every piece on every cell and in every way, with refused requests
/// in between. They catch slips that no named scene foresees, and damage that shows only later.
std::vector<NamedGame> tours(Random& random);

}  // namespace pounce::judge
