#pragma once

#include <functional>
#include <span>
#include <string>

#include "pounce/snails.hpp"

namespace pounce::report {

/// The game that the referee makes of these requests. Those that it refuses are left out with a
/// `note`. A record holds moves that were really played, so there a refusal throws `InputError`.
snails::Game replay(const snails::Position& start, std::span<const snails::Request> requests,
                    bool isRecord, const std::function<void(const std::string&)>& note);

}  // namespace pounce::report
