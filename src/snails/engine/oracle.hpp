// Gathers what the rules and the tables know for certain. `Proving` adds what the proof knows.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "pounce/proof.hpp"
#include "snails/engine/knowledge.hpp"
#include "snails/tables/prober.hpp"

namespace pounce::snails {

struct KnownMove {
  Move move;
  Knowledge known{};
};

/// What is certain of a game's present position.
struct Findings {
  /// The move must be one of `moves`.
  const Knowledge& of(Move move) const;
  /// Records that the proof shows this side not to lose.
  void addNotLost(Side side);
  /// These record that the mover does not lose after this move, and that the side which is not to
  /// move does not lose after any move.
  void addSafe(const Position& root, Move move);
  void addWaiterHolds(const Position& root);
  /// Brings `position` and the order of the moves up to date.
  void summarise();

  Knowledge position{};
  std::vector<KnownMove> moves{};  ///< Those that were asked about, the best first.
  std::optional<Verdict> table{};  ///< The tables' own verdict, which ignores the game's past.
  int tableHits = 0;
  std::vector<Side> notLost{};  ///< This and `safeMoves` come from the proof alone.
  std::vector<Move> safeMoves{};
};

/// Copies share the same tables and proof. Each call may throw `DamagedFileError` and
/// `ResourceError`.
struct Oracle {
  /// Throws as the constructor of `Engine` does.
  static Oracle open(const EngineOptions& options);

  /// Builds the position's tables, if they are small.
  void prepare(const Position& position, const Budget& budget) const;
  /// The mover chooses among `onlyMoves`, which must be legal, or among all moves if it is empty.
  /// Once `mustStop` is true, the tables are still probed, but no ending is played out.
  Findings consult(const Game& game, const std::vector<Move>& onlyMoves,
                   const std::function<bool()>& mustStop) const;

  std::shared_ptr<tables::Prober> tables{};  ///< The tables and the proof are both optional.
  std::optional<Proof> proof{};
};

/// The error message for a side that has no move which is known not to lose.
std::string whyNotPerfect(const Position& position, Side side, const Proof& proof);

}  // namespace pounce::snails
