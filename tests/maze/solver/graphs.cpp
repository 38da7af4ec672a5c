// The graph solver, held against the plain reference and against the grid solver.
#include <gmock/gmock.h>

#include <algorithm>

#include "maze/graph/board.hpp"
#include "maze/solver/puzzles.hpp"
#include "pounce/pounce.hpp"
#include "reference/graph.hpp"
#include "reference/maze.hpp"

namespace pounce::graph {
namespace {

using reference::PlainGraph;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

/// From scattered edges to a thin band, with loops and repeats among them.
Adjacency drawEdges(Random& random, int nodes) {
  const int span = random.pick(std::array{2, 5, nodes});
  const int most = random.pick(std::array{1, 2, 3, 8});
  const bool twoWay = random.below(3) > 0;
  Adjacency edges(nodes);
  for (Node from = 0; from < nodes; ++from) {
    for (int left = random.between(random.below(20) == 0 ? 0 : 1, most); left > 0; --left) {
      const Node to = (from + random.between(1, span)) % nodes;
      edges[from].push_back(to);
      if (twoWay) edges[to].push_back(from);
    }
  }
  return edges;
}

Puzzle drawGraphPuzzle(Random& random, int nodes) {
  Puzzle puzzle{.mouseMoves = drawEdges(random, nodes), .exits = {}};
  if (random.below(3) == 0) puzzle.catMoves = drawEdges(random, nodes);
  puzzle.mouse = random.below(nodes);
  puzzle.cat = (puzzle.mouse + random.between(1, nodes - 1)) % nodes;
  for (int left = random.below(4); left > 0; --left) {
    const Node exit = random.below(nodes);
    if (exit != puzzle.mouse && exit != puzzle.cat) puzzle.exits.push_back(exit);
  }
  puzzle.rules = {static_cast<Animal>(random.below(2)), random.below(2) == 0, std::nullopt,
                  static_cast<AtLimit>(random.below(2)), static_cast<CatAtExit>(random.below(3))};
  if (random.below(3) == 0) puzzle.rules.turnLimit = random.between(1, 20);
  return puzzle;
}

void expectBestMove(const PlainGraph& plain, const State& state, Node to) {
  ASSERT_THAT(plain.moves(state.toMove, nodeOf(state, state.toMove)), ::testing::Contains(to));
  Verdict expected = plain.verdict(state);
  if (expected.turns) --*expected.turns;
  ASSERT_EQ(plain.verdict(after(state, to)), expected);
}

void expectAsPlain(const Puzzle& puzzle, Random& random) {
  const PlainGraph plain(puzzle);
  State state{puzzle.mouse, puzzle.cat, puzzle.rules.first};
  ASSERT_EQ(solve(puzzle), plain.verdict(state).winner);
  const Line line = perfectLine(puzzle);
  ASSERT_EQ((Verdict{line.winner, line.turns}), plain.verdict(state));
  ASSERT_EQ(line.turns.value_or(std::ssize(line.nodes)), std::ssize(line.nodes));
  for (const Node to : line.nodes) {
    expectBestMove(plain, state, to);
    state = after(state, to);
  }
  const SolvedGraph solved(puzzle);
  const int nodes = static_cast<int>(puzzle.mouseMoves.size());
  for (int sample = 0; sample < 2 * nodes; ++sample) {
    state = {random.below(nodes), random.below(nodes), static_cast<Animal>(sample % 2),
             random.between(0, puzzle.rules.turnLimit.value_or(3))};
    ASSERT_EQ(solved.verdict(state), plain.verdict(state));
    const std::optional<Node> best = solved.bestMove(state);
    ASSERT_EQ(best.has_value(), plain.verdict(state).turns != 0);
    if (best) expectBestMove(plain, state, *best);
  }
}

TEST(GraphAgainstReference, EveryAnswerWithinAWordAndAcrossWords) {
  for (int trial = 0; trial < 600 / maze::trialDivisor && !HasFailure(); ++trial) {
    SCOPED_TRACE(trial);
    Random random(913, trial);
    const int nodes = trial % 6 == 0 ? random.between(63, 330) : random.between(2, 24);
    expectAsPlain(drawGraphPuzzle(random, nodes), random);
  }
}

Puzzle asGraph(const maze::Puzzle& grid) {
  const int columns = grid.grid.columns();
  const auto nodeAt = [&](maze::Cell cell) { return cell.row * columns + cell.column; };
  const auto movesOf = [&](Animal animal) {
    Adjacency edges(grid.grid.rows() * columns);
    for (Node node = 0; node < std::ssize(edges); ++node) {
      for (const maze::Cell to :
           reference::mazeMoves(grid, animal, {node / columns, node % columns})) {
        edges[node].push_back(nodeAt(to));
      }
    }
    return edges;
  };
  return {movesOf(Animal::mouse),
          movesOf(Animal::cat),
          nodeAt(grid.mouse),
          nodeAt(grid.cat),
          grid.food ? std::vector{nodeAt(*grid.food)} : std::vector<Node>{},
          {grid.rules.first, grid.rules.stay, grid.rules.turnLimit, grid.rules.atLimit,
           CatAtExit::wins}};
}

TEST(GraphAgainstGrid, GridsTurnedIntoGraphsGiveTheSameAnswers) {
  for (int trial = 0; trial < 400 / maze::trialDivisor; ++trial) {
    Random random(914, trial);
    const maze::Puzzle grid =
        trial % 10 == 0 ? maze::drawPuzzle(random, 17, 20) : maze::drawSmallPuzzle(random);
    const maze::Line expected = perfectLine(grid);
    const Line line = perfectLine(asGraph(grid));
    ASSERT_EQ((Verdict{line.winner, line.turns}), (Verdict{expected.winner, expected.turns}))
        << grid;
    ASSERT_EQ(solve(asGraph(grid)), solve(grid)) << grid;
  }
}

TEST(GraphCases, TheExamplesOfTheProblem) {
  EXPECT_EQ(catMouseGame({{2, 5}, {3}, {0, 4, 5}, {1, 4, 5}, {2, 3}, {0, 2, 3}}), 0);
  EXPECT_EQ(catMouseGame({{1, 3}, {0}, {3}, {0, 2}}), 1);
  EXPECT_EQ(catMouseGame({{2}, {2}, {0, 1}}), 2);
}

TEST(GraphCases, InADrawTheCatClosesInAndTheMouseKeepsAway) {
  Puzzle ring{.mouse = 0,
              .cat = 5,
              .exits = {},
              .rules = {.first = Animal::cat, .stay = true, .turnLimit = 4}};
  for (Node node = 0; node < 20; ++node)
    ring.mouseMoves.push_back({(node + 1) % 20, (node + 19) % 20});
  ring.catMoves = ring.mouseMoves;
  EXPECT_EQ(perfectLine(ring).nodes, (std::vector{4, 19, 3, 18}));
}

TEST(GraphInput, FaultsNameTheirPlaceAndCause) {
  const auto expectFault = [](const Adjacency& edges, const char* text) {
    EXPECT_THAT([&] { catMouseGame(edges); }, ThrowsMessage<InputError>(HasSubstr(text)));
  };
  expectFault({}, "no nodes");
  expectFault({{1}, {0}}, "the cat starts at node 2, but the nodes run from 0 to 1");
  expectFault({{1}, {0}, {7}}, "an edge leads from node 2 to node 7");
  expectFault({{-1, 1}, {0}, {}}, "from node 0 to node -1");
  expectFault({{1}, {0}, {1}}, "from node 2 to node 1 leads only one way");
  EXPECT_THAT([] { catMouseGame(Adjacency(maxNodes + 1)); },
              ThrowsMessage<ResourceError>(HasSubstr("at most 50,000")));
  EXPECT_THROW(solve({Adjacency(5000)}, {.memory = 1 << 20}), ResourceError);
  EXPECT_THROW(SolvedGraph({Adjacency(3)}).verdict({0, 3}), InputError);
}

}  // namespace
}  // namespace pounce::graph
