#include "input/keys.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "input/words.hpp"

namespace pounce::input {
namespace {

struct Spelling {
  std::string_view name;
  Key key;
  std::string plain = folded(name);
};

/// Each key's own name, in the order of `Key` from `moves` on, and then the other names.
const std::vector<Spelling> spellings = [] {
  std::vector<Spelling> all;
  for (const std::string_view name :
       splitWords("moves from grid catJump mouseJump mouse cat food rules first stay stickyWalls "
                  "turnLimit atLimit")) {
    all.push_back({name, static_cast<Key>(all.size() + 1)});
  }
  for (const char* name : {"fen", "startFen", "position", "start"})
    all.push_back({name, Key::from});
  all.insert(all.end(), {{"requests", Key::moves}, {"board", Key::grid}, {"preset", Key::rules}});
  return all;
}();

std::optional<Key> keyNear(const std::string& name, Game game) {
  if (game == Game::maze) {
    if (holdsAny(name, "jump")) return holdsAny(name, "mouse") ? Key::mouseJump : Key::catJump;
    if (holdsAny(name, "sticky")) return Key::stickyWalls;
    if (isAmong(name, "limit maxturns maxmoves movelimit")) return Key::turnLimit;
  }
  // These names resemble a key only by chance, and often appear beside a case.
  if (isAmong(name, "timelimit present positions")) return {};
  for (const auto& [spelling, key, plain] : spellings) {
    if (gameOf(key) == game && editDistance(name, plain) <= (plain.size() >= 7 ? 2U : 1U))
      return key;
  }
  return {};
}

}  // namespace

std::optional<Key> keyNamed(std::string_view name) {
  auto found = std::ranges::find(spellings, name, &Spelling::name);
  if (found == spellings.end())
    found = std::ranges::find(spellings, folded(name), &Spelling::plain);
  return found == spellings.end() ? std::nullopt : std::optional(found->key);
}

std::string_view nameOf(Key key) {
  return key == Key::graph ? "graph" : spellings[static_cast<std::size_t>(key) - 1].name;
}

std::optional<Game> gameCalledBy(std::string_view word) {
  const std::string name = folded(word.substr(word.find_last_of(".:<>!&|*+-?") + 1));
  if (name == "canmousewin") return Game::maze;
  if (name == "catmousegame") return Game::graph;
  return name == "playanimalgame" ? std::optional(Game::snails) : std::nullopt;
}

void refuseNearMiss(std::string_view name, Location location, Game game) {
  if (game == Game::graph && holdsAny(folded(name), "edge link pair matrix")) {
    throw ParseError(
        location,
        R"({} may be no adjacency list; write pairs as {{"edges": [[0, 1], ...]}}, or )"
        R"(call a list of each node's neighbours "graph")",
        quote(name));
  }
  const std::optional<Key> meant = keyNear(folded(name), game);
  if (!meant) return;
  throw ParseError(location, "the name {} is not known; did you mean {}?", quote(name),
                   nameOf(*meant));
}

ParseError wrongGame(Location location, Game found) {
  if (found == Game::graph)
    return ParseError(location, "this looks like a graph")
        .withAdvice(R"(; use "pounce maze graph")");
  const bool maze = found == Game::maze;
  return ParseError(location, "this looks like {}", maze ? "a maze" : "Snails moves")
      .withAdvice(maze ? R"(; use "pounce maze solve")" : R"(; use "pounce snails referee")");
}

ParseError oneJumpOfTwo(Location location) {
  return {location,
          "one jump where two are needed; give the cat's and then the mouse's, or name it, as in "
          "mouseJump = 2"};
}

}  // namespace pounce::input
