// Graphs of degree 8, under the rules of LeetCode 913. Times are CPU seconds of the library.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/random.hpp"
#include "base/text.hpp"
#include "maze/bench.hpp"
#include "pounce/maze.hpp"
#include "reference/graph.hpp"

namespace pounce::bench {
namespace {

constexpr int graphNodes = 20'000;

/// Numbers the nodes at random, so that the solver is told nothing of their layout.
class ShuffledGraph {
 public:
  explicit ShuffledGraph(Random& random) : names_(graphNodes), edges_(graphNodes) {
    std::iota(names_.begin(), names_.end(), 0);
    for (int i = graphNodes - 1; i > 0; --i) std::swap(names_[i], names_[random.below(i + 1)]);
  }

  void join(int one, int other) {
    edges_[names_[one]].push_back(names_[other]);
    edges_[names_[other]].push_back(names_[one]);
  }
  const graph::Adjacency& edges() const { return edges_; }

 private:
  std::vector<int> names_;
  graph::Adjacency edges_;
};

graph::Adjacency drawGraph(std::string_view kind) {
  constexpr int columns = 125;
  Random random(913);
  ShuffledGraph drawn(random);
  for (int node = 0; node < graphNodes; ++node) {
    for (int edge = 1; edge <= 4; ++edge) {
      if (kind == "random")
        drawn.join(node, (node + 1 + random.below(graphNodes - 1)) % graphNodes);
      if (kind == "ring") drawn.join(node, (node + edge) % graphNodes);
      const int column = node % columns + (edge == 4 ? 1 : edge - 2);
      const int other = (node / columns + (edge == 4 ? 0 : 1)) * columns + column;
      if (kind == "king" && column >= 0 && column < columns && other < graphNodes)
        drawn.join(node, other);
    }
  }
  return drawn.edges();
}

/// Returns the CPU seconds of the plain solver.
double checkAgainstPlain(const graph::Puzzle& puzzle, const Budget& budget) {
  return std::stod(
      measureApart([&] {
        std::optional<reference::PlainGraph> plain;
        const double seconds = cpuSecondsFor([&] { plain.emplace(puzzle); });
        const graph::SolvedGraph solved(puzzle, budget);
        Random random(913);
        for (int sample = 0; sample < 100'000; ++sample) {
          const graph::State state{random.below(graphNodes), random.below(graphNodes),
                                   sample % 2 == 0 ? graph::Animal::mouse : graph::Animal::cat};
          requireRight(solved.verdict(state) == plain->verdict(state), "a verdict on a graph");
        }
        return std::to_string(seconds);
      }).output);
}

}  // namespace

void benchGraphs(MazeBench& bench) {
  Budget budget = bench.budget;
  budget.memory = 1 << 30;
  for (const std::string_view kind : {"random", "king", "ring"}) {
    if (!bench.wants(kind)) continue;
    const graph::Puzzle puzzle{drawGraph(kind)};
    const Measured run = measureApart([&] {
      graph::Winner winner{};
      std::optional<graph::SolvedGraph> solved;
      const double bare = cpuSecondsFor([&] { winner = solve(puzzle, budget); });
      const double whole = cpuSecondsFor([&] { solved.emplace(puzzle, budget); });
      requireRight(solved->verdict({puzzle.mouse, puzzle.cat}).winner == winner, kind);
      fmt::print("  {:7}{:6} CPU: the winner {:.2f} s, every state {:.2f} s", kind, nameOf(winner),
                 bare, whole);
      return std::to_string(whole);
    });
    fmt::print(" {:>10}\n", sizeText(run.peakBytes));
    printTarget("in 1 GiB", run.peakBytes <= budget.memory);
    if (!bench.withPlain) continue;
    const double plain = checkAgainstPlain(puzzle, budget);
    const double ratio = plain / std::stod(run.output);
    printTarget(
        fmt::format("every state, {:.0f} times plain's {:.1f} s, of 10 wanted", ratio, plain),
        ratio >= 10);
  }
}

}  // namespace pounce::bench
