// Winners, verdicts, best moves and lines on a graph.
#include <algorithm>

#include "maze/graph/retrograde.hpp"
#include "maze/play_out.hpp"
#include "maze/rules.hpp"

namespace pounce::graph {
namespace {

using maze::never;
using maze::Outlook;

/// The number of moves from `origin` to each node. The search stops once it has reached all the
/// `wanted` nodes, so others may be left at `never`.
std::vector<int> distancesAlong(const Edges& edges, Node origin, std::span<const Node> wanted) {
  std::vector<int> distances(edges.nodes(), never);
  distances[origin] = 0;
  std::vector<Node> queue{origin};
  std::size_t next = 0;
  for (const Node target : wanted) {
    for (; distances[target] == never && next < queue.size(); ++next) {
      for (const Node to : edges.from(queue[next])) {
        if (distances[to] != never) continue;
        distances[to] = distances[queue[next]] + 1;
        queue.push_back(to);
      }
    }
  }
  return distances;
}

/// States are in the board's numbering.
class GraphSolution {
 public:
  GraphSolution(const Puzzle& puzzle, const Budget& budget)
      : effort_(budget), board_(effort_.memory(), puzzle), reservation_(effort_.memory()) {}

  const Board& board() const { return board_; }

  /// Until this is called, the animal is taken to have no wins.
  void addWins(Animal forcer) {
    wins_[static_cast<int>(forcer)] = RetrogradePass(effort_, board_, forcer).allWins(reservation_);
  }

  Outlook outlook(const State& state) const {
    if (const auto ending = board_.endingOf(state)) {
      return Outlook::ended(board_.winnerOf(*ending), *ending);
    }
    return Outlook::of(maze::turnsLeft(board_.rules().turnLimit, state.turnsPlayed),
                       board_.winnerOf(Ending::turnLimit),
                       [&](Animal forcer) { return turnsToForce(forcer, state); });
  }

  Node bestMove(const State& state, const Outlook& now) const {
    std::vector<Node> best;
    for (const Node to : board_.moves(state.toMove).from(nodeOf(state, state.toMove))) {
      if (outlook(after(state, to)) == now.next()) best.push_back(to);
    }
    std::ranges::sort(best, {}, [&](Node node) { return board_.outer(node); });
    if (now.forced || best.size() == 1) return best.at(0);
    const bool closing = state.toMove == Animal::cat;
    const std::vector<int> gaps =
        closing ? distancesAlong(board_.movesBack(Animal::cat), state.mouse, best)
                : distancesAlong(board_.moves(Animal::cat), state.cat, best);
    return std::ranges::min(best, {},
                            [&](Node node) { return closing ? gaps[node] : -gaps[node]; });
  }

 private:
  int turnsToForce(Animal forcer, const State& state) const {
    const std::optional<Lengths>& wins = wins_[static_cast<int>(forcer)];
    if (!wins) return never;
    const Node own = nodeOf(state, forcer);
    const Animal defender = maze::opponentOf(forcer);
    if (state.toMove == forcer) return wins->at(own, nodeOf(state, defender));
    int longest = 0;
    for (const Node to : board_.moves(defender).from(nodeOf(state, defender))) {
      if (to != own || forcer == Animal::mouse) longest = std::max(longest, wins->at(own, to));
    }
    return longest == never ? never : longest + 1;
  }

  maze::Effort effort_;
  Board board_;
  maze::Reservation reservation_;
  std::array<std::optional<Lengths>, 2> wins_;
};

}  // namespace

Winner solve(const Puzzle& puzzle, const Budget& budget) {
  maze::Effort effort(budget);
  const Board board(effort.memory(), puzzle);
  if (RetrogradePass(effort, board, Animal::mouse).winsFromStart()) return Winner::mouse;
  if (puzzle.rules.atLimit == AtLimit::cat) return Winner::cat;
  return RetrogradePass(effort, board, Animal::cat).winsFromStart() ? Winner::cat : Winner::draw;
}

Line perfectLine(const Puzzle& puzzle, const Budget& budget) {
  GraphSolution solution(puzzle, budget);
  const Board& board = solution.board();
  solution.addWins(Animal::mouse);
  if (!solution.outlook(board.start()).forced) solution.addWins(Animal::cat);
  return maze::playOut<Line>(
      board.start(), solution.outlook(board.start()),
      [&](const State& state) { return board.endingOf(state); },
      [&](State& state, const Outlook& now) {
        if (budget.stop.stop_requested()) throw Cancelled();
        const Node to = solution.bestMove(state, now);
        state = after(state, to);
        return board.outer(to);
      });
}

struct SolvedGraph::Impl : GraphSolution {
  using GraphSolution::GraphSolution;
};

SolvedGraph::SolvedGraph(const Puzzle& puzzle, const Budget& budget)
    : impl_(std::make_unique<Impl>(puzzle, budget)) {
  for (const Animal forcer : {Animal::mouse, Animal::cat}) impl_->addWins(forcer);
}

SolvedGraph::SolvedGraph(SolvedGraph&&) noexcept = default;
SolvedGraph& SolvedGraph::operator=(SolvedGraph&&) noexcept = default;
SolvedGraph::~SolvedGraph() = default;

Verdict SolvedGraph::verdict(const State& state) const {
  return impl_->outlook(impl_->board().inner(state)).verdict;
}

std::optional<Node> SolvedGraph::bestMove(const State& state) const {
  const Board& board = impl_->board();
  const State inner = board.inner(state);
  if (board.endingOf(inner)) return std::nullopt;
  return board.outer(impl_->bestMove(inner, impl_->outlook(inner)));
}

}  // namespace pounce::graph
