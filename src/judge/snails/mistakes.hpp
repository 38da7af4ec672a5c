#pragma once

#include <functional>
#include <span>

#include "judge/catalogue.hpp"
#include "judge/snails/variant.hpp"

namespace pounce::judge {

using SnailsMistake = Mistake<SnailsVariant>;

std::span<const SnailsMistake> snailsMistakes();

/// Whether a solution with this variant of the rules could have given the observed answer.
bool accountsFor(const SnailsVariant& variant, const Observation& observation,
                 const Cells& start = startCells());

/// Tries likely wrong starting boards. If one `fits`, says where its misplaced pieces should be.
std::optional<std::string> diagnoseWrongStart(const std::function<bool(const Cells&)>& fits);

}  // namespace pounce::judge
