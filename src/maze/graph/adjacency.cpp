#include "maze/graph/adjacency.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace pounce::graph {

std::optional<std::string> whyNotSimple(const Adjacency& edges) {
  Adjacency sorted = edges;
  for (Node from = 0; from < std::ssize(sorted); ++from) {
    std::ranges::sort(sorted[from]);
    const auto repeated = std::ranges::adjacent_find(sorted[from]);
    if (repeated != sorted[from].end())
      return fmt::format("node {} lists node {} twice", from, *repeated);
  }
  for (Node from = 0; from < std::ssize(sorted); ++from) {
    for (const Node to : sorted[from]) {
      if (to == from) return fmt::format("node {} lists itself", from);
      if (to < 0 || to >= std::ssize(sorted) || std::ranges::binary_search(sorted[to], from))
        continue;
      return fmt::format("the edge from node {} to node {} leads only one way", from, to);
    }
  }
  return {};
}

bool looksLikeMatrix(const Adjacency& edges) {
  const auto isFull = [&](const std::vector<Node>& row) { return row.size() == edges.size(); };
  const auto hasRepeat = [](std::vector<Node> row) {
    std::ranges::sort(row);
    return std::ranges::adjacent_find(row) != row.end();
  };
  return std::ranges::all_of(edges, isFull) && std::ranges::any_of(edges, hasRepeat);
}

}  // namespace pounce::graph
