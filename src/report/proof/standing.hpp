// What a proof says about a position, in words and as JSON.
#pragma once

#include <string>
#include <vector>

#include "json/json.hpp"
#include "pounce/proof.hpp"

namespace pounce::report {

std::string safeMovesText(bool holds, const std::vector<snails::Move>& moves);
Json safeMovesJson(const snails::Position& position, bool holds,
                   const std::vector<snails::Move>& moves);

/// A line for each first move.
std::string openingText(const snails::Opening& opening);
Json openingJson(const snails::Opening& opening);

/// The checksum that identifies a proof, as 16 hexadecimal digits.
std::string checksumText(std::uint64_t checksum);

}  // namespace pounce::report
