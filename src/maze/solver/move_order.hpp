// Which of several equally good moves an animal prefers.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <tuple>
#include <vector>

#include "maze/solver/distances.hpp"

namespace pounce::maze {

/// The mover's moves, sorted by rising `costOf(Cell)`. Among moves of equal cost, staying put comes
/// first and the rest keep their order.
template <class CostOf>
std::vector<Cell> movesByCost(const Puzzle& puzzle, const State& state, CostOf&& costOf) {
  const Cell from = cellOf(state, state.toMove);
  const std::vector<Cell> moves = movesOf(puzzle, state.toMove, from);
  std::vector<std::tuple<decltype(costOf(from)), bool, std::size_t>> ranks;
  ranks.reserve(moves.size());
  for (const Cell to : moves) ranks.emplace_back(costOf(to), to != from, ranks.size());
  std::ranges::sort(ranks);
  std::vector<Cell> ordered;
  ordered.reserve(moves.size());
  for (const auto& rank : ranks) ordered.push_back(moves[std::get<2>(rank)]);
  return ordered;
}

/// In a draw the cat closes in and the mouse keeps away, by the length of the walk between them and
/// then as the crow flies.
class Pursuit {
 public:
  /// The effort and the puzzle must outlive it. The states that it is given are those of one game.
  Pursuit(Effort& effort, const Puzzle& puzzle) : effort_(effort), puzzle_(puzzle) {}

  std::vector<Cell> orderedMoves(const State& state);

 private:
  /// The distances from a cell on which an animal was last seen. They are reused for some turns,
  /// since a new search in every turn would cost too much.
  struct Sighting {
    Distances distances;
    Cell cell{};
    /// The cells that all earlier searches for this animal have visited.
    std::uint64_t earlierCells = 0;
  };

  Distances& distancesFromOpponent(const State& state);

  Effort& effort_;
  const Puzzle& puzzle_;
  std::array<std::optional<Sighting>, 2> sightings_;
};

}  // namespace pounce::maze
