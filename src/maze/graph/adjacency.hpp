// Tells an adjacency list from the other lists of lists of numbers in which people keep graphs.
#pragma once

#include <optional>
#include <string>

#include "pounce/graph.hpp"

namespace pounce::graph {

/// Describes a loop, a repeated neighbour or a one-way edge, if there is one. LeetCode 913 allows
/// none of them, and a matrix or a list of pairs nearly always has one. Edges to nodes that do not
/// exist are ignored.
std::optional<std::string> whyNotSimple(const Adjacency& edges);

/// Whether every row has an entry for each node, and some row is not the list of all the nodes.
bool looksLikeMatrix(const Adjacency& edges);

}  // namespace pounce::graph
