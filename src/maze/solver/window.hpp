// The part of a large grid that the animals can touch in the turns left, as a puzzle of its own.
#pragma once

#include <optional>
#include <vector>

#include "pounce/maze.hpp"

namespace pounce::maze {

/// A window keeps the rows and the columns that lie near either animal, and drops the rest, even
/// those between the two. For the given number of turns, its game is the same as the real one.
class Window {
 public:
  /// Nothing if it would have more than `mostCells`.
  static std::optional<Window> around(const Puzzle& puzzle, const State& state, int turns,
                                      std::size_t mostCells);

  /// The animals' start cells are not set in this puzzle, and it has food only if that lies in the
  /// window.
  const Puzzle& puzzle() const { return puzzle_; }

  /// The cell must be in the window.
  Cell inner(Cell cell) const;

 private:
  Window(const Puzzle& puzzle, std::vector<int> rows, std::vector<int> columns);

  std::vector<int> rows_;
  std::vector<int> columns_;
  Puzzle puzzle_;
};

/// Whether the pieces are near enough, walls aside, for a game to end within so many turns.
bool mayEndWithin(const Puzzle& puzzle, const State& state, int turns);

}  // namespace pounce::maze
