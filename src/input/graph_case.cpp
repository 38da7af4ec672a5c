// A graph's text becomes a puzzle: its nodes get their numbers, and its starts are looked up.
#include <algorithm>

#include "base/text.hpp"
#include "input/partial_case.hpp"
#include "input/words.hpp"
#include "maze/graph/adjacency.hpp"

namespace pounce::input {
namespace {

/// Gives the nodes their numbers. If every name is a small whole number, that is the node's number.
/// Otherwise the nodes are numbered in the sorted order of their names.
class Numbering {
 public:
  explicit Numbering(const GraphText& text) : text_(text), numbers_(text.nodes.size(), -1) {
    bool isNamed = text.form == GraphText::Form::objects;
    for (const auto& [first, exists] : text.nodes) {
      if (!exists) continue;
      const int number = wholeNumber(first.name).value_or(-1);
      isNamed = isNamed || number < 0 || number >= graph::maxNodes ||
                first.name != std::to_string(number);
      names_.push_back(first.name);
    }
    std::ranges::sort(names_);
    for (int index = 0; index < std::ssize(names_); ++index) {
      const int number = isNamed ? index : *wholeNumber(names_[index]);
      numbers_[text.places.at(names_[index])] = number;
      count_ = std::max(count_, number + 1);
    }
    if (!isNamed) names_.clear();
  }

  const std::vector<std::string>& names() const { return names_; }

  std::optional<graph::Node> find(const std::string& name) const {
    const auto found = text_.places.find(name);
    if (found == text_.places.end() || numbers_[found->second] < 0) return {};
    return numbers_[found->second];
  }

  /// The end of an error message about a `name` that is not a node.
  std::string noNode(const std::string& name) const {
    if (text_.form == GraphText::Form::pairs) return quote(name) + ", which is no node";
    if (!names_.empty())
      return quote(name) + ", which is no node; a node with no edges needs an empty list";
    return fmt::format("{}, but the nodes are the numbers from 0 to {}",
                       looksNumeric(name) ? printable(name) : quote(name), std::max(count_, 1) - 1);
  }

  graph::Adjacency renumbered(const graph::Adjacency& edges) const {
    graph::Adjacency result(count_);
    for (std::size_t from = 0; from < edges.size(); ++from) {
      for (const graph::Node to : edges[from]) {
        if (numbers_[from] < 0 || numbers_[to] < 0) throw strayEdge(from, to);
        result[numbers_[from]].push_back(numbers_[to]);
      }
    }
    // The order of neighbours breaks ties between moves, so it must not depend on the order in
    // which the edges were listed.
    if (text_.form == GraphText::Form::pairs) {
      for (std::vector<graph::Node>& targets : result) std::ranges::sort(targets);
    }
    return result;
  }

 private:
  ParseError strayEdge(std::size_t from, std::size_t to) const {
    if (numbers_[from] < 0) std::swap(from, to);
    const std::string& start = text_.nodes[from].first.name;
    const GraphText::Mention& end = text_.nodes[to].first;
    return {end.location, "an edge leads from {} to {}",
            names_.empty() ? "node " + printable(start) : quote(start), noNode(end.name)};
  }

  const GraphText& text_;
  std::vector<graph::Node> numbers_;  ///< Indexed like `text_.nodes`; negative if it is not a node.
  std::vector<std::string> names_;
  int count_ = 0;
};

/// Finds the starts and the exits. The options come first, then the text, and then the defaults:
/// node 1 for the mouse, 2 for the cat and 0 for the exit.
struct StartFinder {
  const GraphText& text;
  const Numbering& numbering;
  Location location;

  graph::Node given(const GraphText::Mention& node, std::string_view what) const {
    if (const std::optional<graph::Node> found = numbering.find(node.name)) return *found;
    throw ParseError(node.location, "{} {}", what, numbering.noNode(node.name));
  }

  /// Looks up a node that an option names. A tuple may be written as Python prints it.
  graph::Node typed(const std::string& name, std::string_view what) const {
    std::string tuple = name;
    std::erase_if(tuple, [](char byte) { return holdsOnly({&byte, 1}, "()[] '\""); });
    return given({numbering.find(name) || !numbering.find(tuple) ? name : tuple, location}, what);
  }

  graph::Node usual(const char* name, std::string_view what, const char* key,
                    const char* advice) const {
    const bool hasDefaults = text.form != GraphText::Form::objects;
    if (hasDefaults && numbering.find(name)) return *numbering.find(name);
    const std::string cause =
        hasDefaults ? fmt::format("{} node {}, which this graph lacks, so it", what, name)
                    : "a graph with named nodes";
    throw ParseError(location, "{} needs \"{}\"", cause, key).withAdvice(advice);
  }

  graph::Node start(const std::optional<std::string>& option, maze::Animal animal) const {
    const bool isMouse = animal == maze::Animal::mouse;
    const std::string_view what = isMouse ? "the mouse starts at" : "the cat starts at";
    if (option) return typed(*option, what);
    if (const auto& own = isMouse ? text.mouse : text.cat) return given(*own, what);
    return isMouse ? usual("1", what, "mouse", " or --mouse NODE")
                   : usual("2", what, "cat", " or --cat NODE");
  }

  std::vector<graph::Node> exits(const std::vector<std::string>& options) const {
    constexpr std::string_view what = "an exit is";
    if (options.empty() && !text.exits) return {usual("0", what, "exits", " or --exit NODE")};
    std::vector<graph::Node> nodes;
    nodes.reserve(options.size());
    for (const std::string& name : options) nodes.push_back(typed(name, what));
    if (!options.empty()) return nodes;
    for (const GraphText::Mention& node : *text.exits) nodes.push_back(given(node, what));
    return nodes;
  }
};

/// Lists of numbers could also be pairs or a matrix, which would be solved as some other graph.
void checkListsAreAdjacency(const GraphText& text, const graph::Puzzle& puzzle, Location location) {
  constexpr std::string_view pairs = R"(pairs as {"edges": [[0, 1], ...]})";
  if (text.form == GraphText::Form::bare) {
    if (const std::optional<std::string> fault = graph::whyNotSimple(puzzle.mouseMoves)) {
      throw ParseError(location,
                       "{}, so this is no adjacency list of LeetCode 913; write one-way edges and "
                       R"(loops in the general form, {{"graph": [...]}}, and {})",
                       *fault, pairs);
    }
  } else if (text.form == GraphText::Form::lists && (graph::looksLikeMatrix(puzzle.mouseMoves) ||
                                                     graph::looksLikeMatrix(puzzle.catMoves))) {
    throw ParseError(location, "this looks like a matrix; list each node's neighbours, or write {}",
                     pairs);
  }
}

}  // namespace

graph::NamedPuzzle finishGraph(const PartialCase& partial, const GraphStarts& overrides) {
  const GraphText& text = partial.graph;
  const Numbering numbering(text);
  graph::Puzzle puzzle{numbering.renumbered(text.mouseMoves ? *text.mouseMoves : *text.moves),
                       numbering.renumbered(text.catMoves ? *text.catMoves : *text.moves)};
  checkListsAreAdjacency(text, puzzle, partial.location);
  const StartFinder finder{text, numbering, partial.location};
  puzzle.mouse = finder.start(overrides.mouse, maze::Animal::mouse);
  puzzle.cat = finder.start(overrides.cat, maze::Animal::cat);
  puzzle.exits = finder.exits(overrides.exits);
  const MazeSettings& given = partial.settings;
  const graph::Rules usual;
  puzzle.rules = {given.first.value_or(usual.first), given.stay.value_or(usual.stay),
                  given.turnLimit.value_or(usual.turnLimit), given.atLimit.value_or(usual.atLimit),
                  text.catAtExit};
  return {std::move(puzzle), numbering.names()};
}

}  // namespace pounce::input
