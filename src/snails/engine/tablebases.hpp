// The endgame tables as the search uses them below the root. Every function may throw
// `DamagedFileError`.
#pragma once

#include <bit>
#include <optional>

#include "snails/engine/control.hpp"
#include "snails/engine/root_move.hpp"

namespace pounce::snails {

namespace tables {
class TableSet;
}

class Tablebases {
 public:
  /// The tables must outlive this.
  explicit Tablebases(tables::TableSet& tables);

  /// Picks up any tables that have been built since the last call. No search may be running.
  void refresh();

  /// A quick test that spares most probes.
  bool mayCover(const Position& position) const {
    return std::popcount(position.occupied()) <= mostPieces_;
  }

  /// The value of a position `ply` from the root. The tables ignore the 200-ply rule, so this
  /// returns nothing for a mate that the rule might prevent.
  std::optional<Value> probe(const Position& position, int ply, SearchControl& control) const;

  /// Extends the line of a won or lost ending along the tables to the mate, while time remains.
  void extendPv(Game game, RootMove& move, SearchControl& control) const;

 private:
  tables::TableSet& tables_;
  int mostPieces_ = 0;
};

}  // namespace pounce::snails
