// Follows all the random games of a puzzle at once, as the chance of each pair of cells after each
// turn.
#pragma once

#include <cstdint>
#include <vector>

#include "maze/random/probability_matrix.hpp"
#include "maze/random/walk.hpp"
#include "parallel/thread_pool.hpp"

namespace pounce::maze {

/// The two walks of a puzzle, and what it costs to follow them together.
struct WalkPair {
  RandomWalk mouse;
  RandomWalk cat;
  /// Whether any cell is within reach of both.
  bool meet = true;

  const RandomWalk& of(Animal animal) const { return animal == Animal::cat ? cat : mouse; }
  /// The cost of a turn, counted in multiplications or work that takes as long. The first turn is
  /// turn 1.
  double workOfTurn(int turn, const Rules& rules) const;
  /// The memory of the walks and of their `ForwardDistribution`.
  std::uint64_t bytesWithDistribution() const;
};

class ForwardDistribution {
 public:
  ForwardDistribution(const Puzzle& puzzle, const WalkPair& walks);

  /// Runs on the caller's thread if `pool` is null.
  void playTurn(const ThreadPool* pool);

  /// The chances of the games that have ended.
  const Odds& decided() const { return decided_; }
  /// The chance that the game is still going on. Summing it takes about as long as playing a turn.
  double undecided() const;

 private:
  /// A pair of cells at which the result is settled. Any chance that arrives here goes to the
  /// winner.
  struct AbsorbingState {
    int mouse;
    int cat;
    Winner winner;
  };

  void listAbsorbingStates();

  const Puzzle& puzzle_;
  const WalkPair& walks_;
  std::vector<AbsorbingState> absorbing_;
  ProbabilityMatrix mouseToMove_;
  ProbabilityMatrix catToMove_;
  Animal toMove_;
  int turnsPlayed_ = 0;
  Odds decided_;
};

inline double& chanceOf(Odds& odds, Winner winner) {
  return winner == Winner::mouse ? odds.mouse : winner == Winner::cat ? odds.cat : odds.draw;
}

}  // namespace pounce::maze
