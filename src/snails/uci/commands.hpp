// The words after `position` and `go`, as values.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "pounce/engine.hpp"
#include "snails/uci/tokens.hpp"

namespace pounce::snails::uci {

/// Throws `InputError` for an impossible position or an illegal move.
Game parsePosition(Tokens tokens);

struct GoCommand {
  SearchLimits limits;
  std::optional<int> mateMoves{};  ///< A mate in this many moves ends the search.
  bool infinite = false;           ///< The move is held back until `stop`.
  /// The move is held back until `stop`, or until `ponderhit` starts the limits.
  bool ponder = false;
  /// Describes the words that were ignored. A `go` is never refused, because its sender waits for a
  /// move.
  std::vector<std::string> warnings{};

  bool hasLimit() const { return limits.depth || limits.nodes || limits.time || limits.clock; }
};

GoCommand parseGo(Tokens tokens, const Position& position);

}  // namespace pounce::snails::uci
