#pragma once

#include "pounce/review.hpp"
#include "snails/engine/oracle.hpp"

namespace pounce::snails {

/// `review`, with sources that are open already.
std::vector<MoveReview> reviewWith(const Oracle& oracle, const Game& game, const Budget& budget);

}  // namespace pounce::snails
