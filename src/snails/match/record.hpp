// Finished games and their sum. The engines are numbered as in `MatchConfig`: 0 first, 1 second.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <unordered_set>

#include "pounce/elo.hpp"
#include "snails/match/uci_engine.hpp"

namespace pounce::snails::match {

struct TimeUsage {
  int moves = 0;
  Duration time{};
};

struct GameRecord {
  struct Forfeited {
    std::size_t engine;
    ForfeitReason reason;
    std::string details;
  };

  int number = 0;  ///< From 1.
  std::array<std::string, 2> names{};
  std::size_t red = 0;  ///< The engine that played Red.
  Game game;
  std::optional<Forfeited> forfeit{};
  std::array<TimeUsage, 2> timeUsage{};

  std::size_t engineOf(Side side) const { return side == Side::red ? red : 1 - red; }
  /// Nothing for a draw.
  std::optional<std::size_t> winner() const;
};

/// One opening, played from both sides.
using GamePair = std::array<GameRecord, 2>;

struct Standings {
  struct Entry {
    std::string name;
    int wins = 0;  ///< Includes the other engine's forfeits.
    std::array<int, allForfeitReasons.size()> forfeits{};
    TimeUsage timeUsage;
  };

  std::array<Entry, 2> engines;
  int draws = 0;
  /// Leaves out each pair in which a game repeats an earlier one move for move. Such a game is no
  /// new evidence, and would narrow the error bar.
  Pentanomial pairs{};
  int repeatedPairs = 0;
  int repeatedPairsInARow = 0;

  int games() const { return engines[0].wins + engines[1].wins + draws; }
  void add(const GamePair& pair);

 private:
  std::unordered_set<std::uint64_t> counted_;  ///< Hashes of the games in `pairs`.
};

}  // namespace pounce::snails::match
