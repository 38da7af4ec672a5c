#pragma once

#include <functional>
#include <span>

#include "judge/catalogue.hpp"
#include "judge/snails/variant.hpp"

namespace pounce::judge {

using SnailsMistake = Mistake<SnailsVariant>;

std::span<const SnailsMistake> snailsMistakes();

/// Whether a solution that reads the rules so could have done this.
bool accountsFor(const SnailsVariant& variant, const Observation& observation,
                 const Cells& start = startCells());

/// Names the pieces that start elsewhere, if a likely board `fits`.
std::optional<std::string> diagnoseWrongStart(const std::function<bool(const Cells&)>& fits);

}  // namespace pounce::judge
