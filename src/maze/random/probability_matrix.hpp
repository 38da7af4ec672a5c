// The chance of each pair of places, laid out for one animal's move.
//
// A move changes one coordinate of the pair, in the same way whatever the other is. So the waiting
// animal's cells are taken eight at a time, as the lanes of a vector:
//
//     strip 0 (waiter's cells 0-7):   [mover's cell 0] [mover's cell 1] ...
//     strip 1 (waiter's cells 8-15):  [mover's cell 0] [mover's cell 1] ...
//
// A move reads one matrix and writes the other animal's, transposing each 8x8 tile on the way.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <vector>

#include "maze/random/walk.hpp"

namespace pounce::maze {

class ProbabilityMatrix {
 public:
  static constexpr int width = 8;
  struct alignas(width * sizeof(double)) Lanes {
    std::array<double, width> chances;
  };

  static constexpr int stripsFor(int cells) { return (cells + width - 1) / width; }
  static std::uint64_t bytesFor(int moverCells, int waiterCells) {
    return std::uint64_t{sizeof(Lanes)} * width * stripsFor(moverCells) * stripsFor(waiterCells);
  }

  /// All zero.
  ProbabilityMatrix(int moverCells, int waiterCells)
      : stripLength_(width * stripsFor(moverCells)),
        lanes_(stripLength_ * stripsFor(waiterCells)) {}

  Lanes* strip(int number) { return &lanes_[number * stripLength_]; }
  const Lanes* strip(int number) const { return &lanes_[number * stripLength_]; }
  double& at(int mover, int waiter) { return strip(waiter / width)[mover].chances[waiter % width]; }

  double total() const {
    Lanes sums{};
    for (const Lanes& lanes : lanes_) {
      for (int lane = 0; lane < width; ++lane) sums.chances[lane] += lanes.chances[lane];
    }
    return std::accumulate(sums.chances.begin(), sums.chances.end(), 0.0);
  }

 private:
  std::size_t stripLength_;
  std::vector<Lanes> lanes_;
};

/// One random move for one strip of `before`, written to `after` for the mover's first `cells`
/// cells. No two strips write to the same place, and the result is the same bit for bit on every
/// processor.
void propagateStrip(const RandomWalk& mover, int cells, const ProbabilityMatrix& before, int strip,
                    ProbabilityMatrix& after);

}  // namespace pounce::maze
