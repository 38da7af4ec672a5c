// A checked puzzle, with the rules applied to its edges and its nodes in an order that suits bit
// rows: neighbours get nearby numbers.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "maze/memory.hpp"
#include "pounce/graph.hpp"

namespace pounce::graph {

/// An adjacency in two flat arrays (compressed sparse rows).
class Edges {
 public:
  std::span<const Node> from(Node node) const {
    return {targets_.data() + first_[node], targets_.data() + first_[node + 1]};
  }
  int nodes() const { return static_cast<int>(first_.size()) - 1; }
  std::size_t size() const { return targets_.size(); }

  /// Lists the next node's targets, each once.
  void addNode(std::vector<Node> targets);
  Edges reversed() const;

 private:
  std::vector<int> first_{0};
  std::vector<Node> targets_;
};

/// Throws `InputError` for an impossible puzzle and `ResourceError` for one past a stated limit.
void check(const Puzzle& puzzle);

constexpr Node nodeOf(const State& state, Animal animal) {
  return animal == Animal::cat ? state.cat : state.mouse;
}

constexpr State after(State state, Node to) {
  const bool catMoves = state.toMove == Animal::cat;
  (catMoves ? state.cat : state.mouse) = to;
  return {state.mouse, state.cat, catMoves ? Animal::mouse : Animal::cat, state.turnsPlayed + 1};
}

/// A board renumbers the puzzle's nodes. Its functions take and return the new numbers, and `inner`
/// and `outer` convert.
class Board {
 public:
  Board(maze::MemoryTracker& memory, const Puzzle& puzzle);

  int nodes() const { return static_cast<int>(outer_.size()); }
  const Rules& rules() const { return rules_; }
  const State& start() const { return start_; }

  /// Throws `InputError` unless both animals are on nodes and `turnsPlayed` is not negative.
  State inner(const State& state) const;
  Node outer(Node node) const { return outer_[node]; }

  /// The nodes on which a turn can end. Staying and passing are included, so every node has at
  /// least one.
  const Edges& moves(Animal animal) const { return moves_[static_cast<int>(animal)]; }
  const Edges& movesBack(Animal animal) const { return movesBack_[static_cast<int>(animal)]; }

  /// Whether the animal wins by reaching this node while the other is not on it.
  bool isGoal(Animal animal, Node node) const {
    return isExit_[node] && (animal == Animal::mouse || rules_.catAtExit == CatAtExit::wins);
  }
  /// Never `Ending::endless`.
  std::optional<Ending> endingOf(const State& state) const;
  Winner winnerOf(Ending ending) const;

 private:
  void numberNodes(const Puzzle& puzzle);
  Edges legalMoves(const Adjacency& edges, Animal animal) const;

  maze::Reservation reservation_;
  Rules rules_;
  std::vector<Node> outer_;
  std::vector<Node> inner_;
  std::vector<bool> isExit_;
  State start_;
  std::array<Edges, 2> moves_;
  std::array<Edges, 2> movesBack_;
};

}  // namespace pounce::graph
