// The names that the proof takes from the retrograde solver.
#pragma once

#include "snails/retrograde/placement.hpp"

namespace pounce::snails::proof {

using retrograde::canonical;
using retrograde::Oriented;
using retrograde::Placement;
using retrograde::PlacementHash;

}  // namespace pounce::snails::proof
