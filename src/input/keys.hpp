// The names that arguments and the members of objects go by.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "input/parse_error.hpp"

namespace pounce::input {

/// What a command reads.
enum class Game : std::uint8_t { snails, maze, graph };

/// The order matters: the keys of each game are adjacent, and the five rule switches come last.
enum class Key : std::uint8_t {
  graph,
  moves,
  from,
  grid,
  catJump,
  mouseJump,
  mouse,
  cat,
  food,
  rules,
  first,
  stay,
  stickyWalls,
  turnLimit,
  atLimit
};

/// Ignores case and underscores. "graph" is not matched, since people also call grids that.
std::optional<Key> keyNamed(std::string_view name);
std::string_view nameOf(Key key);

constexpr Key mainKeyOf(Game game) {
  return game == Game::snails ? Key::moves : game == Game::maze ? Key::grid : Key::graph;
}
constexpr Game gameOf(Key key) {
  return key == Key::graph ? Game::graph : key <= Key::from ? Game::snails : Game::maze;
}

/// The game whose function a `word` of code ends with, in any spelling: "s.can_mouse_win".
std::optional<Game> gameCalledBy(std::string_view word);

/// Throws if the unknown `name` is so close to one of the game's keys that it may be a slip for it.
void refuseNearMiss(std::string_view name, Location location, Game game);

/// The error of finding a case of the other game; it names the command to use.
ParseError wrongGame(Location location, Game found);
ParseError oneJumpOfTwo(Location location);

}  // namespace pounce::input
