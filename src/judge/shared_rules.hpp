#pragma once

#include <span>

#include "judge/problem.hpp"

namespace pounce::judge {

/// For a mistake that is in no catalogue: up to three sentences, each on a situation in which the
/// solution is nearly always wrong. None, unless together they account for nearly all its failures.
Strings sharedRules(const Problem& problem, std::span<const Observation> observations);

}  // namespace pounce::judge
