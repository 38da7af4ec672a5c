#include "snails/match/clocks.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pounce::snails::match {

Clocks::Clocks(const TimeControl& timeControl, Side favoured, int odds)
    : timeControl_(timeControl) {
  sides_[static_cast<std::size_t>(favoured)].odds = odds;
  if (const auto* clock = std::get_if<GameClock>(&timeControl_.limit)) {
    for (SideClock& side : sides_) side.left = clock->time * side.odds;
  }
}

std::string Clocks::goCommand(Side mover) const {
  const int odds = clockOf(mover).odds;
  if (const auto* fixed = std::get_if<FixedTime>(&timeControl_.limit)) {
    return fmt::format("go movetime {}", fixed->time.count() * odds);
  }
  if (const auto* fixed = std::get_if<FixedNodes>(&timeControl_.limit)) {
    return fmt::format("go nodes {}", fixed->nodes * odds);
  }
  // Some engines take a time of 0 for no limit.
  const auto shown = [&](Side side) {
    return std::max(std::chrono::floor<Milliseconds>(clockOf(side).left), Milliseconds(1)).count();
  };
  const auto& clock = std::get<GameClock>(timeControl_.limit);
  std::string command =
      fmt::format("go wtime {0} btime {1} winc {2} binc {3}", shown(Side::red), shown(Side::blue),
                  clock.increment.count() * clockOf(Side::red).odds,
                  clock.increment.count() * clockOf(Side::blue).odds);
  if (const int period = clock.movesPerPeriod; period > 0) {
    command += fmt::format(" movestogo {}", period - clockOf(mover).moves % period);
  }
  return command;
}

Duration Clocks::allowance(Side mover) const {
  const int odds = clockOf(mover).odds;
  if (const auto* fixed = std::get_if<FixedTime>(&timeControl_.limit))
    return fixed->time * odds + timeControl_.margin;
  if (const auto* fixed = std::get_if<FixedNodes>(&timeControl_.limit)) {
    // This limit only catches a hang, since any engine searches faster.
    constexpr std::uint64_t leastNodesPerMillisecond = 10;
    return timeControl_.responseTimeout +
           Milliseconds(fixed->nodes * odds / leastNodesPerMillisecond) + timeControl_.margin;
  }
  return clockOf(mover).left + timeControl_.margin;
}

void Clocks::charge(Side mover, Duration spent) {
  const auto* clock = std::get_if<GameClock>(&timeControl_.limit);
  if (clock == nullptr) return;
  SideClock& side = sides_[static_cast<std::size_t>(mover)];
  side.left += clock->increment * side.odds - spent;
  ++side.moves;
  if (clock->movesPerPeriod > 0 && side.moves % clock->movesPerPeriod == 0) {
    side.left += clock->time * side.odds;
  }
}

}  // namespace pounce::snails::match
