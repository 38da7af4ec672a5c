// The rules of Cat and Mouse, one state at a time.
#pragma once

#include <algorithm>
#include <array>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include "pounce/maze.hpp"

namespace pounce::maze {

/// Up, down, left, right.
inline constexpr std::array<Cell, 4> directions{{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}};

constexpr Cell stepped(Cell cell, Cell direction) {
  return {cell.row + direction.row, cell.column + direction.column};
}

/// The Manhattan distance, which ignores walls.
inline int lengthOf(Cell from, Cell to) {
  return std::abs(to.row - from.row) + std::abs(to.column - from.column);
}

/// The two cells must share a row or a column.
constexpr Cell directionOf(Cell from, Cell to) {
  return {std::clamp(to.row - from.row, -1, 1), std::clamp(to.column - from.column, -1, 1)};
}

/// "(2,0)"
std::string cellText(Cell cell);

constexpr Animal opponentOf(Animal animal) {
  return animal == Animal::cat ? Animal::mouse : Animal::cat;
}

constexpr Winner asWinner(Animal animal) {
  return animal == Animal::cat ? Winner::cat : Winner::mouse;
}

constexpr Cell cellOf(const State& state, Animal animal) {
  return animal == Animal::cat ? state.cat : state.mouse;
}

inline int jumpOf(const Puzzle& puzzle, Animal animal) {
  return animal == Animal::cat ? puzzle.catJump : puzzle.mouseJump;
}

/// Throws `InputError` for an impossible puzzle and `ResourceError` for one past a stated limit.
/// It takes constant time.
void check(const Puzzle& puzzle);

/// Throws `InputError` unless both animals are on floor and `turnsPlayed` is not negative.
void check(const Grid& grid, const State& state);

void checkTurnLimit(std::optional<int> limit);
void checkTurnsPlayed(int turnsPlayed);

inline State startOf(const Puzzle& puzzle) {
  return {puzzle.mouse, puzzle.cat, puzzle.rules.first, 0};
}

/// Whether sticky walls hold a mouse on this cell.
inline bool sticksAt(const Puzzle& puzzle, Cell cell) {
  if (!puzzle.rules.stickyWalls) return false;
  for (const Cell direction : directions) {
    const Cell beside = stepped(cell, direction);
    if (puzzle.grid.contains(beside) && puzzle.grid[beside] == Terrain::wall) return true;
  }
  return false;
}

inline bool isStuck(const Puzzle& puzzle, const State& state) {
  return state.toMove == Animal::mouse && sticksAt(puzzle, state.mouse);
}

/// Calls `visit(Cell)` for each cell that lies 1 to `jump` cells away over floor in a straight
/// line.
template <class Visit>
void forEachSlide(const Grid& grid, Cell from, int jump, Visit&& visit) {
  for (const Cell direction : directions) {
    Cell to = stepped(from, direction);
    for (int length = 1; length <= jump && grid.isFloor(to); ++length) {
      visit(to);
      to = stepped(to, direction);
    }
  }
}

/// Calls `visit(Cell)` once for each cell on which the animal can end its turn, so at least once.
/// The order is up, down, left and right, each from near to far, and last `from` itself if staying
/// is allowed or forced. Seeded games depend on this order, so it must never change.
template <class Visit>
void forEachMove(const Puzzle& puzzle, Animal animal, Cell from, Visit&& visit) {
  const bool stuck = animal == Animal::mouse && sticksAt(puzzle, from);
  bool moved = false;
  forEachSlide(puzzle.grid, from, stuck ? 0 : jumpOf(puzzle, animal), [&](Cell to) {
    visit(to);
    moved = true;
  });
  if (puzzle.rules.stay || !moved) visit(from);
}

/// The cells of `forEachMove`, in its order.
std::vector<Cell> movesOf(const Puzzle& puzzle, Animal animal, Cell from);

/// The state once the mover has ended its turn on `to`.
constexpr State after(State state, Cell to) {
  (state.toMove == Animal::cat ? state.cat : state.mouse) = to;
  state.toMove = opponentOf(state.toMove);
  ++state.turnsPlayed;
  return state;
}

/// The start, and the state after each turn of the line.
std::vector<State> statesOf(const Puzzle& puzzle, const Line& line);

/// Whether it is the cat's turn, and the mouse is within its move.
inline bool canCapture(const Puzzle& puzzle, const State& state) {
  const Cell mouse = state.mouse;
  Cell cell = state.cat;
  if (state.toMove != Animal::cat || (cell.row != mouse.row && cell.column != mouse.column))
    return false;
  if (lengthOf(cell, mouse) > puzzle.catJump) return false;
  const Cell direction = directionOf(cell, mouse);
  while (cell != mouse && puzzle.grid[cell] == Terrain::floor) cell = stepped(cell, direction);
  return cell == mouse;
}

/// Why the game is over in this state, if it would be with no turn limit.
inline std::optional<Ending> endingOnBoard(const Puzzle& puzzle, const State& state) {
  if (state.mouse == state.cat) return Ending::capture;
  if (state.cat == puzzle.food) return Ending::catEats;
  if (state.mouse == puzzle.food) return Ending::mouseEats;
  return std::nullopt;
}

/// Why the game is over in this state, if it is. Never `Ending::endless`.
inline std::optional<Ending> endingOf(const Puzzle& puzzle, const State& state) {
  if (const std::optional<Ending> ending = endingOnBoard(puzzle, state)) return ending;
  const std::optional<int>& limit = puzzle.rules.turnLimit;
  if (limit && state.turnsPlayed >= *limit) return Ending::turnLimit;
  return std::nullopt;
}

constexpr Winner winnerOf(const Rules& rules, Ending ending) {
  if (ending == Ending::mouseEats) return Winner::mouse;
  if (ending == Ending::catEats || ending == Ending::capture) return Winner::cat;
  return rules.atLimit == AtLimit::cat ? Winner::cat : Winner::draw;
}

}  // namespace pounce::maze
