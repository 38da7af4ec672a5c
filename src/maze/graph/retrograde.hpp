// Retrograde analysis of one animal's wins, a turn at a time and a row of states at once.
#pragma once

#include <memory>
#include <vector>

#include "maze/effort.hpp"
#include "maze/graph/defender_step.hpp"
#include "maze/graph/lengths.hpp"
#include "parallel/thread_pool.hpp"

namespace pounce::graph {

class RetrogradePass {
 public:
  /// The effort and the board must outlive it.
  RetrogradePass(maze::Effort& effort, const Board& board, Animal forcer);

  /// Whether the forcer wins from the board's start within the limit. It stops as soon as it knows.
  bool winsFromStart();

  /// Finds every win within the limit. The memory of the lengths is charged to `reservation`.
  Lengths allWins(maze::Reservation& reservation);

 private:
  struct Worker {
    DefenderStep defenderStep;
    RowAccumulator accumulator;
  };

  void seedWithEndings();
  /// False if the limit is reached or nothing can change any more.
  bool addTurn();
  Frontier moveDefender();
  Frontier moveForcer();
  /// Adds the change to the matrix, and strips the change down to the bits that were added.
  void merge(RowChange& change, BitMatrix& matrix) const;

  maze::Effort& effort_;
  const Board& board_;
  Animal forcer_;
  maze::Reservation matrixReservation_;
  maze::Reservation frontierReservation_;
  ThreadPool pool_;
  DefenderMoves defender_;
  /// A bit for each node on which the defender has not already won.
  std::vector<Word> open_;
  BitMatrix forcerToMove_;
  BitMatrix defenderToMove_;
  Frontier newForcerToMove_;
  Frontier newDefenderToMove_;
  std::vector<Worker> workers_;
  std::vector<const RowChange*> changeOfRow_;  ///< All null between turns.
  int turns_ = 0;
};

}  // namespace pounce::graph
