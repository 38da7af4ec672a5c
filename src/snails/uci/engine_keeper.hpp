// The engine under changing settings. Whatever goes wrong with them, it still brings a move.
#pragma once

#include <optional>

#include "pounce/engine.hpp"
#include "snails/uci/replies.hpp"
#include "snails/uci/settings.hpp"

namespace pounce::snails::uci {

/// For one thread at a time.
class EngineKeeper {
 public:
  explicit EngineKeeper(Replies& replies) : replies_(replies) {}

  /// Does the slow part of a change of settings. It must come before the first search.
  void prepare(const Settings& settings);
  Analysis search(const Game& game, const SearchLimits& limits);

 private:
  /// From a `catch`: gives up the hash size and threads, or the tables.
  /// Rethrows if there is nothing left to give up.
  void retreat(const std::exception& error);

  Replies& replies_;
  std::optional<Settings> settings_;
  EngineOptions options_;
  std::optional<Engine> engine_;
};

}  // namespace pounce::snails::uci
