#include "input/graph_text.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "input/partial_case.hpp"
#include "input/words.hpp"

namespace pounce::input {
namespace {

using Form = GraphText::Form;
using Mention = GraphText::Mention;

void enterList(TokenStream& tokens, std::string_view wanted) {
  if (!tokens.peek().is(Kind::open) || opensObject(tokens, 0))
    throw unexpected(tokens.peek(), wanted);
  tokens.enter();
}

/// Reads a list of lists, or an object of lists.
class AdjacencyReader {
 public:
  AdjacencyReader(TokenStream& tokens, GraphText& text) : tokens_(tokens), text_(text) {}

  graph::Adjacency read() {
    if (opensObject(tokens_, 0)) {
      forEachMember(tokens_, [&](const Token& name) { readRow({name.text, name.location}); });
      return std::move(rows_);
    }
    constexpr std::string_view wanted = "a list of each node's neighbours";
    enterList(tokens_, wanted);
    while (tokens_.nextItem(wanted))
      readRow({std::to_string(seen_.size()), tokens_.peek().location});
    return std::move(rows_);
  }

 private:
  void readRow(const Mention& from) {
    const int place = text_.add(from, true);
    if (!seen_.insert(place).second)
      throw ParseError(from.location, "the key {} is given twice; keep one", quote(from.name));
    std::vector<graph::Node> targets;
    for (enterList(tokens_, "a list of neighbours"); tokens_.nextItem("a node");) {
      if (!tokens_.peek().isScalar()) throw unexpected(tokens_.peek(), "a node");
      targets.push_back(text_.add(readNode(tokens_), false));
    }
    rows_.resize(std::max<std::size_t>(rows_.size(), place + 1));
    rows_[place] = std::move(targets);
  }

  TokenStream& tokens_;
  GraphText& text_;
  graph::Adjacency rows_;
  std::set<int> seen_;
};

/// Reads the members of an object, in the general form or in the node-link form.
class GraphObjectReader {
 public:
  GraphObjectReader(TokenStream& tokens, PartialCase& partial)
      : tokens_(tokens), partial_(partial), text_(partial.graph) {}

  void read() {
    const Location start = tokens_.peek().location;
    forEachMember(tokens_, [&](const Token& name) {
      if (!given_.insert(name.text).second)
        throw ParseError(name.location, "the key {} is given twice; keep one", quote(name.text));
      readMember(name);
    });
    if (text_.form == Form::pairs) return finishPairs(start);
    if (notEdges_) throw ParseError(*notEdges_);
    if (text_.moves || (text_.mouseMoves && text_.catMoves)) return;
    throw ParseError(start, R"(there is neither "graph" nor "{}")",
                     text_.mouseMoves ? "catMoves" : "mouseMoves");
  }

 private:
  void readMember(const Token& name) {
    const std::string& key = name.text;
    if (isAmong(key, "graph mouseMoves catMoves")) return readMoves(name);
    if (isAmong(key, "directed multigraph nodes links edges")) return readNodeLink(name);
    if (key == "mouse") return void(text_.mouse = readNode(tokens_));
    if (key == "cat") return void(text_.cat = readNode(tokens_));
    if (key == "rules" && tokens_.peek().symbol == '{')
      return forEachMember(tokens_, [&](const Token& each) { readSwitch(each); });
    if (key == "rules") throw unexpected(tokens_.peek(), "an object of switches");
    if (labelsCase(key)) return skipValue(tokens_);
    if (key != "exits") {
      throw ParseError(name.location,
                       "{} is no key of a graph, which takes graph, edges, mouseMoves, catMoves, "
                       "mouse, cat, exits and rules",
                       quote(key));
    }
    text_.exits.emplace();
    for (enterList(tokens_, "a list of exits"); tokens_.nextItem("a node");)
      text_.exits->push_back(readNode(tokens_));
  }

  void readSwitch(const Token& name) {
    const std::optional<Key> key = keyNamed(name.text);
    if (key >= Key::first && key != Key::stickyWalls)
      return readValue(tokens_, *key, name.location, partial_);
    if (folded(name.text) != "catatexit")
      throw unexpected(name, "a switch: first, stay, turnLimit, atLimit or catAtExit");
    const Token& value = tokens_.take();
    if (!isAmong(value.text, "barred allowed wins"))
      throw unexpected(value, "barred, allowed or wins, for catAtExit");
    using enum graph::CatAtExit;
    text_.catAtExit = value.text == "barred" ? barred : value.text == "allowed" ? allowed : wins;
  }

  void readMoves(const Token& name) {
    if (text_.form == Form::pairs && name.text == "graph") return skipValue(tokens_);
    const Form form = opensObject(tokens_, 0) ? Form::objects : Form::lists;
    if (text_.form != Form::bare && text_.form != form) throw mixedForms(name.location);
    // In the node-link form, "graph" holds attributes, and the keys that reveal the form may come
    // later. So the error for an object that holds no lists is put off until the end.
    const std::size_t value = tokens_.pastNewlines(tokens_.pastNewlines(1) + 2);
    if (form == Form::objects && name.text == "graph" && tokens_.peek(value).symbol != '[' &&
        tokens_.peek(value).symbol != '(') {
      notEdges_ = unexpected(tokens_.peek(value), "a list of neighbours");
      return skipValue(tokens_);
    }
    text_.form = form;
    (name.text == "graph"        ? text_.moves
     : name.text == "mouseMoves" ? text_.mouseMoves
                                 : text_.catMoves) = AdjacencyReader(tokens_, text_).read();
  }

  static ParseError mixedForms(Location location) {
    return {location,
            "the edges must be all lists of lists of numbers, all objects of lists of names, or "
            "one list of pairs"};
  }

  void readNodeLink(const Token& name) {
    if (text_.form != Form::pairs && !text_.nodes.empty()) throw mixedForms(name.location);
    text_.form = Form::pairs;
    if (name.text == "multigraph") return skipValue(tokens_);
    if (name.text == "directed") {
      const Token& value = tokens_.take();
      if (!isAmong(folded(value.text), "true false")) throw unexpected(value, "true or false");
      directed_ = folded(value.text) == "true";
      return;
    }
    const bool isNodes = name.text == "nodes";
    const std::string_view wanted =
        isNodes ? R"(a node, such as {"id": 0})" : R"(an edge, such as {"source": 0, "target": 1})";
    for (enterList(tokens_, "a list"); tokens_.nextItem(wanted);) {
      const Token first = tokens_.peek();
      const std::vector<Mention> ends = isNodes ? readEnds({"id"}) : readEnds({"source", "target"});
      if (ends.size() != (isNodes ? 1 : 2)) throw unexpected(first, wanted);
      const int from = text_.add(ends[0], isNodes);
      if (!isNodes) edges_.emplace_back(from, text_.add(ends[1], false));
    }
  }

  /// Reads a node or an edge's two ends. They are either the values of these `keys` in an object,
  /// or written plainly as a node or a pair of nodes.
  std::vector<Mention> readEnds(const std::vector<std::string_view>& keys) {
    std::vector<Mention> ends;
    if (opensObject(tokens_, 0)) {
      forEachMember(tokens_, [&](const Token& name) {
        if (std::ranges::count(keys, name.text) == 0) return skipValue(tokens_);
        ends.insert(name.text == keys[0] ? ends.begin() : ends.end(), readNode(tokens_));
      });
    } else if (keys.size() == 1) {
      ends.push_back(readNode(tokens_));
    } else {
      for (enterList(tokens_, "a pair of nodes"); ends.size() < 3 && tokens_.nextItem("a node");)
        ends.push_back(readNode(tokens_));
    }
    return ends;
  }

  void finishPairs(Location start) {
    if (given_.count("links") + given_.count("edges") != 1)
      throw ParseError(start, R"(this form needs one list of edges, as "links" or as "edges")");
    for (GraphText::Node& node : text_.nodes)
      node.exists = node.exists || !given_.contains("nodes");
    text_.setEdges(edges_, directed_);
  }

  TokenStream& tokens_;
  PartialCase& partial_;
  GraphText& text_;
  std::set<std::string> given_;
  std::optional<ParseError> notEdges_;  ///< The error to throw if "graph" has to hold the edges.
  std::vector<std::pair<int, int>> edges_;
  bool directed_ = false;
};

}  // namespace

int GraphText::add(const Mention& node, bool exists) {
  const auto [found, isNew] = places.try_emplace(node.name, static_cast<int>(nodes.size()));
  if (isNew) nodes.push_back({node});
  if (nodes.size() > graph::maxNodes)
    throw LimitError(node.location, "a graph may have at most {} nodes", grouped(graph::maxNodes));
  nodes[found->second].exists |= exists;
  return found->second;
}

void GraphText::setEdges(const std::vector<std::pair<int, int>>& edges, bool directed) {
  moves.emplace(nodes.size());
  for (const auto& [from, to] : edges) {
    (*moves)[from].push_back(to);
    if (!directed) (*moves)[to].push_back(from);
  }
  for (std::vector<graph::Node>& targets : *moves) {
    std::ranges::sort(targets);
    targets.erase(std::unique(targets.begin(), targets.end()), targets.end());
  }
}

Mention readNode(TokenStream& tokens) {
  const Token& token = tokens.peek();
  Mention node{token.text, token.location};
  if (token.isScalar()) {
    // Spreadsheets and NumPy write whole numbers as "3.0".
    if (token.is(Kind::word) && token.text.ends_with(".0") && wholeNumber(token.text))
      node.name.resize(node.name.size() - 2);
    tokens.take();
    return node;
  }
  const bool isInner = tokens.peek(1).is(Kind::open);
  for (enterList(tokens, "a node"); tokens.nextItem("a part of a node's name");) {
    const bool nests = isInner || tokens.peek().is(Kind::open);
    node.name += fmt::format(fmt::runtime(nests ? "{}({})" : "{}{}"), node.name.empty() ? "" : ",",
                             readNode(tokens).name);
  }
  return node;
}

void readGraph(TokenStream& tokens, PartialCase& partial) {
  if (opensObject(tokens, 0)) return GraphObjectReader(tokens, partial).read();
  partial.graph.moves = AdjacencyReader(tokens, partial.graph).read();
}

}  // namespace pounce::input
