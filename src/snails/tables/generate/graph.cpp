#include "snails/tables/generate/graph.hpp"

#include <limits>
#include <numeric>

#include "pounce/errors.hpp"

namespace pounce::snails::tables {
namespace {

constexpr Node noNode = std::numeric_limits<Node>::max();

std::size_t mostMoves(PieceCounts pieceCounts) {
  return 4 * (pieceCounts.cats * rangeOf(Kind::cat) + pieceCounts.rabbits * rangeOf(Kind::rabbit));
}

PieceCounts sizeOf(const Placement& placement) {
  return {std::popcount(placement.cats), std::popcount(placement.rabbits)};
}

}  // namespace

SliceGraph::SliceGraph(Material material, const ThreadPool& pool) : material_(material) {
  for (const Material subEndgame : material.withSubEndgames()) {
    addPart(subEndgame);
    if (subEndgame == material) ownSize_ = size();
  }
  for (const Side side : bothSides) findMoves(side, pool);
  pool.forEachRange(bothSides.size(), 1,
                    [&](std::size_t i, std::size_t) { findPredecessors(bothSides[i]); });
}

std::size_t SliceGraph::bytesPerNode(Material material) {
  const std::size_t moves = mostMoves(material.red) + mostMoves(material.blue);
  return sizeof(Placements) + 1 + sizeof(Node) + 2 * (1 + sizeof(std::size_t)) +
         moves * (sizeof(Edge) + sizeof(Node));
}

std::optional<Node> SliceGraph::nodeOf(std::uint64_t slice) const {
  const Node node = parts_.front().nodes[slice];
  return node == noNode ? std::nullopt : std::optional(node);
}

void SliceGraph::addPart(Material material) {
  Part part{SliceIndex(material), {}};
  if (part.index.size() >= noNode - size()) {
    throw ResourceError(material_.name() + " is too large to solve in one process");
  }
  part.nodes.assign(part.index.size(), noNode);
  for (std::uint64_t slice = 0; slice < part.index.size(); ++slice) {
    if (const std::optional<Placements> placements = part.index.placementsAt(slice)) {
      part.nodes[slice] = static_cast<Node>(size());
      placements_.push_back(*placements);
      orbitSizes_.push_back(tables::orbitSize(*placements));
    }
  }
  partOfMaterial_[material.id()] = static_cast<std::uint8_t>(parts_.size());
  parts_.push_back(std::move(part));
}

Edge SliceGraph::edgeOf(Placements placements, Side side, Move move) const {
  Placement& ours = placements[side];
  Placement& theirs = placements[opponent(side)];
  (contains(ours.cats, move.from) ? ours.cats : ours.rabbits) ^= move.from.bit() | move.to.bit();
  theirs = {theirs.cats & ~move.to.bit(), theirs.rabbits & ~move.to.bit()};
  const Part& part =
      parts_[partOfMaterial_[Material{sizeOf(placements.red), sizeOf(placements.blue)}.id()]];
  const SliceIndex::Place place = part.index.locate(placements);
  return {part.nodes[place.slice], place.symmetry, move};
}

void SliceGraph::findMoves(Side side, const ThreadPool& pool) {
  Moves& moves = moves_[side];
  moves.stride = mostMoves(material_.pieceCounts(side));
  moves.edges.resize(size() * moves.stride);
  moves.counts.resize(size());
  pool.forEachRange(size(), 256, [&](std::size_t begin, std::size_t end) {
    for (std::size_t node = begin; node < end; ++node) {
      const Placements& placements = placements_[node];
      const Placement& ours = placements[side];
      const Bitboard occupied = placements.red.cells() | placements.blue.cells();
      for (const Square from : Squares(ours.cells())) {
        for (const Square to : Squares(ours.attacksFrom(from, occupied) & ~ours.cells())) {
          moves.edges[node * moves.stride + moves.counts[node]++] =
              edgeOf(placements, side, {from, to});
        }
      }
    }
  });
}

/// A counting sort of the edges by target.
void SliceGraph::findPredecessors(Side side) {
  Predecessors& lists = predecessors_[side];
  lists.starts.assign(size() + 1, 0);
  for (Node node = 0; node < size(); ++node) {
    for (const Edge& edge : moves(side, node)) ++lists.starts[edge.target];
  }
  std::partial_sum(lists.starts.begin(), lists.starts.end(), lists.starts.begin());
  lists.nodes.resize(lists.starts.back());
  for (Node node = 0; node < size(); ++node) {
    for (const Edge& edge : moves(side, node)) lists.nodes[--lists.starts[edge.target]] = node;
  }
}

}  // namespace pounce::snails::tables
