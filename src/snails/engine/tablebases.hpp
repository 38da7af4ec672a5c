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

  /// Takes in the tables that have been built since. No search may be running.
  void refresh();

  /// A quick test that spares most probes.
  bool mayCover(const Position& position) const {
    return std::popcount(position.occupied()) <= mostPieces_;
  }

  /// The value of a position `ply` from the root. The tables know nothing of the quiet-ply rule, so
  /// there is none for a mate that it might forestall.
  std::optional<Value> probe(const Position& position, int ply, SearchControl& control) const;

  /// Carries a line of a won or lost ending on to the mate, for as long as there is time.
  void extendPv(Game game, RootMove& move, SearchControl& control) const;

 private:
  tables::TableSet& tables_;
  int mostPieces_ = 0;
};

}  // namespace pounce::snails
