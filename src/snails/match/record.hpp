// Finished games and their sum. The engines are numbered as in the plan: 0 first, 1 second.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "snails/match/player.hpp"
#include "snails/match/statistics.hpp"

namespace pounce::snails::match {

struct Thinking {
  int moves = 0;
  Duration time{};
};

struct GameRecord {
  struct Forfeited {
    std::size_t engine;
    Fault fault;
    std::string deed;
  };

  int number = 0;  ///< From 1.
  std::array<std::string, 2> names{};
  std::size_t red = 0;  ///< The engine that played Red.
  Game game;
  std::optional<Forfeited> forfeit{};
  std::array<Thinking, 2> thinking{};

  std::size_t engineOf(Side side) const { return side == Side::red ? red : 1 - red; }
  /// Nothing for a draw.
  std::optional<std::size_t> winner() const;
};

/// One opening, played from both sides.
using Pair = std::array<GameRecord, 2>;

struct Standings {
  struct Entry {
    std::string name;
    int wins = 0;  ///< Also by the other's forfeits.
    std::array<int, allFaults.size()> forfeits{};
    Thinking thinking;
  };

  std::array<Entry, 2> engines;
  int draws = 0;
  PairCounts pairs{};

  int games() const { return engines[0].wins + engines[1].wins + draws; }
  void add(const Pair& pair);
};

}  // namespace pounce::snails::match
