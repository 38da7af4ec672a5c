// What a proof says about a position, in words and as JSON.
#pragma once

#include <string>
#include <vector>

#include "json/json.hpp"
#include "pounce/snails.hpp"

namespace pounce::report {

std::string safeMovesText(bool holds, const std::vector<snails::Move>& moves);
Json safeMovesJson(const snails::Position& position, bool holds,
                   const std::vector<snails::Move>& moves);

}  // namespace pounce::report
