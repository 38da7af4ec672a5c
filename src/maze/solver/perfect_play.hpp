// Verdicts and best moves, from the two animals' tables and their histories.
#pragma once

#include <array>
#include <memory>

#include "maze/solver/outset.hpp"

namespace pounce::maze {

struct Outlook {
  Verdict verdict{};
  /// The winner brings the game to an end. Otherwise it runs to the limit, or for ever.
  bool forced = false;
  friend bool operator==(const Outlook&, const Outlook&) = default;

  /// After a best move.
  Outlook next() const {
    return {{verdict.winner, verdict.turns ? std::optional(*verdict.turns - 1) : std::nullopt},
            forced};
  }
};

class PerfectPlay {
 public:
  /// Given the winner of the puzzle's start, it answers only along perfect play from there, and for
  /// as long as it `covers` the game. Otherwise it answers for every state. The account and the
  /// puzzle must outlive it.
  PerfectPlay(Account& account, const Puzzle& puzzle, std::optional<Winner> winner);

  Outlook outlook(const State& state) const;

  /// The game must not be over. Among equal moves the animal goes nearest to the food, and then
  /// prefers to stay put, so that a line reads naturally.
  Cell bestMove(const State& state, const Outlook& now) const;

  /// Whether enough history is left for a best move at a state with this verdict.
  bool covers(const Verdict& verdict) const;

 private:
  /// One animal's wins and their lengths.
  struct Wins {
    Wins(PlaneSpace& space, const Puzzle& puzzle, Animal forcer, const Scope& scope, Recall recall);
    Table table;
    History history;
  };

  void solveEveryState(Account& account);
  void solveMouseWin(Outset& outset);
  void solveOtherResult(Outset& outset);
  void addWins(Animal forcer, const Scope& scope, int turns, const std::optional<State>& goal);
  const Wins* winsOf(Animal forcer) const { return wins_[static_cast<int>(forcer)].get(); }
  int turnsInTable(Animal forcer, const State& state) const;
  int turnsToOutrun(const State& state) const;

  const Puzzle& puzzle_;
  Charge charge_;
  Distances mouseToFood_;
  Distances catToFood_;
  std::unique_ptr<PlaneSpace> space_;
  std::array<std::unique_ptr<Wins>, 2> wins_;  ///< By animal; absent if no state needs them.
};

}  // namespace pounce::maze
