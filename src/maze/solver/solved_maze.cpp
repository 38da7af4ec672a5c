// Both animals' wins from every state, with their lengths.
#include <algorithm>

#include "maze/frontier/frontier.hpp"
#include "maze/solver/move_order.hpp"
#include "maze/solver/planner.hpp"

namespace pounce::maze {
namespace {

std::vector<Cell> floorCellsOf(const Grid& grid) {
  std::vector<Cell> cells;
  forEachFloorCell(grid, [&](Cell cell) { cells.push_back(cell); });
  return cells;
}

class AllWins {
 public:
  /// The bounds must outlive it.
  AllWins(const StartBounds& bounds, Animal forcer) {
    const int horizon = limitOf(bounds.puzzle().rules);
    TablePlanner().solve(bounds, forcer, horizon, [&](Method method) {
      planes_.reset();
      frontier_.reset();
      if (method == Method::planes) {
        planes_.emplace(bounds.effort(), bounds.puzzle(), forcer);
      } else {
        frontier_.emplace(bounds, forcer, horizon).settle();
      }
    });
  }

  int turnsFrom(const State& state) const {
    if (frontier_) return frontier_->turnsToForce(state);
    return planes_.value().table.turnsToForce(state, planes_->history);
  }

 private:
  struct Planes {
    Planes(Effort& effort, const Puzzle& puzzle, Animal forcer)
        : space(spaceOver(effort, puzzle, opponentOf(forcer), [](Cell) { return true; })),
          table(*space, puzzle, forcer, wholeGame),
          history(*space, puzzle.grid, Retention::whole,
                  std::min(limitOf(puzzle.rules), puzzle.grid.rows() + puzzle.grid.columns())) {
      table.advance(limitOf(puzzle.rules), std::nullopt, &history);
    }

    std::unique_ptr<PlaneSpace> space;
    Table table;
    History history;
  };

  std::optional<Planes> planes_;
  std::optional<Frontier> frontier_;
};

}  // namespace

struct SolvedMaze::Table {
  Table(Puzzle solved, const Budget& budget)
      : puzzle(std::move(solved)),
        effort(budget),
        distances(effort, puzzle),
        toFood{&distances.of(Animal::mouse), &distances.of(Animal::cat)},
        anywhere(effort, puzzle, distances, puzzle.rules.first, floorCellsOf(puzzle.grid),
                 floorCellsOf(puzzle.grid)),
        wins{AllWins(anywhere, Animal::mouse), AllWins(anywhere, Animal::cat)} {}

  Outlook outlook(const State& state) const {
    if (const auto ending = endingOf(puzzle, state)) {
      return Outlook::ended(winnerOf(puzzle.rules, *ending), *ending);
    }
    return Outlook::of(turnsLeft(puzzle.rules.turnLimit, state.turnsPlayed),
                       winnerOf(puzzle.rules, Ending::turnLimit), [&](Animal forcer) {
                         return wins[static_cast<int>(forcer)].turnsFrom(state);
                       });
  }

  std::vector<Cell> orderedMoves(const State& state, Winner winner) const {
    if (winner == Winner::draw) {
      Effort own({});  // The shared effort is not safe for concurrent callers.
      return Pursuit(own, puzzle).orderedMoves(state);
    }
    const Distances& moves = *toFood[static_cast<int>(state.toMove)];
    return movesByCost(puzzle, state, [&](Cell to) { return moves[to]; });
  }

  Puzzle puzzle;
  Effort effort;
  FoodDistances distances;
  std::array<const Distances*, 2> toFood;
  StartBounds anywhere;
  std::array<AllWins, 2> wins;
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
  return table_->outlook(state).verdict;
}

std::optional<Cell> SolvedMaze::bestMove(const State& state) const {
  check(table_->puzzle.grid, state);
  if (endingOf(table_->puzzle, state)) return std::nullopt;
  const Outlook now = table_->outlook(state);
  const std::vector<Cell> moves = table_->orderedMoves(state, now.verdict.winner);
  // At least one move keeps the verdict, so the last one needs no test.
  return *std::find_if(moves.begin(), moves.end() - 1,
                       [&](Cell to) { return table_->outlook(after(state, to)) == now.next(); });
}

}  // namespace pounce::maze
