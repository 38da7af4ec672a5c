#include "snails/engine/timing.hpp"

#include <algorithm>

namespace pounce::snails {
namespace {

/// Games are long, so without a refill the clock is spread over this many moves, again each move.
constexpr int moveHorizon = 30;

/// From nothing to a year, so that no arithmetic on it overflows.
Duration bounded(std::chrono::milliseconds time) {
  return std::clamp<std::chrono::milliseconds>(time, {}, std::chrono::years(1));
}

TimePlan planForClock(const Clock& clock, Duration overhead) {
  const int moves = clock.movesToGo > 0 ? std::min(clock.movesToGo, moveHorizon) : moveHorizon;
  const Duration remaining = bounded(clock.remaining);
  // The increment comes only after the move, and every move to come pays the overhead.
  const Duration pool = remaining + bounded(clock.increment) * (moves - 1) - overhead * moves;
  const Duration share = std::max(pool, Duration{}) / moves;
  const Duration most = std::clamp((remaining - overhead) * 3 / 4, Duration{}, share * 4);
  return {std::min(share * 2 / 3, most), most};
}

}  // namespace

TimePlan planTime(const SearchLimits& limits, std::chrono::milliseconds overhead) {
  TimePlan plan = limits.clock ? planForClock(*limits.clock, bounded(overhead)) : TimePlan{};
  if (limits.time) plan.most = std::min(plan.most.value_or(Duration::max()), bounded(*limits.time));
  return plan;
}

Duration adjustedForStability(Duration usual, int depthsWithSameMove) {
  return usual * (14 - std::min(depthsWithSameMove, 7)) / 10;
}

}  // namespace pounce::snails
