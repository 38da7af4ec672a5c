// Breadth-first distances, counted in moves. The time taken does not grow with the jump.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "maze/effort.hpp"
#include "maze/rules.hpp"
#include "maze/solver/cell_map.hpp"
#include "maze/solver/race.hpp"

namespace pounce::maze {

/// A breadth-first search that adds one ring at a time, where a ring is the cells at one distance.
/// Restarting it costs only as much as the cells that it had reached.
class Distances {
 public:
  static constexpr std::uint64_t stepsPerCell = 4;

  struct PackedCell {
    std::int16_t row;
    std::int16_t column;
    operator Cell() const { return {row, column}; }  // NOLINT(google-explicit-constructor)
    static PackedCell of(Cell cell) {
      return {static_cast<std::int16_t>(cell.row), static_cast<std::int16_t>(cell.column)};
    }
  };

  Distances(Effort& effort, const Grid& grid);

  /// `never` where the search has not come.
  int operator[](Cell cell) const { return std::min(moves_[indexOf(cell)], never); }

  void restart(std::span<const Cell> origins);
  void restart(Cell origin) { restart({&origin, 1}); }

  /// Adds the cells one move further out, and says if there are any. A path may have only the cells
  /// that `admits(cell)` accepts, and must stop on those that `ends(cell)` does. Once `admits` has
  /// refused a cell it must always do so.
  template <class Admits, class Ends>
  bool addRing(int jump, Admits&& admits, Ends&& ends);
  bool addRing(int jump);

  int radius() const { return radius_; }
  std::span<const PackedCell> reached() const { return {reached_.get(), count_}; }
  std::span<const PackedCell> ring() const { return reached().subspan(ringStart_); }

  /// Frees the list of reached cells. The distances stay, but the search cannot go on.
  void finish();

 private:
  static constexpr int obstacle = never + 1;

  /// A border of obstacles spares the search any test of the grid's edges.
  int indexOf(Cell cell) const { return (cell.row + 1) * stride_ + cell.column + 1; }

  Effort& effort_;
  Reservation reservation_;
  int stride_;
  std::vector<int> moves_;
  /// It has a spare entry, since `addRing` may write past the last cell that it keeps.
  std::unique_ptr<PackedCell[]> reached_;
  std::size_t count_ = 0;
  std::size_t ringStart_ = 0;
  int radius_ = 0;
};

template <class Admits, class Ends>
bool Distances::addRing(int jump, Admits&& admits, Ends&& ends) {
  const std::size_t first = std::exchange(ringStart_, count_);
  const int moves = ++radius_;
  effort_.spend(stepsPerCell * (ringStart_ - first));
  const auto slideFrom = [&](Cell cell, Cell direction) {
    int* distance = &moves_[indexOf(cell)];
    for (int length = 1; length <= jump; ++length) {
      cell = stepped(cell, direction);
      distance += direction.row * stride_ + direction.column;
      if (*distance != never) {
        // A cell that was reached in an earlier ring has its own moves, which cover everything
        // beyond it.
        if (*distance == obstacle || (*distance < moves && !ends(cell))) return;
      } else if (admits(cell)) {
        *distance = moves;
        reached_[count_++] = PackedCell::of(cell);
      }
    }
  };
  for (std::size_t i = first; i < ringStart_; ++i) {
    const Cell cell = reached_[i];
    if (ends(cell)) continue;
#pragma GCC unroll 4
    for (const Cell direction : directions) slideFrom(cell, direction);
  }
  return !ring().empty();
}

/// The moves that the animal needs to reach each cell from the nearest of the starts.
Distances movesFrom(Effort& effort, const Puzzle& puzzle, Animal animal,
                    std::span<const Cell> starts);

/// Each animal's moves to the food, worked out when they are first wanted.
class FoodDistances {
 public:
  FoodDistances(Effort& effort, const Puzzle& puzzle) : effort_(effort), puzzle_(puzzle) {}

  const Distances& of(Animal animal);
  int moves(Animal animal, Cell from) { return puzzle_.food ? of(animal)[from] : never; }
  /// The first turn in which the animal could eat if the other were not there.
  int turns(Animal animal, const State& state) {
    return turnOfMove(moves(animal, cellOf(state, animal)), animal, state.toMove);
  }
  Race raceFrom(const State& state) {
    return {turns(Animal::cat, state), turns(Animal::mouse, state)};
  }

 private:
  Effort& effort_;
  const Puzzle& puzzle_;
  std::array<std::optional<Distances>, 2> distances_;
};

}  // namespace pounce::maze
