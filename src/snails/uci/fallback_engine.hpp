// The engine under changing options. Whatever goes wrong with them, it still brings a move, unless
// play is to be perfect: then it throws.
#pragma once

#include <optional>

#include "pounce/engine.hpp"
#include "snails/uci/options.hpp"
#include "snails/uci/output.hpp"

namespace pounce::snails::uci {

/// For one thread at a time.
class FallbackEngine {
 public:
  explicit FallbackEngine(Output& output) : output_(output) {}

  /// Does the slow part of a change of options. It must come before the first search.
  void prepare(const UciOptions& options);
  Analysis search(const Game& game, const SearchLimits& limits);

 private:
  /// From a `catch`: gives up the hash size and threads, or the tables.
  /// Rethrows if there is nothing left to give up.
  void fallBack(const std::exception& error);

  Output& output_;
  std::optional<UciOptions> options_;
  EngineOptions engineOptions_;
  std::optional<Engine> engine_;
};

}  // namespace pounce::snails::uci
