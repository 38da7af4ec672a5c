#include "maze/rules.hpp"
#include "maze/solver/perfect_play.hpp"

namespace pounce::maze {

struct SolvedMaze::Table {
  Table(Puzzle solved, const Budget& budget)
      : puzzle(std::move(solved)), account(budget), play(account, puzzle, std::nullopt) {}

  Puzzle puzzle;
  Account account;
  PerfectPlay play;
};

SolvedMaze::SolvedMaze(const Puzzle& puzzle, const Budget& budget) {
  check(puzzle);
  table_ = std::make_unique<Table>(puzzle, budget);
}

SolvedMaze::SolvedMaze(SolvedMaze&&) noexcept = default;
SolvedMaze& SolvedMaze::operator=(SolvedMaze&&) noexcept = default;
SolvedMaze::~SolvedMaze() = default;

Verdict SolvedMaze::verdict(const State& state) const {
  check(table_->puzzle.grid, state);
  return table_->play.outlook(state).verdict;
}

std::optional<Cell> SolvedMaze::bestMove(const State& state) const {
  check(table_->puzzle.grid, state);
  if (endingOf(table_->puzzle, state)) return std::nullopt;
  return table_->play.bestMove(state, table_->play.outlook(state));
}

}  // namespace pounce::maze
