// An edge list: two nodes on each line, joined both ways. NetworkX adds the edge's attributes in
// braces, which mean nothing to the game.
#include <algorithm>

#include "input/labels.hpp"
#include "input/partial_case.hpp"
#include "input/words.hpp"

namespace pounce::input {
namespace {

/// If the tokens from `ahead` on are two nodes, followed by the line's end or by attributes,
/// returns the offset just past the nodes.
std::optional<std::size_t> pastPair(TokenStream& tokens, std::size_t ahead) {
  for (int node = 0; node < 2; ++node) {
    if (!tokens.peek(ahead).isScalar()) return {};
    ahead += tokens.peek(ahead + 1).is(Kind::comma) ? 2 : 1;
  }
  const Token& next = tokens.peek(ahead);
  return next.endsLine() || next.symbol == '{' ? std::optional(ahead) : std::nullopt;
}

/// Whether a label such as "Example 2" or "Output: 1" comes next. Two words that start in lower
/// case are taken as the nodes of an edge instead.
bool beginsLabel(TokenStream& tokens) {
  const std::optional<Label> label = peekLabel(tokens);
  if (!label || label->role == Label::Role::argument || label->role == Label::Role::code)
    return false;
  const char initial = tokens.peek().text[0];
  return initial < 'a' || initial > 'z' || !pastPair(tokens, 0);
}

/// Drops a first line of words above lines of numbers, which is a header. Refuses a first line such
/// as "5 4" above four edges, since contests begin a graph with its counts of nodes and edges.
void checkFirstLine(GraphText& text, std::vector<std::pair<int, int>>& edges) {
  const auto numberAt = [&](int place) { return wholeNumber(text.nodes[place].first.name); };
  const auto [first, second] = edges[0];
  int largest = 0;
  for (const auto& [from, to] : std::span(edges).subspan(1)) {
    if (!numberAt(from) || !numberAt(to)) return;
    largest = std::max({largest, *numberAt(from), *numberAt(to)});
  }
  if (edges.size() == 1) return;
  if (!numberAt(first) && !numberAt(second)) {
    text.nodes[first].exists = text.nodes[second].exists = false;
    edges.erase(edges.begin());
  } else if (numberAt(first) >= largest && numberAt(second) == std::ssize(edges) - 1) {
    throw ParseError(text.nodes[first].first.location,
                     "this line may be an edge, or the counts of the nodes and edges below it; "
                     "remove it if it is the counts, and otherwise move it down");
  }
}

}  // namespace

bool beginsEdgeList(TokenStream& tokens) {
  const std::optional<std::size_t> end = pastPair(tokens, 0);
  if (!end || beginsLabel(tokens)) return false;
  if (looksNumeric(tokens.peek().text)) return true;
  if (tokens.peek(*end).symbol == '{') return !isAmong(folded(tokens.peek().text), "return new");
  // Two words are a title, and not an edge, unless the next line is a pair too.
  const std::size_t next = tokens.pastNewlines(*end);
  return pastPair(tokens, next) && !beginsExample(tokens, next);
}

GraphText readEdgeList(TokenStream& tokens) {
  GraphText text{.form = GraphText::Form::pairs};
  std::vector<std::pair<int, int>> edges;
  while (tokens.skipNewlines(), !tokens.peek().is(Kind::end) && !beginsLabel(tokens)) {
    if (tokens.takeIf(Kind::comma)) continue;  // An empty row of a spreadsheet.
    if (!pastPair(tokens, 0)) {
      throw ParseError(tokens.peek().location,
                       "each line of an edge list must hold two nodes and no more; write anything "
                       "else as an adjacency list, such as [[1,3],[0],[3],[0,2]]");
    }
    const int from = text.add(readNode(tokens), true);
    tokens.takeIf(Kind::comma);
    edges.emplace_back(from, text.add(readNode(tokens), true));
    tokens.takeIf(Kind::comma);
    if (tokens.peek().symbol == '{') skipValue(tokens);
    if (!tokens.peek().endsLine()) throw unexpected(tokens.peek(), "the end of the line");
  }
  checkFirstLine(text, edges);
  text.setEdges(edges, false);
  return text;
}

}  // namespace pounce::input
