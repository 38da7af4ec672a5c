// A game in progress, and why a move is refused.
#include <fmt/format.h>

#include <algorithm>

#include "maze/rules.hpp"
#include "pounce/errors.hpp"
#include "pounce/maze.hpp"

namespace pounce::maze {
namespace {

/// Names the first cell on the way that is not floor. There must be one.
std::string explainObstacle(const Grid& grid, Cell from, Cell to) {
  const Cell direction = directionOf(from, to);
  Cell cell = from;
  while (grid.isFloor(cell)) cell = stepped(cell, direction);
  const std::string_view kind = grid[cell] == Terrain::wall ? "wall" : "block";
  if (cell == to) return fmt::format("{} is a {}.", cellText(cell), kind);
  return fmt::format("The {} at {} is in the way.", kind, cellText(cell));
}

/// Why the mover may not end its turn on `to`, which may be any cell.
std::string explainRefusal(const Puzzle& puzzle, const State& state, Cell to) {
  const Cell from = cellOf(state, state.toMove);
  const std::string_view mover = nameOf(state.toMove);
  if (isStuck(puzzle, state)) return "The mouse is stuck beside a wall, and can only pass.";
  if (to == from) return fmt::format("These rules do not let the {} stay put by choice.", mover);
  if (!puzzle.grid.contains(to)) {
    return fmt::format("{} is off the grid, which runs from (0,0) to {}.", cellText(to),
                       cellText({puzzle.grid.rows() - 1, puzzle.grid.columns() - 1}));
  }
  if (to.row != from.row && to.column != from.column) {
    return fmt::format("A move goes straight up, down, left or right, and the {} is at {}.", mover,
                       cellText(from));
  }
  if (lengthOf(from, to) > jumpOf(puzzle, state.toMove)) {
    return fmt::format("{} is {} cells away, and the {} jumps at most {}.", cellText(to),
                       lengthOf(from, to), mover, jumpOf(puzzle, state.toMove));
  }
  return explainObstacle(puzzle.grid, from, to);
}

}  // namespace

Game::Game(Puzzle puzzle) : puzzle_(std::move(puzzle)), states_{startOf(puzzle_)} {
  check(puzzle_);
}

std::vector<Cell> Game::legalMoves() const {
  if (endingOf(puzzle_, state())) return {};
  return movesOf(puzzle_, state().toMove, cellOf(state(), state().toMove));
}

void Game::play(Cell to) {
  const std::vector<Cell> moves = legalMoves();
  if (moves.empty()) throw InputError("The game is over.");
  if (std::find(moves.begin(), moves.end(), to) == moves.end()) {
    throw InputError(explainRefusal(puzzle_, state(), to));
  }
  states_.push_back(after(state(), to));
}

bool Game::undo() {
  if (states_.size() == 1) return false;
  states_.pop_back();
  return true;
}

std::optional<Line> Game::result() const {
  const std::optional<Ending> ending = endingOf(puzzle_, state());
  if (!ending) return std::nullopt;
  const int turns = state().turnsPlayed;
  Line line{winnerOf(puzzle_.rules, *ending), *ending, turns, {}, turns > maxLineTurns};
  for (int turn = 1; turn <= std::min(turns, maxLineTurns); ++turn) {
    line.cells.push_back(cellOf(states_[turn], states_[turn - 1].toMove));
  }
  return line;
}

}  // namespace pounce::maze
