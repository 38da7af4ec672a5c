#include "snails/engine/time_management.hpp"

#include <algorithm>

namespace pounce::snails {
namespace {

/// Each move divides the remaining time as if this many moves were left, or fewer if the clock is
/// refilled sooner.
constexpr int moveHorizon = 30;

/// Clamps a time to between zero and a year, so that no arithmetic on it overflows.
Duration bounded(std::chrono::milliseconds time) {
  return std::clamp<std::chrono::milliseconds>(time, {}, std::chrono::years(1));
}

TimeAllocation allocateFromClock(const Clock& clock, Duration overhead) {
  const int moves = clock.movesToGo > 0 ? std::min(clock.movesToGo, moveHorizon) : moveHorizon;
  const Duration remaining = bounded(clock.remaining);
  // The increment comes only after the move, and every move to come pays the overhead.
  const Duration pool = remaining + bounded(clock.increment) * (moves - 1) - overhead * moves;
  const Duration share = std::max(pool, Duration{}) / moves;
  const Duration maximum = std::clamp((remaining - overhead) * 3 / 4, Duration{}, share * 4);
  return {std::min(share * 2 / 3, maximum), maximum};
}

}  // namespace

TimeAllocation allocateTime(const SearchLimits& limits, std::chrono::milliseconds overhead) {
  TimeAllocation allocation =
      limits.clock ? allocateFromClock(*limits.clock, bounded(overhead)) : TimeAllocation{};
  if (limits.time)
    allocation.maximum =
        std::min(allocation.maximum.value_or(Duration::max()), bounded(*limits.time));
  return allocation;
}

Duration scaledByStability(Duration optimum, int depthsWithSameMove) {
  return optimum * (14 - std::min(depthsWithSameMove, 7)) / 10;
}

}  // namespace pounce::snails
