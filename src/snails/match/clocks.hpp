// The referee's clocks for one game.
#pragma once

#include <array>
#include <chrono>
#include <string>

#include "pounce/snails.hpp"
#include "snails/match/config.hpp"

namespace pounce::snails::match {

using Duration = std::chrono::steady_clock::duration;

class Clocks {
 public:
  /// One side gets `odds` times the time or the nodes.
  explicit Clocks(const TimeControl& timeControl, Side favoured = Side::red, int odds = 1);

  /// "go movetime 100"
  std::string goCommand(Side mover) const;
  /// A move that takes longer than this forfeits.
  Duration allowance(Side mover) const;
  void charge(Side mover, Duration spent);

 private:
  struct SideClock {
    /// This may go below zero, so that the margin is granted once in a game and not on every move.
    Duration left{};
    int moves = 0;
    int odds = 1;
  };
  const SideClock& clockOf(Side side) const { return sides_[static_cast<std::size_t>(side)]; }

  TimeControl timeControl_;
  std::array<SideClock, 2> sides_;
};

}  // namespace pounce::snails::match
