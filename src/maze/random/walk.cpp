#include "maze/random/walk.hpp"

#include <numeric>

#include "base/resources.hpp"
#include "maze/rules.hpp"
#include "pounce/errors.hpp"

namespace pounce::maze {
namespace {

constexpr std::size_t bytesPerCell = sizeof(Cell) + sizeof(double) + 2 * sizeof(int);

struct WalkMove {
  int from;
  int to;
};

/// Groups the moves by their targets, with a counting sort.
void listSources(RandomWalk& walk, const std::vector<WalkMove>& moves) {
  walk.firstSource.assign(walk.size() + 1, 0);
  for (const WalkMove move : moves) ++walk.firstSource[move.to];
  std::partial_sum(walk.firstSource.begin(), walk.firstSource.end(), walk.firstSource.begin());
  walk.sources.resize(moves.size());
  for (const WalkMove move : moves) walk.sources[--walk.firstSource[move.to]] = move.from;
}

/// Adds the moves from one cell, and numbers the cells that they are the first to reach.
void followMoves(const Puzzle& puzzle, Animal animal, int from, RandomWalk& walk,
                 std::vector<WalkMove>& moves) {
  const std::size_t before = moves.size();
  forEachMove(puzzle, animal, walk.cells[from], [&](Cell to) {
    int& number = walk.numberOf(to);
    if (number == RandomWalk::outOfReach) {
      number = walk.size();
      walk.cells.push_back(to);
      walk.probabilities.push_back(0);
    }
    moves.push_back({from, number});
  });
  walk.probabilities[from] = 1.0 / static_cast<double>(moves.size() - before);
}

}  // namespace

std::optional<RandomWalk> RandomWalk::explore(const Puzzle& puzzle, Animal animal,
                                              std::size_t mostMoves, const Budget& budget,
                                              std::uint64_t bytesInUse) {
  constexpr std::string_view work = "listing the moves for these odds";
  const std::size_t area = puzzle.grid.rows() * puzzle.grid.columns();
  requireMemory(budget, bytesInUse + area * sizeof(int), work);
  RandomWalk walk{.cells = {cellOf(startOf(puzzle), animal)},
                  .columns = puzzle.grid.columns(),
                  .numbers = std::vector<int>(area, outOfReach),
                  .rings = {1},
                  .probabilities = {0}};
  walk.numberOf(walk.cells[0]) = 0;

  std::vector<WalkMove> moves;
  const int depth = movesIn(puzzle.rules.turnLimit.value(), animal, puzzle.rules);
  for (int from = 0, ring = 0; ring < depth && from < walk.size(); ++ring) {
    for (; from < walk.rings[ring]; ++from) {
      if (walk.cells[from] != puzzle.food) followMoves(puzzle, animal, from, walk, moves);
      if (moves.size() > mostMoves) return std::nullopt;
      // A vector takes up to three times its size while it reallocates.
      const std::uint64_t growing = moves.size() * sizeof(WalkMove) + walk.size() * bytesPerCell;
      requireMemory(budget, bytesInUse + area * sizeof(int) + 3 * growing, work);
    }
    walk.rings.push_back(walk.size());
    if (budget.stop.stop_requested()) throw Cancelled();
  }
  listSources(walk, moves);
  return walk;
}

void RandomWalk::holdStill() {
  for (int number = 1; number < size(); ++number) numberOf(cells[number]) = outOfReach;
  cells.resize(1);
  rings = {1};
  probabilities = {1};
  listSources(*this, {{0, 0}});
}

std::uint64_t RandomWalk::bytes() const {
  return (numbers.size() + sources.capacity()) * sizeof(int) + cells.capacity() * bytesPerCell;
}

}  // namespace pounce::maze
