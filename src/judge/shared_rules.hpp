#pragma once

#include <span>

#include "judge/problem.hpp"

namespace pounce::judge {

/// Describes a mistake that is in no catalogue. It returns up to three sentences, each about a
/// situation in which the solution is nearly always wrong, or none unless those situations together
/// cover nearly all the failures.
Strings sharedRules(const Problem& problem, std::span<const Observation> observations);

}  // namespace pounce::judge
