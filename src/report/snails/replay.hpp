#pragma once

#include <functional>
#include <span>
#include <string>

#include "pounce/snails.hpp"

namespace pounce::report {

/// Plays the requests through the referee. Refused ones are left out, with a `note`. A record (a
/// saved game or PGN) holds moves that were really played, so there a refusal throws `InputError`.
snails::Game replay(const snails::Position& start, std::span<const snails::Request> requests,
                    bool isRecord, const std::function<void(const std::string&)>& note);

}  // namespace pounce::report
