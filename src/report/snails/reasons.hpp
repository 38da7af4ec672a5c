// The referee's reasons in plain words.
#pragma once

#include <span>
#include <string>

#include "pounce/snails.hpp"

namespace pounce::report {

/// Whole sentences on what a request did or why it was refused. `before` is the position in which
/// the request was made.
std::string explainRuling(const snails::Position& before, const snails::Request& request,
                          const snails::Ruling& ruling);

/// "move 2 is refused (a7a1): ...", or nothing if every request was played.
std::string explainFirstRefusal(const snails::Position& start,
                                std::span<const snails::Request> requests,
                                std::span<const snails::Ruling> rulings);
/// Says how many refused requests were left out of a game, and why the first was refused. Empty if
/// none was.
std::string explainLeftOut(const snails::Position& start, std::span<const snails::Request> requests,
                           std::span<const snails::Ruling> rulings);

/// A sentence on how a played game stands: "Red wins by mate."
std::string explainOutcome(snails::Outcome outcome);

}  // namespace pounce::report
