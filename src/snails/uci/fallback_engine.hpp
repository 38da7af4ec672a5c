// An engine that follows changes of the options. If they make it fail, it falls back to simpler
// ones so that it can still give a move. In perfect play it throws instead.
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
  /// Call this from a `catch` block. It lowers the hash size and the threads to their defaults, or
  /// stops using the tables. It rethrows if neither is left to try.
  void fallBack(const std::exception& error);

  Output& output_;
  std::optional<UciOptions> options_;
  EngineOptions engineOptions_;
  std::optional<Engine> engine_;
};

}  // namespace pounce::snails::uci
