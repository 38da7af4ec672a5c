// How long a search may think.
#pragma once

#include <chrono>
#include <optional>

#include "pounce/engine.hpp"

namespace pounce::snails {

using Duration = std::chrono::microseconds;

struct TimeAllocation {
  /// Set only under a clock. After about this long, no new depth is begun.
  std::optional<Duration> optimum{};
  /// The search is broken off here. Never negative.
  std::optional<Duration> maximum{};
};

TimeAllocation allocateTime(const SearchLimits& limits, std::chrono::milliseconds overhead);

/// The optimum time, stretched while the best move keeps changing and cut once it has settled.
Duration scaledByStability(Duration optimum, int depthsWithSameMove);

}  // namespace pounce::snails
