#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "judge/snails/reading.hpp"

namespace pounce::judge {

struct SnailsMisreading {
  std::string_view diagnosis;           ///< The mistake, then the rule.
  std::vector<SnailsReading> readings;  ///< The forms that the mistake takes in code.
};

std::span<const SnailsMisreading> snailsMisreadings();

/// Whether a solution that reads the rules so could have done this.
bool accountsFor(const SnailsReading& reading, const Observation& observation);

}  // namespace pounce::judge
