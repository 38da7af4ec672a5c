// The slices of an ending and of all that captures can leave of it, joined by the moves of the cats
// and rabbits. A snail's move stays within its slice.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "parallel/thread_pool.hpp"
#include "snails/tables/index/index.hpp"

namespace pounce::snails::tables {

using Node = std::uint32_t;

/// A move that is open to every position of a slice in which no snail is in its way.
struct Edge {
  Node target;
  Symmetry symmetry;  ///< Carries the snails to where they stand in the target.
  Move move;
};

class SliceGraph {
 public:
  SliceGraph(Material material, const ThreadPool& pool);

  /// An upper bound on the memory that each node takes.
  static std::size_t bytesPerNode(Material material);

  Material material() const { return material_; }
  const SliceIndex& index() const { return parts_.front().index; }

  std::size_t size() const { return placements_.size(); }
  /// The number of the ending's own slices. Their nodes come before those of the sub-endgames.
  std::size_t ownSize() const { return ownSize_; }
  /// The node of one of the ending's own slices, or nothing if the slice number is unused.
  std::optional<Node> nodeOf(std::uint64_t slice) const;

  const Placements& placements(Node node) const { return placements_[node]; }
  int orbitSize(Node node) const { return orbitSizes_[node]; }
  std::span<const Edge> moves(Side side, Node node) const {
    const Moves& moves = moves_[side];
    return {moves.edges.data() + node * moves.stride, moves.counts[node]};
  }
  /// The nodes from which a move of `side` leads here.
  std::span<const Node> predecessors(Side side, Node node) const {
    const Predecessors& lists = predecessors_[side];
    return {lists.nodes.data() + lists.starts[node], lists.starts[node + 1] - lists.starts[node]};
  }

 private:
  struct Part {
    SliceIndex index;
    std::vector<Node> nodes;  ///< By slice.
  };
  struct Moves {
    std::size_t stride = 0;
    std::vector<Edge> edges;
    std::vector<std::uint8_t> counts;
  };
  struct Predecessors {
    std::vector<std::size_t> starts;
    std::vector<Node> nodes;
  };

  void addPart(Material material);
  Edge edgeOf(Placements placements, Side side, Move move) const;
  void findMoves(Side side, const ThreadPool& pool);
  void findPredecessors(Side side);

  Material material_;
  std::vector<Part> parts_;
  std::array<std::uint8_t, Material::idCount> partOfMaterial_{};
  std::size_t ownSize_ = 0;
  std::vector<Placements> placements_;
  std::vector<std::uint8_t> orbitSizes_;
  BySide<Moves> moves_;
  BySide<Predecessors> predecessors_;
};

}  // namespace pounce::snails::tables
