// The grammar of graphs: an adjacency list, an object in the general form or in NetworkX's
// node-link form, or an edge list with a pair of nodes on each line.
#pragma once

#include <unordered_map>

#include "input/token_stream.hpp"

namespace pounce::input {

struct PartialCase;

/// A graph as it was written. Edges refer to nodes by their place (index) in `nodes`, which is in
/// the order of first mention.
struct GraphText {
  enum class Form : std::uint8_t {
    bare,     ///< The adjacency list of LeetCode 913.
    lists,    ///< The general form, with nodes that are places in a list.
    objects,  ///< The general form, with named nodes.
    pairs,    ///< Edges, one by one.
  };
  struct Mention {
    std::string name;
    Location location;
  };
  struct Node {
    Mention first;
    bool exists = false;  ///< False if the name is only used in edges and never declared.
  };

  Form form = Form::bare;
  std::vector<Node> nodes;
  std::unordered_map<std::string, int> places;  ///< The index in `nodes` of each name.
  std::optional<graph::Adjacency> moves;
  std::optional<graph::Adjacency> mouseMoves;
  std::optional<graph::Adjacency> catMoves;
  std::optional<Mention> mouse;
  std::optional<Mention> cat;
  std::optional<std::vector<Mention>> exits;
  graph::CatAtExit catAtExit = graph::CatAtExit::barred;

  /// The place of this node, which is added if it is new.
  int add(const Mention& node, bool exists);
  /// Sets `moves` from pairs of places. An edge that is given twice counts once.
  void setEdges(const std::vector<std::pair<int, int>>& edges, bool directed);
};

/// The node that comes next: a number, a name, or a tuple of those, whose name is then "2,3".
GraphText::Mention readNode(TokenStream& tokens);

/// Reads the list or the object that comes next. The switches go into the case's settings.
void readGraph(TokenStream& tokens, PartialCase& partial);

bool beginsEdgeList(TokenStream& tokens);
/// Reads lines of pairs, up to the end of the input or a label such as `Output:`.
GraphText readEdgeList(TokenStream& tokens);

}  // namespace pounce::input
