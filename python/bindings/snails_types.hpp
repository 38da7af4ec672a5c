// The values of Snails that several files convert. Their classes are in pounce/snails.py.
#pragma once

#include "bindings/convert.hpp"
#include "pounce/snails.hpp"

namespace pounce::python {

template <>
struct Convert<snails::Square> : PythonClass<"pounce.snails.Square"> {
  static constexpr auto name = io_name("str | tuple[int, int]", "pounce.snails.Square");
  static nb::object write(snails::Square square) { return type()(square.row(), square.column()); }
  static snails::Square read(nb::handle given, const Place& place);
};

/// A move may also be given as text.
template <>
struct Convert<snails::Move> {
  static constexpr auto name = const_name<snails::Move>() + const_name(" | str");
  static snails::Move read(nb::handle given, const Place& place);
};

/// A game, or a position as a game with no moves. It is a copy, so no other thread can change it.
struct GameOrPosition {
  snails::Game game;
};

template <>
struct Convert<GameOrPosition> {
  static constexpr auto name =
      const_name<snails::Game>() + const_name(" | ") + const_name<snails::Position>();
  static GameOrPosition read(nb::handle given, const Place& place) {
    if (nb::isinstance<snails::Game>(given)) return {Convert<snails::Game>::read(given, place)};
    if (!nb::isinstance<snails::Position>(given)) {
      throwWrongType(given, place, "a Game or a Position");
    }
    return {snails::Game(Convert<snails::Position>::read(given, place))};
  }
};

using Folder = Arg<std::optional<std::filesystem::path>>;
using Start = const std::optional<snails::Position>&;

/// Throws if the folder holds no proof. The library's own error would advise a shell command.
void requireProof(const std::filesystem::path& folder);

}  // namespace pounce::python
