// Runs the search of search.hpp. Its leaves are the positions that the stored proof, the rules or
// the tables show to be safe.
#pragma once

#include <unordered_map>

#include "snails/proof/stored_set.hpp"

namespace pounce::snails::tables {
class TableSet;
}

namespace pounce::snails::proof {

/// Whether the side that is not to move can never be mated, as the pieces alone show.
bool isSafeByRules(const Position& position);

/// How much a query may download, if the proof is fetched piece by piece (see `StoredSet`).
enum class Reading : std::uint8_t { anything, withinAllowance, nothingNew };

/// Only one thread may use a prover. Every position here has the attacker to move.
class Prover {
 public:
  /// The tables may be null. The arguments must outlive this.
  Prover(const StoredSet& set, tables::TableSet* tables) : set_(set), tables_(tables) {}

  /// Whether the position is known to be safe. It is also false if `reading` forbids the download
  /// that would tell.
  bool isLeaf(const Position& position, Reading reading = Reading::anything) const;
  /// A quick test that reads no chunk. If it is false, the position is certainly not a leaf.
  bool mayBeLeaf(const Position& position) const { return distance(position, 0) == 0; }
  /// The budget of nodes also bounds how many chunks it unpacks.
  SearchResult search(const Position& position, const SearchBudget& budget, Reading reading);

 private:
  bool isInTables(const Position& position) const;
  bool isSafeWithoutProof(const Position& position) const;
  bool mayRead(const StoredSet::Slot& slot, Reading reading) const;
  /// Computes `Leaves::distance`, but returns `most + 1` for any distance greater than `most`.
  int distance(const Position& position, int most) const;
  bool isNearRow(const Oriented& position, int moves) const;

  const StoredSet& set_;
  tables::TableSet* tables_;
  /// Caches `isNearRow`, by the two armies and the number of moves, and then by the defender's
  /// canonical placement.
  mutable std::unordered_map<int, std::unordered_map<Placement, bool, PlacementHash>> nearness_;
};

}  // namespace pounce::snails::proof
