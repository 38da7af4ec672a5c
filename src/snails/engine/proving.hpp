// What the proof adds to one search: the moves that are stored as safe, and those that a search for
// a tree can prove.
#pragma once

#include <optional>
#include <vector>

#include "snails/engine/control.hpp"
#include "snails/engine/oracle.hpp"
#include "snails/proof/safe_play.hpp"

namespace pounce::snails {

enum class Purpose : std::uint8_t {
  play,      ///< Perfect play, which reads only about the moves that it would like to make.
  analysis,  ///< Every move is looked up, and gets a short search.
  review,    ///< One of many analyses, which fetches only about the moves that it reports.
};

/// It writes what it proves into the findings. The draws of a played game only end it early, so
/// they take nothing from a proof.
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
  /// For play: false if `prove` is sure to fail. It reads nothing.
  bool mayProve(Move move) const;
  /// For play: the last resort, which makes one of these moves safe if the game's trees allow it.
  void secureOneOf(const std::vector<Move>& moves);
  /// For play: looks whether the waiting side is covered, which bounds the scores.
  void lookAtWaiter();

 private:
  /// So many quarters of the search's time have passed, or it has been stopped.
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
