// The search for a tree, with the stored proof, the rules and the tables as its leaves.
#pragma once

#include <unordered_map>

#include "snails/proof/stored_set.hpp"

namespace pounce::snails::tables {
class TableSet;
}

namespace pounce::snails::proof {

/// Whether the side that is not to move can never be mated, as the pieces alone show.
bool isSafeByRules(const Position& position);

/// What a question may fetch, where reading has a price.
enum class Reading : std::uint8_t { anything, withinAllowance, nothingNew };

/// For one thread. Every position here has the attacker to move.
class Prover {
 public:
  /// The tables may be null. The arguments must outlive this.
  Prover(const StoredSet& set, tables::TableSet* tables) : set_(set), tables_(tables) {}

  /// False also if it may not read the answer.
  bool isLeaf(const Position& position, Reading reading = Reading::anything) const;
  /// False only if it is none. It reads no chunk.
  bool mayBeLeaf(const Position& position) const { return distance(position, 0) == 0; }
  /// The budget of nodes also bounds how many chunks it unpacks.
  SearchResult search(const Position& position, const SearchBudget& budget, Reading reading);

 private:
  bool isInTables(const Position& position) const;
  bool isSafeWithoutProof(const Position& position) const;
  bool mayRead(const StoredSet::Slot& slot, Reading reading) const;
  /// As `Leaves::distance`, but one more than `most` stands for anything beyond it.
  int distance(const Position& position, int most) const;
  bool isNearRow(const Oriented& position, int moves) const;

  const StoredSet& set_;
  tables::TableSet* tables_;
  /// By the attacker's army and the number of moves, for canonical placements.
  mutable std::unordered_map<int, std::unordered_map<Placement, bool, PlacementHash>> nearness_;
};

}  // namespace pounce::snails::proof
