// How long a search may think.
#pragma once

#include <chrono>
#include <optional>

#include "pounce/engine.hpp"

namespace pounce::snails {

using Duration = std::chrono::microseconds;

struct TimePlan {
  /// Under a clock: about this long, no new depth is begun.
  std::optional<Duration> usual{};
  /// The search is broken off here. Never negative.
  std::optional<Duration> most{};
};

TimePlan planTime(const SearchLimits& limits, std::chrono::milliseconds overhead);

/// The usual time, stretched while the best move keeps changing and cut once it has settled.
Duration adjustedForStability(Duration usual, int depthsWithSameMove);

}  // namespace pounce::snails
