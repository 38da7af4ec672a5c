// One animal's random walk, as if the other animal were not there.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <vector>

#include "maze/solver/race.hpp"

namespace pounce::maze {

/// The cells that an animal can reach before the turn limit, and the moves between them. Cells are
/// numbered nearest first, so those within any number of moves are a prefix. No move leaves the
/// food.
struct RandomWalk {
  static constexpr int outOfReach = -1;

  std::vector<Cell> cells{};
  int columns = 0;
  /// For each cell of the grid, row by row: its number, or `outOfReach`.
  std::vector<int> numbers{};
  /// How many cells lie within 0, 1, 2... moves, until that stops growing.
  std::vector<int> rings{};
  /// For each cell, the chance of any one of its moves.
  std::vector<double> probabilities{};
  /// The cells that have a move into cell n are listed in `sources`, from index `firstSource[n]` up
  /// to `firstSource[n + 1]`.
  std::vector<int> firstSource{};
  std::vector<int> sources{};

  /// Returns nothing if the walk has more than `mostMoves` moves. Throws `ResourceError` if it does
  /// not fit the budget beside `bytesInUse`.
  static std::optional<RandomWalk> explore(const Puzzle& puzzle, Animal animal,
                                           std::size_t mostMoves, const Budget& budget,
                                           std::uint64_t bytesInUse);

  /// Pins the animal to its start.
  void holdStill();

  int& numberOf(Cell cell) { return numbers[cell.row * columns + cell.column]; }
  int numberOf(Cell cell) const { return numbers[cell.row * columns + cell.column]; }
  bool reaches(std::optional<Cell> cell) const { return cell && numberOf(*cell) != outOfReach; }
  int size() const { return static_cast<int>(cells.size()); }
  int within(int moves) const { return rings[std::min<std::size_t>(moves, rings.size() - 1)]; }
  std::uint64_t bytes() const;
};

/// How many of the first `turns` turns are this animal's.
constexpr int movesIn(int turns, Animal animal, const Rules& rules) {
  return movesWithin(turns, animal, rules.first);
}

}  // namespace pounce::maze
