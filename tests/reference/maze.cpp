#include "reference/maze.hpp"

#include <deque>
#include <stdexcept>
#include <utility>

namespace pounce::reference {
namespace {

// A state's entry is the number of moves that must still be shown to lose before it is a win. Once
// it is a win, the entry is `wonMark` and its length.
constexpr std::uint16_t wonMark = 0x8000;
constexpr std::uint16_t otherHasWon = wonMark - 1;

bool hasTerrain(const maze::Grid& grid, int row, int column, maze::Terrain terrain) {
  return grid.contains({row, column}) && grid[{row, column}] == terrain;
}

}  // namespace

std::vector<maze::Cell> mazeMoves(const maze::Puzzle& puzzle, maze::Animal animal,
                                  maze::Cell from) {
  const bool isMouse = animal == maze::Animal::mouse;
  std::vector<maze::Cell> moves;
  for (const maze::Cell step : {maze::Cell{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
    if (isMouse && puzzle.rules.stickyWalls &&
        hasTerrain(puzzle.grid, from.row + step.row, from.column + step.column,
                   maze::Terrain::wall)) {
      return {from};
    }
    for (int length = 1; length <= (isMouse ? puzzle.mouseJump : puzzle.catJump); ++length) {
      const maze::Cell to{from.row + length * step.row, from.column + length * step.column};
      if (!hasTerrain(puzzle.grid, to.row, to.column, maze::Terrain::floor)) break;
      moves.push_back(to);
    }
  }
  if (puzzle.rules.stay || moves.empty()) moves.push_back(from);
  return moves;
}

PlainMaze::PlainMaze(maze::Puzzle puzzle, Wins wins)
    : puzzle_(std::move(puzzle)), columns_(puzzle_.grid.columns()) {
  for (int row = 0; row < puzzle_.grid.rows(); ++row) {
    for (int column = 0; column < columns_; ++column) {
      const bool isFloor = hasTerrain(puzzle_.grid, row, column, maze::Terrain::floor);
      numbers_.push_back(isFloor ? count_++ : -1);
      if (isFloor) cells_.push_back({row, column});
    }
  }
  if (count_ > 46'000) throw std::length_error("too many states for the plain solver");
  mouseMoves_ = listMoves(maze::Animal::mouse);
  catMoves_ = listMoves(maze::Animal::cat);
  mouseWins_ = winsOf(maze::Animal::mouse);
  if (wins == Wins::ofBoth) catWins_ = winsOf(maze::Animal::cat);
}

PlainMaze::Moves PlainMaze::listMoves(maze::Animal animal) const {
  Moves moves;
  std::vector<int>& starts = moves.origins.starts;
  starts.resize(count_ + 1);
  std::vector<std::pair<int, int>> pairs;
  for (int from = 0; from < count_; ++from) {
    const std::vector<maze::Cell> targets = mazeMoves(puzzle_, animal, cells_[from]);
    moves.counts.push_back(targets.size());
    for (const maze::Cell to : targets) pairs.emplace_back(from, numberOf(to));
  }
  for (const auto& [from, to] : pairs) ++starts[to];
  for (int cell = 0; cell < count_; ++cell) starts[cell + 1] += starts[cell];
  moves.origins.cells.resize(pairs.size());
  for (const auto& [from, to] : pairs) moves.origins.cells[--starts[to]] = from;
  return moves;
}

std::vector<std::uint16_t> PlainMaze::winsOf(maze::Animal winner) const {
  using enum maze::Animal;
  struct Won {
    std::uint16_t mouseAt;
    std::uint16_t catAt;
    maze::Animal toMove;
  };
  std::vector<std::uint16_t> entries(std::size_t{2} * count_ * count_);
  std::deque<Won> queue;
  const int food = puzzle_.food ? numberOf(*puzzle_.food) : -1;
  for (int m = 0; m < count_; ++m) {
    for (int c = 0; c < count_; ++c) {
      entries[stateOf(m, c, mouse)] = winner == mouse ? 1 : mouseMoves_.counts[m];
      entries[stateOf(m, c, cat)] = winner == cat ? 1 : catMoves_.counts[c];
      if (m != c && c != food && m != food) continue;
      const bool wins = (m == c || c == food ? cat : mouse) == winner;
      for (const maze::Animal toMove : {mouse, cat}) {
        entries[stateOf(m, c, toMove)] = wins ? wonMark : otherHasWon;
        if (wins) queue.push_back({std::uint16_t(m), std::uint16_t(c), toMove});
      }
    }
  }
  for (; !queue.empty(); queue.pop_front()) {
    const Won won = queue.front();
    const std::uint16_t entry = entries[stateOf(won.mouseAt, won.catAt, won.toMove)];
    if (entry == UINT16_MAX) throw std::length_error("too long a game for the plain solver");
    const auto countDown = [&](int m, int c, maze::Animal toMove) {
      std::uint16_t& before = entries[stateOf(m, c, toMove)];
      if (before >= otherHasWon) return;
      if (--before > 0) return;
      before = entry + 1;
      queue.push_back({std::uint16_t(m), std::uint16_t(c), toMove});
    };
    if (won.toMove == cat) {
      const Lists& origins = mouseMoves_.origins;
      for (int i = origins.starts[won.mouseAt]; i < origins.starts[won.mouseAt + 1]; ++i) {
        countDown(origins.cells[i], won.catAt, mouse);
      }
    } else {
      const Lists& origins = catMoves_.origins;
      for (int i = origins.starts[won.catAt]; i < origins.starts[won.catAt + 1]; ++i) {
        countDown(won.mouseAt, origins.cells[i], cat);
      }
    }
  }
  return entries;
}

maze::Verdict PlainMaze::verdict(const maze::State& state) const {
  const std::uint32_t at = stateOf(numberOf(state.mouse), numberOf(state.cat), state.toMove);
  std::optional<int> left = puzzle_.rules.turnLimit;
  if (left) *left -= state.turnsPlayed;
  const auto winsInTime = [&](const std::vector<std::uint16_t>& entries) {
    return !entries.empty() && entries[at] >= wonMark && (!left || entries[at] - wonMark <= *left);
  };
  if (winsInTime(mouseWins_)) return {maze::Winner::mouse, mouseWins_[at] - wonMark};
  if (winsInTime(catWins_)) return {maze::Winner::cat, catWins_[at] - wonMark};
  const bool toCat = puzzle_.rules.atLimit == maze::AtLimit::cat;
  return {toCat ? maze::Winner::cat : maze::Winner::draw, left};
}

maze::Verdict PlainMaze::verdictOfStart() const {
  return verdict({puzzle_.mouse, puzzle_.cat, puzzle_.rules.first});
}

}  // namespace pounce::reference
