// A game with its mistakes marked, for the command line and the API alike.
#pragma once

#include <string>
#include <vector>

#include "json/json.hpp"
#include "pounce/review.hpp"

namespace pounce::report {

/// docs/playing.md lists the keys.
Json reviewJson(const std::vector<snails::MoveReview>& reviews);

/// A line for each move, then how the game stands and each side's count of marks.
std::string reviewText(const snails::Game& game, const std::vector<snails::MoveReview>& reviews);

}  // namespace pounce::report
