// What the proof adds to one search. A move is safe, which means that it does not lose, if it leads
// into the stored proof or if a search finds a tree for it. A tree is a set of positions in which
// every attack has an answer that stays in the tree or reaches a position known to be safe.
#pragma once

#include <optional>
#include <vector>

#include "snails/engine/control.hpp"
#include "snails/engine/oracle.hpp"
#include "snails/proof/safe_play.hpp"

namespace pounce::snails {

enum class Purpose : std::uint8_t {
  play,      ///< Perfect play, which looks up only the moves that it would like to make.
  analysis,  ///< Every move is looked up, and gets a short search.
  review,    ///< One of many analyses, which fetches data only for the moves that it reports.
};

/// Writes what it proves into the findings. Repetition and the 200-ply rule can only end a game in
/// a draw, so they never make a safe move lose.
class Proving {
 public:
  /// The oracle must have a proof. The arguments must outlive this.
  Proving(const Oracle& oracle, const Game& game, Findings& findings, const SearchControl& control,
          Purpose purpose);

  bool isForPlay() const { return play_.has_value(); }
  /// Before the engine's search, asks about every move and about the waiting side.
  void survey();
  /// Whether the move is known not to lose, if need be after a search for a tree. Each move gets
  /// one such search, while the time lasts.
  bool prove(Move move);
  /// For play only. Returns false if `prove` is sure to fail, without reading the proof's data.
  bool mayProve(Move move) const;
  /// For play only, as a last resort. Tries to prove one of these moves with no time limit, first
  /// from the trees of the game's earlier moves.
  void secureOneOf(const std::vector<Move>& moves);
  /// For play only. Checks whether the side that is not to move is known not to lose, which bounds
  /// the scores.
  void lookAtWaiter();

 private:
  /// Whether this many quarters of the search's time have passed, or it has been stopped.
  bool isLate(int quarters) const;
  bool hasTree(const Position& position, std::uint64_t nodes, int quarters);

  const Position& position_;
  Findings& findings_;
  const SearchControl& control_;
  Purpose purpose_;
  proof::Prover prover_;
  std::optional<proof::SafePlay> play_;
  std::uint64_t nodesLeft_;
  std::vector<Move> tried_;
};

}  // namespace pounce::snails
