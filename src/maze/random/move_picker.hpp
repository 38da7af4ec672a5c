// A random move in constant time, whatever the jump.
//
// A random walk keeps coming back to the same few cells, so a small cache of each cell's moves
// serves a map of any size. A cell's slot is chosen by the low bits of its row and column, so only
// distant cells share a slot.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "base/random.hpp"
#include "maze/rules.hpp"

namespace pounce::maze {

class MovePicker {
 public:
  MovePicker(const Puzzle& puzzle, Animal animal)
      : puzzle_(puzzle),
        animal_(animal),
        rows_(slotsFor(puzzle.grid.rows())),
        columns_(slotsFor(puzzle.grid.columns())),
        slots_(rows_ * columns_) {}

  /// The same as `random.pick(movesOf(puzzle, animal, from))`.
  Cell pick(Cell from, Random& random) {
    Moves& moves = slots_[(from.row & (rows_ - 1)) * columns_ + (from.column & (columns_ - 1))];
    if (moves.from != from) moves = movesFrom(from);
    const int choice = random.below(moves.first.back());
    int way = 0;
    for (int next = 1; next < ways; ++next) way += choice >= moves.first[next] ? 1 : 0;
    const int length = choice - moves.first[way] + 1;
    return {from.row + length * steps[way].row, from.column + length * steps[way].column};
  }

 private:
  /// The four directions, and staying put.
  static constexpr int ways = 5;
  static constexpr std::array<Cell, ways> steps{directions[0], directions[1], directions[2],
                                                directions[3], Cell{0, 0}};

  struct Moves {
    Cell from{-1, -1};
    /// The index of each way's first move, in the order of `forEachMove`. The last entry is the
    /// number of moves.
    std::array<std::uint16_t, ways + 1> first{};
  };

  static int slotsFor(int side) {
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::min(side, 128))));
  }

  Moves movesFrom(Cell from) const {
    Moves moves{from};
    int way = 0;
    forEachMove(puzzle_, animal_, from, [&](Cell to) {
      const Cell step{std::clamp(to.row - from.row, -1, 1),
                      std::clamp(to.column - from.column, -1, 1)};
      while (steps[way] != step) ++way;
      ++moves.first[way + 1];
    });
    for (int next = 1; next <= ways; ++next) moves.first[next] += moves.first[next - 1];
    return moves;
  }

  const Puzzle& puzzle_;
  Animal animal_;
  /// The cache has `rows_` by `columns_` slots, and both are powers of two.
  int rows_;
  int columns_;
  std::vector<Moves> slots_;
};

}  // namespace pounce::maze
