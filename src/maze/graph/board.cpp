#include "maze/graph/board.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "base/text.hpp"
#include "maze/rules.hpp"
#include "pounce/errors.hpp"

namespace pounce::graph {
namespace {

std::size_t edgesIn(const Adjacency& edges) {
  std::size_t count = 0;
  for (const std::vector<Node>& targets : edges) count += targets.size();
  return count;
}

void checkNode(std::string_view what, Node node, std::ptrdiff_t nodes) {
  if (node >= 0 && node < nodes) return;
  throw InputError(
      fmt::format("{} node {}, but the nodes run from 0 to {}", what, node, nodes - 1));
}

void checkEdges(const Adjacency& edges) {
  if (const std::size_t count = edgesIn(edges); count > maxEdges) {
    throw ResourceError(fmt::format("the graph has {} edges, and may have at most {}",
                                    grouped(count), grouped(maxEdges)));
  }
  for (std::size_t from = 0; from < edges.size(); ++from) {
    for (const Node to : edges[from]) {
      if (to >= 0 && to < std::ssize(edges)) continue;
      checkNode(fmt::format("an edge leads from node {} to", from), to, std::ssize(edges));
    }
  }
}

/// Checks the puzzle, and returns the bytes that its edges and their reverses will take, allowing
/// for the growth of the vectors.
std::uint64_t checkedBytes(const Puzzle& puzzle) {
  check(puzzle);
  return 12 * (edgesIn(puzzle.mouseMoves) + edgesIn(puzzle.catMoves)) +
         64 * puzzle.mouseMoves.size();
}

}  // namespace

void Edges::addNode(std::vector<Node> targets) {
  std::sort(targets.begin(), targets.end());
  targets_.insert(targets_.end(), targets.begin(), std::unique(targets.begin(), targets.end()));
  first_.push_back(static_cast<int>(targets_.size()));
}

Edges Edges::reversed() const {
  Edges back;
  back.first_.resize(first_.size());
  back.targets_.resize(size());
  for (const Node to : targets_) ++back.first_[to];
  std::partial_sum(back.first_.begin(), back.first_.end(), back.first_.begin());
  for (Node node = nodes() - 1; node >= 0; --node) {
    for (const Node to : from(node)) back.targets_[--back.first_[to]] = node;
  }
  return back;
}

void check(const Puzzle& puzzle) {
  const std::ptrdiff_t nodes = std::ssize(puzzle.mouseMoves);
  if (nodes == 0) throw InputError("the graph has no nodes");
  if (std::ssize(puzzle.catMoves) != nodes) {
    throw InputError(fmt::format("the mouse's moves list {} and the cat's {}",
                                 counted(nodes, "node"), puzzle.catMoves.size()));
  }
  if (nodes > maxNodes) {
    throw ResourceError(fmt::format("the graph has {} nodes, and may have at most {}",
                                    grouped(nodes), grouped(maxNodes)));
  }
  checkEdges(puzzle.mouseMoves);
  checkEdges(puzzle.catMoves);
  maze::checkTurnLimit(puzzle.rules.turnLimit);
  checkNode("the mouse starts at", puzzle.mouse, nodes);
  checkNode("the cat starts at", puzzle.cat, nodes);
  if (puzzle.mouse == puzzle.cat) throw InputError("the mouse and the cat start at the same node");
  for (const Node exit : puzzle.exits) {
    checkNode("an exit is", exit, nodes);
    if (exit == puzzle.mouse) throw InputError("the mouse starts at an exit");
    if (exit == puzzle.cat && puzzle.rules.catAtExit != CatAtExit::allowed) {
      throw InputError("the cat starts at an exit, which these rules do not allow");
    }
  }
}

Board::Board(maze::MemoryTracker& memory, const Puzzle& puzzle)
    : reservation_(memory, checkedBytes(puzzle)), rules_(puzzle.rules) {
  numberNodes(puzzle);
  isExit_.resize(nodes());
  for (const Node exit : puzzle.exits) isExit_[inner_[exit]] = true;
  start_ = inner({puzzle.mouse, puzzle.cat, rules_.first});
  moves_ = {legalMoves(puzzle.mouseMoves, Animal::mouse), legalMoves(puzzle.catMoves, Animal::cat)};
  movesBack_ = {moves_[0].reversed(), moves_[1].reversed()};
}

/// Numbers the nodes breadth first, as the Cuthill-McKee ordering does, starting from an exit if
/// there is one.
void Board::numberNodes(const Puzzle& puzzle) {
  constexpr Node unseen = -1;
  inner_.assign(puzzle.mouseMoves.size(), unseen);
  const auto visit = [&](Node node) {
    if (inner_[node] != unseen) return;
    inner_[node] = nodes();
    outer_.push_back(node);
  };
  if (!puzzle.exits.empty()) visit(puzzle.exits.front());
  Node root = 0;
  for (std::size_t next = 0; next < inner_.size(); ++next) {
    while (next == outer_.size()) visit(root++);
    for (const Node to : puzzle.mouseMoves[outer_[next]]) visit(to);
    for (const Node to : puzzle.catMoves[outer_[next]]) visit(to);
  }
}

Edges Board::legalMoves(const Adjacency& edges, Animal animal) const {
  const bool barred = animal == Animal::cat && rules_.catAtExit == CatAtExit::barred;
  Edges moves;
  for (Node from = 0; from < nodes(); ++from) {
    std::vector<Node> targets;
    for (const Node to : edges[outer_[from]]) {
      if (!barred || !isExit_[inner_[to]]) targets.push_back(inner_[to]);
    }
    if (rules_.stay || targets.empty()) targets.push_back(from);
    moves.addNode(std::move(targets));
  }
  return moves;
}

State Board::inner(const State& state) const {
  checkNode("the mouse is at", state.mouse, nodes());
  checkNode("the cat is at", state.cat, nodes());
  maze::checkTurnsPlayed(state.turnsPlayed);
  return {inner_[state.mouse], inner_[state.cat], state.toMove, state.turnsPlayed};
}

std::optional<Ending> Board::endingOf(const State& state) const {
  if (state.mouse == state.cat) return Ending::capture;
  if (isGoal(Animal::cat, state.cat)) return Ending::catEats;
  if (isGoal(Animal::mouse, state.mouse)) return Ending::mouseEats;
  if (rules_.turnLimit && state.turnsPlayed >= *rules_.turnLimit) return Ending::turnLimit;
  return std::nullopt;
}

Winner Board::winnerOf(Ending ending) const {
  return maze::winnerOf({.atLimit = rules_.atLimit}, ending);
}

}  // namespace pounce::graph
