// The referee's reasons in plain words.
#pragma once

#include <string>

#include "pounce/snails.hpp"

namespace pounce::report {

/// Whole sentences on what a request did or why it was refused. `before` is the position that
/// the request met.
std::string explainRuling(const snails::Position& before, const snails::Request& request,
                          const snails::Ruling& ruling);

/// A sentence on how a played game stands: "Red wins by mate."
std::string explainOutcome(snails::Outcome outcome);

}  // namespace pounce::report
