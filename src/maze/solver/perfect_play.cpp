#include "maze/solver/perfect_play.hpp"

#include <algorithm>
#include <stdexcept>

#include "maze/rules.hpp"

namespace pounce::maze {

PerfectPlay::Wins::Wins(PlaneSpace& space, const Puzzle& puzzle, Animal forcer, const Scope& scope,
                        Recall recall)
    : table(space, puzzle, forcer, scope),
      history(space, puzzle.grid, recall,
              std::min(limitOf(puzzle.rules), puzzle.grid.rows() + puzzle.grid.columns())) {}

PerfectPlay::PerfectPlay(Account& account, const Puzzle& puzzle, std::optional<Winner> winner)
    : puzzle_(puzzle),
      charge_(account, distanceBytes(puzzle.grid, 2)),
      mouseToFood_(movesToFood(puzzle, Animal::mouse, account.budget())),
      catToFood_(movesToFood(puzzle, Animal::cat, account.budget())) {
  if (!winner) {
    solveEveryState(account);
    return;
  }
  Outset outset(account, puzzle);
  if (*winner == Winner::mouse) {
    solveMouseWin(outset);
  } else {
    solveOtherResult(outset);
  }
}

void PerfectPlay::addWins(Animal forcer, const Scope& scope, int turns,
                          const std::optional<State>& goal) {
  auto& wins = wins_[static_cast<int>(forcer)];
  wins = std::make_unique<Wins>(*space_, puzzle_, forcer, scope,
                                goal ? Recall::recent : Recall::whole);
  wins->table.advance(turns, goal, &wins->history);
}

void PerfectPlay::solveEveryState(Account& account) {
  space_ = spaceOver(account, puzzle_.grid, [](Cell) { return true; });
  for (const Animal forcer : {Animal::mouse, Animal::cat}) {
    addWins(forcer, wholeGame, limitOf(puzzle_.rules), std::nullopt);
  }
}

void PerfectPlay::solveMouseWin(Outset& outset) {
  const State start = startOf(puzzle_);
  outset.race().deepen(limitOf(puzzle_.rules), [&](int turns) {
    wins_ = {};
    space_.reset();
    space_ = outset.spaceWithin(turns);
    addWins(Animal::mouse, outset.scopeWithin(Animal::mouse, turns), turns, start);
    return winsOf(Animal::mouse)->table.forced(start);
  });
}

void PerfectPlay::solveOtherResult(Outset& outset) {
  const State start = startOf(puzzle_);
  const int limit = limitOf(puzzle_.rules);
  // If the cat wins the race, the only question is whether a capture comes sooner.
  const bool outruns = outset.race().forces(Animal::cat, limit).has_value();
  const int turns = outruns ? outset.race().catEats - 1 : limit;
  space_ = outset.spaceWithin(turns);
  addWins(Animal::cat, outset.scopeWithin(Animal::cat, turns), turns, start);
  if (outruns || winsOf(Animal::cat)->table.forced(start)) return;
  addWins(Animal::mouse, outset.scopeWithin(Animal::mouse, turns), turns, start);
}

/// The turn in which the cat eats, if it simply walks there and the mouse cannot be there first.
int PerfectPlay::turnsToOutrun(const State& state) const {
  const int catEats = turnOfMove(catToFood_[state.cat], Animal::cat, state.toMove);
  return catEats < turnOfMove(mouseToFood_[state.mouse], Animal::mouse, state.toMove) ? catEats
                                                                                      : never;
}

/// `never` if the table shows no win.
int PerfectPlay::turnsInTable(Animal forcer, const State& state) const {
  const Wins* wins = winsOf(forcer);
  if (wins == nullptr || !wins->table.forced(state)) return never;
  if (state.toMove == Animal::mouse) {
    return wins->history.firstTurn(
        state.mouse, [&](Plane plane) { return wins->table.wonIn(plane, state.cat); });
  }
  // Only planes with the mouse to move have a history, so the cat's move is tried here.
  int best = forcer == Animal::cat ? never : 0;
  forEachMove(puzzle_, Animal::cat, state.cat, [&](Cell to) {
    const bool ends = to == state.mouse || to == puzzle_.food;
    const int turns = ends ? 0 : turnsInTable(forcer, after(state, to));
    best = forcer == Animal::cat ? std::min(best, turns) : std::max(best, turns);
  });
  return best == never ? never : best + 1;
}

Outlook PerfectPlay::outlook(const State& state) const {
  const Rules& rules = puzzle_.rules;
  if (const auto ending = endingOf(puzzle_, state)) {
    return {{winnerOf(rules, *ending), 0}, ending != Ending::turnLimit};
  }
  const int left = rules.turnLimit ? *rules.turnLimit - state.turnsPlayed : never - 1;
  const int mouseTurns = turnsInTable(Animal::mouse, state);
  if (mouseTurns <= left) return {{Winner::mouse, mouseTurns}, true};
  const int catTurns = std::min(turnsInTable(Animal::cat, state), turnsToOutrun(state));
  if (catTurns <= left) return {{Winner::cat, catTurns}, true};
  const Winner winner = winnerOf(rules, Ending::turnLimit);
  return {{winner, rules.turnLimit ? std::optional(left) : std::nullopt}, false};
}

Cell PerfectPlay::bestMove(const State& state, const Outlook& now) const {
  const Cell from = cellOf(state, state.toMove);
  const Distances& toFood = state.toMove == Animal::cat ? catToFood_ : mouseToFood_;
  std::vector<Cell> moves = movesOf(puzzle_, state.toMove, from);
  std::stable_sort(moves.begin(), moves.end(), [&](Cell one, Cell other) {
    return std::pair(toFood[one], one != from) < std::pair(toFood[other], other != from);
  });
  for (const Cell to : moves) {
    if (outlook(after(state, to)) == now.next()) return to;
  }
  throw std::logic_error("no move keeps the verdict of the maze");
}

bool PerfectPlay::covers(const Verdict& verdict) const {
  // A move is judged by the lengths two turns on, which must be told from those one shorter still.
  return std::all_of(wins_.begin(), wins_.end(), [&](const auto& wins) {
    const int forgotten = wins ? wins->history.forgotten() : 0;
    return forgotten == 0 || verdict.turns.value_or(never) >= forgotten + History::certainTurns;
  });
}

}  // namespace pounce::maze
