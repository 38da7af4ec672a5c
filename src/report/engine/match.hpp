// A match's games and result. The standings must hold at least one pair.
#pragma once

#include <optional>
#include <string>

#include "snails/match/record.hpp"

namespace pounce::report {

using OptionalTest = std::optional<snails::Sprt>;

/// A saved game that also names its players, `winner` and `ending`, as one line of JSON.
std::string matchGameJsonText(const snails::match::GameRecord& record);

/// Who forfeited the game, and how. It must have been forfeited.
std::string forfeitText(const snails::match::GameRecord& record);

/// One line: "20 games: +9 =8 -3, Elo +107 (+2 to +224)".
std::string standingsLine(const snails::match::Standings& standings, const OptionalTest& test);
std::string standingsText(const snails::match::Standings& standings, const OptionalTest& test);
std::string standingsJsonText(const snails::match::Standings& standings, const OptionalTest& test);

}  // namespace pounce::report
