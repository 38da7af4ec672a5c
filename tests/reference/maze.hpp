// Cat and Mouse by plain retrograde analysis: flat arrays, precomputed moves and one queue.
#pragma once

#include <cstdint>
#include <vector>

#include "pounce/maze.hpp"

namespace pounce::reference {

/// The cells on which an animal may end its turn.
std::vector<maze::Cell> mazeMoves(const maze::Puzzle& puzzle, maze::Animal animal, maze::Cell from);

class PlainMaze {
 public:
  /// Only the mouse's wins decide the winner where the limit goes to the cat, so a fair baseline
  /// leaves the cat's out. A cat's verdict then has the wrong length.
  enum class Wins : std::uint8_t { ofMouse, ofBoth };

  explicit PlainMaze(maze::Puzzle puzzle, Wins wins = Wins::ofBoth);

  maze::Verdict verdict(const maze::State& state) const;
  maze::Verdict verdictOfStart() const;

 private:
  /// Cell numbers: those of cell i run from `starts[i]` to `starts[i + 1]`.
  struct Lists {
    std::vector<int> starts;
    std::vector<int> cells;
  };

  struct Moves {
    std::vector<std::uint16_t> counts;
    Lists origins;
  };

  int numberOf(maze::Cell cell) const { return numbers_[cell.row * columns_ + cell.column]; }
  std::uint32_t stateOf(int mouse, int cat, maze::Animal toMove) const {
    return (static_cast<std::uint32_t>(mouse) * count_ + cat) * 2 + static_cast<int>(toMove);
  }
  Moves listMoves(maze::Animal animal) const;
  std::vector<std::uint16_t> winsOf(maze::Animal winner) const;

  maze::Puzzle puzzle_;
  int columns_;
  int count_ = 0;
  std::vector<int> numbers_;
  std::vector<maze::Cell> cells_;
  Moves mouseMoves_;
  Moves catMoves_;
  std::vector<std::uint16_t> mouseWins_;
  std::vector<std::uint16_t> catWins_;
};

}  // namespace pounce::reference
