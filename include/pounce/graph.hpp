// Cat and Mouse on any graph.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "pounce/budget.hpp"
#include "pounce/maze.hpp"

namespace pounce::graph {

using maze::Animal;
using maze::AtLimit;
using maze::Ending;  // To eat is to reach an exit.
using maze::Verdict;
using maze::Winner;

inline constexpr int maxNodes = 50'000;
/// The limit applies to each animal's edges separately.
inline constexpr int maxEdges = 10'000'000;

/// Nodes are numbered from 0.
using Node = int;
/// Lists, for each node, the nodes that its edges lead to. A two-way edge is listed at both ends.
using Adjacency = std::vector<std::vector<Node>>;

enum class CatAtExit : std::uint8_t {
  barred,   ///< The cat may not enter an exit.
  allowed,  ///< The cat may enter an exit, and catches a mouse that comes there.
  wins,     ///< The cat wins by reaching an exit, as it does by reaching a maze's food.
};

/// The defaults are those of LeetCode 913. An animal that has no move passes.
struct Rules {
  Animal first = Animal::mouse;
  bool stay = false;  ///< An animal may stay put by choice.
  std::optional<int> turnLimit{};
  AtLimit atLimit = AtLimit::draw;  ///< Also the result of a game that never ends.
  CatAtExit catAtExit = CatAtExit::barred;
  friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

/// A game before its first turn. The mouse wins by reaching an exit, and the cat by sharing a node
/// with it. Every function below checks the puzzle, and throws `InputError` if it is impossible or
/// `ResourceError` if it passes a limit above.
struct Puzzle {
  Adjacency mouseMoves{};
  Adjacency catMoves = mouseMoves;
  Node mouse = 1;
  Node cat = 2;
  std::vector<Node> exits{0};
  Rules rules{};
  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// A puzzle whose nodes have the names that a person gave them.
struct NamedPuzzle {
  Puzzle puzzle{};
  std::vector<std::string> names{};  ///< Empty if the nodes go by their numbers.
};

/// A moment in a game.
struct State {
  Node mouse = 0;
  Node cat = 0;
  Animal toMove = Animal::mouse;
  int turnsPlayed = 0;
  friend constexpr bool operator==(const State&, const State&) = default;
};

/// The winner under perfect play.
Winner solve(const Puzzle& puzzle, const Budget& budget = {});

/// The answer as LeetCode 913 gives it.
constexpr int numberOf(Winner winner) {
  return winner == Winner::mouse ? 1 : winner == Winner::cat ? 2 : 0;
}

/// One game, from the puzzle's start.
struct Line {
  Winner winner = Winner::draw;
  Ending ending = Ending::endless;
  std::optional<int> turns{};  ///< Nothing for an endless game.
  /// Where the mover ends in each turn. An endless game runs until a position first repeats.
  std::vector<Node> nodes{};
  bool cut = false;  ///< `nodes` stops at `maze::maxLineTurns`, short of the end.
};

/// A game of perfect play: the winner hurries and the loser stalls. Where neither can force an
/// end, the cat closes in and the mouse keeps away.
Line perfectLine(const Puzzle& puzzle, const Budget& budget = {});

/// A puzzle solved for every place of the two animals. Any number of threads may ask at once. Each
/// function throws `InputError` if the state names a node that does not exist.
class SolvedGraph {
 public:
  explicit SolvedGraph(const Puzzle& puzzle, const Budget& budget = {});
  SolvedGraph(SolvedGraph&&) noexcept;
  SolvedGraph& operator=(SolvedGraph&&) noexcept;
  ~SolvedGraph();

  Verdict verdict(const State& state) const;
  /// Where the mover ends its turn under perfect play; nothing if the game is over.
  std::optional<Node> bestMove(const State& state) const;

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

}  // namespace pounce::graph
