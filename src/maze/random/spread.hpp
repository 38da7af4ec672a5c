// Every random game of a puzzle at once, a turn at a time.
#pragma once

#include <cstdint>
#include <vector>

#include "maze/random/sheet.hpp"
#include "maze/random/walk.hpp"

namespace pounce::maze {

/// The two walks of a puzzle, and what it costs to follow them together.
struct Walks {
  Walk mouse;
  Walk cat;
  /// Whether any cell is within reach of both.
  bool meet = true;

  const Walk& of(Animal animal) const { return animal == Animal::cat ? cat : mouse; }
  /// In multiplications, or their equal in time. The first turn is turn 1.
  double workOfTurn(int turn, const Rules& rules) const;
  /// The memory of the walks and of their `Spread`.
  std::uint64_t bytesToSpread() const;
};

class Spread {
 public:
  Spread(const Puzzle& puzzle, const Walks& walks);

  /// If `parallel`, with the threads of the current task arena.
  void playTurn(bool parallel);

  /// The chances of the games that have ended.
  const Odds& decided() const { return decided_; }
  /// The chance of the others. It takes about as long as a turn.
  double undecided() const;

 private:
  /// A pair of places, by their numbers, whose chance goes to a winner.
  struct Exit {
    int mouse;
    int cat;
    Winner winner;
  };

  void listExits();

  const Puzzle& puzzle_;
  const Walks& walks_;
  std::vector<Exit> exits_;
  Sheet mouseToMove_;
  Sheet catToMove_;
  Animal toMove_;
  int turnsPlayed_ = 0;
  Odds decided_;
};

inline double& chanceOf(Odds& odds, Winner winner) {
  return winner == Winner::mouse ? odds.mouse : winner == Winner::cat ? odds.cat : odds.draw;
}

}  // namespace pounce::maze
