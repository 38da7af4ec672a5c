// What the proof shares with the result tables: placements, and the rules for one word.
#pragma once

#include "snails/retrograde/legality.hpp"

namespace pounce::snails::proof {

using retrograde::canBeStalemated;
using retrograde::Canonical;
using retrograde::canonical;
using retrograde::everyPlacement;
using retrograde::legalForAttacker;
using retrograde::Oriented;
using retrograde::Placement;
using retrograde::PlacementHash;
using retrograde::stalemates;

}  // namespace pounce::snails::proof
