// Plays two UCI engines against each other under our own referee and clocks.
#pragma once

#include <functional>

#include "snails/match/config.hpp"
#include "snails/match/record.hpp"

namespace pounce::snails::match {

/// `onPair` gets the pairs one at a time and in order, however many are played at once, so that
/// short games do not count sooner than long ones. It ends the match by returning false.
///
/// Throws `InputError` if an engine cannot take part, `Declined` if one reports an error, and
/// `process::Interrupted`.
void playMatch(const MatchConfig& config, const std::function<bool(const GamePair&)>& onPair);

}  // namespace pounce::snails::match
