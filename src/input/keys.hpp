// The names that arguments and the members of objects go by.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "input/fault.hpp"

namespace pounce::input {

/// What a command reads.
enum class Subject : std::uint8_t { game, maze, position };

enum class Key : std::uint8_t {
  moves,
  from,
  grid,
  catJump,
  mouseJump,
  mouse,
  cat,
  food,
  rules,
  // The five switches come last.
  first,
  stay,
  stickyWalls,
  turnLimit,
  atLimit,
};

/// In any spelling of case and underscores.
std::optional<Key> keyNamed(std::string_view name);
std::string_view nameOf(Key key);

/// The key that a case cannot do without.
Key mainKeyOf(Subject subject);
bool belongsTo(Key key, Subject subject);
constexpr bool isSwitch(Key key) { return key >= Key::first; }

/// Throws if `name`, which is no key, is so close to one of the subject's that it may be meant.
void refuseNearMiss(std::string_view name, Place place, Subject subject);

/// The fault of finding `found` when reading another subject; it names the command to use.
Fault wrongSubject(Place place, Subject found);

}  // namespace pounce::input
