// Who plays a match, and on what terms.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace pounce::snails::match {

using Milliseconds = std::chrono::milliseconds;

struct EngineOption {
  std::string name;
  std::optional<std::string> value{};  ///< Nothing for a button.
};

struct EngineConfig {
  std::vector<std::string> command;
  std::vector<EngineOption> options{};  ///< Set in this order.
};

struct FixedTime {
  Milliseconds time;
};

struct FixedNodes {
  std::uint64_t nodes;
};

struct GameClock {
  Milliseconds time;
  Milliseconds increment{};
  int movesPerPeriod = 0;  ///< `time` is added again after this many moves; 0 for never.
};

struct TimeControl {
  std::variant<FixedTime, FixedNodes, GameClock> limit = FixedTime{Milliseconds(100)};
  /// How late a move may be before it forfeits the game.
  Milliseconds margin{250};
  /// The wait for an engine to start or get ready, and the least wait for a search of fixed nodes.
  Milliseconds responseTimeout{10'000};
  /// A late engine that answers `stop` within this was slow; one that does not has hung.
  Milliseconds graceAfterStop{1000};
};

struct MatchConfig {
  std::array<EngineConfig, 2> engines;
  TimeControl timeControl{};
  int pairs = 50;
  std::uint64_t seed = 1;
  /// If set, there is no random opening, and the second engine plays this many random moves first.
  std::optional<int> randomMoves{};
  int odds = 1;         ///< The second engine gets so many times the time or the nodes.
  int concurrency = 1;  ///< Games at once, each with two processes of its own.
};

}  // namespace pounce::snails::match
