// A case as far as it has been read, and the values that go into it.
#pragma once

#include "input/game_builder.hpp"
#include "input/graph_text.hpp"
#include "input/grid.hpp"
#include "input/keys.hpp"

namespace pounce::input {

struct PartialCase {
  Location location;  ///< Where its grid or moves begin, or else its first value.
  GameBuilder snails;
  GridBuilder grid;
  MazeSettings settings;
  GraphText graph;
  std::uint32_t keys = 0;  ///< A bit for each `Key` that has been read.

  bool has(Key key) const { return (keys >> static_cast<int>(key) & 1) != 0; }
  void mark(Key key, Location where) {
    if (keys == 0 || key == mainKeyOf(gameOf(key))) location = where;
    keys |= 1U << static_cast<int>(key);
  }
};

/// Reads the value that comes next. It is an error if the case has that key already.
void readValue(TokenStream& tokens, Key key, Location name, PartialCase& partial);

/// Whether the bracket `ahead` opens an object and not a list.
bool opensObject(TokenStream& tokens, std::size_t ahead);
/// Reads the object that comes next. For each member it calls `readMember(name)`, which must take
/// the member's value from `tokens`.
void forEachMember(TokenStream& tokens, auto readMember) {
  for (tokens.enter(); !tokens.leave();) {
    if (tokens.takeIf(Kind::comma) || tokens.takeIf(Kind::newline)) continue;
    if (!tokens.peek().isScalar()) throw unexpected(tokens.peek(), "a name or the closing }");
    const Token name = tokens.take();
    tokens.skipNewlines();
    if (!tokens.takeIf(Kind::equals)) throw unexpected(tokens.peek(), "a colon after the name");
    tokens.skipNewlines();
    readMember(name);
  }
}

/// Takes the value that comes next, whatever it holds.
void skipValue(TokenStream& tokens);
/// Whether a member of this name only labels a case or gives its answer.
bool labelsCase(std::string_view name);
/// Reads a whole case in braces. Members that are no key of the game get a note.
void readObject(TokenStream& tokens, Game game, PartialCase& partial);

/// Builds and checks the puzzle. The `overrides` win over what the text says.
MazeCase finishMaze(const PartialCase& partial, const MazeSettings& overrides);
graph::NamedPuzzle finishGraph(const PartialCase& partial, const GraphStarts& overrides);

}  // namespace pounce::input
