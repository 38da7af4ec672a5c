// For each cell of the mouse, one word holds the cat's cells against which the mouse wins when it
// is to move. Each round allows the mouse one more move.
#include "judge/maze/reading.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "judge/maze/parts.hpp"

namespace pounce::judge {
namespace {

using maze::Cell;
using maze::Puzzle;
using CellSet = std::uint64_t;
using SetByCell = std::array<CellSet, mazeBound * mazeBound>;

constexpr CellSet everyCell = ~CellSet{0};
/// The first four are the straight ones.
constexpr std::array<Cell, 8> headings{
    {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

int indexOf(Cell cell) { return cell.row * mazeBound + cell.column; }
CellSet setOf(int index) { return CellSet{1} << index; }
Cell moved(Cell cell, Cell heading) {
  return {cell.row + heading.row, cell.column + heading.column};
}

/// Calls `land(to, cells passed on the way)`; a cell may come more than once.
template <class Land>
void forEachJump(const maze::Grid& grid, Cell from, const Gait& gait, int jump, Land land) {
  jump = std::min(jump + gait.extraJump, gait.longestJump);
  bool canMove = false;
  for (std::size_t i = 0; i < (gait.goesDiagonally ? 8 : 4); ++i) {
    CellSet passed = 0;
    Cell to = moved(from, headings[i]);
    for (int length = 1; length <= jump && grid.contains(to); ++length) {
      if (!grid.isFloor(to) && !gait.crossesWalls) break;
      if (grid.isFloor(to) && (length == jump || !gait.fullJumpOnly)) {
        land(indexOf(to), passed);
        canMove = true;
      }
      passed |= setOf(indexOf(to));
      to = moved(to, headings[i]);
    }
  }
  if (gait.stays || !canMove) land(indexOf(from), 0);
}

class MisledSolver {
 public:
  MisledSolver(const Puzzle& puzzle, const MazeReading& reading)
      : puzzle_(puzzle), reading_(reading), food_(indexOf(puzzle.food.value())) {
    for (int index = 0; index < mazeBound * mazeBound; ++index) {
      if (puzzle.grid.isFloor(cellAt(index))) floor_.push_back(index);
    }
    for (const int from : floor_) addMoves(from);
  }

  std::optional<int> solve() {
    const int mouse = indexOf(puzzle_.mouse);
    const CellSet cat = setOf(indexOf(puzzle_.cat));
    // Starting from "all won" and striking out the losses leaves the endless games won too.
    SetByCell wins{};
    if (reading_.endlessGameIsWon) wins.fill(everyCell);
    for (int turns = 1;; turns += 2) {
      const SetByCell next = playRound(wins);
      const CellSet start = reading_.catStarts ? catLoses(mouse, next[mouse]) : next[mouse];
      const bool settled = next == wins;
      if ((start & cat) != 0 && (settled || !reading_.endlessGameIsWon)) return turns;
      if (settled) return {};
      wins = next;
    }
  }

 private:
  struct MouseMove {
    int from;
    int to;
    CellSet passed;
  };

  static Cell cellAt(int index) { return {index / mazeBound, index % mazeBound}; }

  /// Like `forEachJump`, for a jump that may be any walk of single steps.
  template <class Land>
  void forEachMove(int from, const Gait& gait, int jump, Land land) const {
    if (!gait.turnsCorners) return forEachJump(puzzle_.grid, cellAt(from), gait, jump, land);
    CellSet reached = setOf(from);
    for (int step = 0; step < jump; ++step) {
      const CellSet earlier = reached;
      for (const int cell : floor_) {
        if ((earlier & setOf(cell)) == 0) continue;
        forEachJump(puzzle_.grid, cellAt(cell), {}, 1,
                    [&](int to, CellSet) { reached |= setOf(to); });
      }
    }
    for (const int cell : floor_) {
      if ((reached & setOf(cell)) != 0) land(cell, 0);
    }
  }

  bool sticks(int cell) const {
    return reading_.stickyWalls &&
           std::any_of(headings.begin(), headings.begin() + 4, [&](Cell heading) {
             const Cell beside = moved(cellAt(cell), heading);
             return puzzle_.grid.contains(beside) && !puzzle_.grid.isFloor(beside);
           });
  }

  void addMoves(int from) {
    const int catJump = reading_.jumpsSwapped ? puzzle_.mouseJump : puzzle_.catJump;
    const int mouseJump = reading_.jumpsSwapped ? puzzle_.catJump : puzzle_.mouseJump;
    forEachMove(from, reading_.cat, catJump, [&](int to, CellSet) {
      if (to != food_ || !reading_.catAvoidsFood) catMoves_[from] |= setOf(to);
    });
    forEachMove(from, reading_.mouse, sticks(from) ? 0 : mouseJump, [&](int to, CellSet passed) {
      mouseMoves_.push_back({from, to, reading_.catBarsTheWay ? passed : 0});
    });
  }

  /// The cat's cells on which the game is not yet the cat's.
  CellSet harmless(int mouse) const {
    return ~((reading_.catCaptures ? setOf(mouse) : 0) | (reading_.catEats ? setOf(food_) : 0));
  }

  /// The cells from which the cat, to move, cannot avoid `wins`.
  CellSet catLoses(int mouse, CellSet wins) const {
    wins &= harmless(mouse);
    CellSet cells = 0;
    for (const int cat : floor_) {
      const CellSet moves = catMoves_[cat];
      if (reading_.catHelps ? (moves & wins) != 0 : (moves & ~wins) == 0) cells |= setOf(cat);
    }
    return cells & harmless(mouse);
  }

  SetByCell playRound(const SetByCell& wins) const {
    SetByCell afterMove{};
    for (const int mouse : floor_) afterMove[mouse] = catLoses(mouse, wins[mouse]);
    afterMove[food_] = reading_.catAnswersAtFood ? catLoses(food_, everyCell) : everyCell;
    SetByCell next{};
    for (const MouseMove& move : mouseMoves_) next[move.from] |= afterMove[move.to] & ~move.passed;
    return next;
  }

  const Puzzle& puzzle_;
  const MazeReading& reading_;
  int food_;
  std::vector<int> floor_;
  SetByCell catMoves_{};
  std::vector<MouseMove> mouseMoves_;
};

}  // namespace

std::optional<int> turnsToWin(const Puzzle& puzzle, const MazeReading& reading) {
  return MisledSolver(puzzle, reading).solve();
}

}  // namespace pounce::judge
