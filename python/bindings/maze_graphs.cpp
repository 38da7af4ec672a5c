// Cat and Mouse on any graph.
#include "bindings/bind.hpp"
#include "bindings/maze_types.hpp"
#include "bindings/work.hpp"
#include "pounce/graph.hpp"

namespace pounce::python {

template <>
struct Convert<graph::Rules>
    : Record<graph::Rules, "pounce.maze.GraphRules", &graph::Rules::first, &graph::Rules::stay,
             &graph::Rules::turnLimit, &graph::Rules::atLimit, &graph::Rules::catAtExit> {};
template <>
struct Convert<graph::State>
    : Record<graph::State, "pounce.maze.GraphState", &graph::State::mouse, &graph::State::cat,
             &graph::State::toMove, &graph::State::turnsPlayed> {};
template <>
struct Convert<graph::Line>
    : Record<graph::Line, "pounce.maze.GraphLine", &graph::Line::winner, &graph::Line::ending,
             &graph::Line::turns, &graph::Line::nodes, &graph::Line::cut> {};

template <>
struct Convert<graph::Puzzle> : PythonClass<"pounce.maze.Graph"> {
  static graph::Puzzle read(nb::handle given, const Place& place) {
    if (!nb::isinstance(given, type())) throwWrongType(given, place, "pounce.maze.Graph");
    graph::Puzzle puzzle{.mouseMoves = readField<graph::Adjacency>(given, "moves"),
                         .mouse = readField<int>(given, "mouse"),
                         .cat = readField<int>(given, "cat"),
                         .exits = readField<std::vector<int>>(given, "exits"),
                         .rules = readField<graph::Rules>(given, "rules")};
    auto catMoves = readField<std::optional<graph::Adjacency>>(given, "cat_moves");
    if (catMoves) puzzle.catMoves = std::move(*catMoves);
    return puzzle;
  }
};

namespace {

/// Reads the graph and the budget, and runs `work` on them so that Ctrl-C can stop it.
template <class Work>
auto onGraph(Arg<graph::Puzzle> puzzle, Threads threads, Memory memory, Work work) {
  const graph::Puzzle copy = puzzle.read("graph");
  return interruptibly(budgetOf(threads, memory),
                       [&](const Budget& budget) { return work(copy, budget); });
}

}  // namespace

void bindMazeGraphs(nb::module_& module) {
  using namespace graph;
  module.def(
      "solve_graph",
      [](Arg<Puzzle> puzzle, Threads threads, Memory memory) {
        return onGraph(puzzle, threads, memory, graph::solve);
      },
      "graph"_a, nb::kw_only(), "threads"_a = nb::none(), "memory"_a = nb::none(),
      "The winner under perfect play.");
  module.def(
      "perfect_graph_line",
      [](Arg<Puzzle> puzzle, Threads threads, Memory memory) {
        return onGraph(puzzle, threads, memory, graph::perfectLine);
      },
      "graph"_a, nb::kw_only(), "threads"_a = nb::none(), "memory"_a = nb::none(),
      "A game of perfect play: the winner hurries and the loser stalls.");

  nb::class_<SolvedGraph>(module, "SolvedGraph", nb::is_final(),
                          "A graph solved for every place of the two animals.")
      .def(
          "__init__",
          [](SolvedGraph* self, Arg<Puzzle> puzzle, Threads threads, Memory memory) {
            const auto solveAll = [](const Puzzle& copy, const Budget& budget) {
              return SolvedGraph(copy, budget);
            };
            new (self) SolvedGraph(onGraph(puzzle, threads, memory, solveAll));
          },
          "graph"_a, nb::kw_only(), "threads"_a = nb::none(), "memory"_a = nb::none())
      .def(
          "verdict",
          [](const SolvedGraph& self, Arg<State> state) {
            return self.verdict(state.read("state"));
          },
          "state"_a, "The result of perfect play from a state.")
      .def(
          "best_move",
          [](const SolvedGraph& self, Arg<State> state) {
            const State asked = state.read("state");
            return briefly([&] { return self.bestMove(asked); });
          },
          "state"_a, "Where the mover ends its turn, or None if the game is over.");
}

}  // namespace pounce::python
