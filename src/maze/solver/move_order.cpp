#include "maze/solver/move_order.hpp"

#include "maze/solver/planner.hpp"

namespace pounce::maze {
namespace {

int walkTo(Distances& distances, Cell cell) {
  while (distances[cell] == never && distances.addRing(1)) {
  }
  return distances[cell];
}

}  // namespace

Distances& Pursuit::distancesFromOpponent(const State& state) {
  const Animal opponent = opponentOf(state.toMove);
  const Cell cell = cellOf(state, opponent);
  std::optional<Sighting>& last = sightings_[static_cast<int>(opponent)];
  if (last) {
    const int gap = walkTo(last->distances, cellOf(state, state.toMove));
    if (cell == last->cell || gap == never) return last->distances;
    const planner::StaleSighting stale{.turn = state.turnsPlayed,
                                       .gap = gap,
                                       .drift = walkTo(last->distances, cell),
                                       .cells = last->distances.reached().size(),
                                       .earlierCells = last->earlierCells};
    if (!planner::looksAgain(puzzle_.grid, stale)) return last->distances;
    last->earlierCells += stale.cells;
  } else {
    last.emplace(Sighting{Distances(effort_, puzzle_.grid)});
  }
  last->distances.restart(cell);
  last->cell = cell;
  return last->distances;
}

std::vector<Cell> Pursuit::orderedMoves(const State& state) {
  Distances& distances = distancesFromOpponent(state);
  const Cell other = cellOf(state, opponentOf(state.toMove));
  const int sign = state.toMove == Animal::cat ? 1 : -1;
  return movesByCost(puzzle_, state, [&](Cell to) {
    const int walk = walkTo(distances, to);
    if (walk == never) return std::pair(0, 0);
    const int rows = to.row - other.row;
    const int columns = to.column - other.column;
    return std::pair(sign * walk, sign * (rows * rows + columns * columns));
  });
}

}  // namespace pounce::maze
