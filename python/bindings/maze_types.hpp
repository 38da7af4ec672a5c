// The values of Maze that several files convert. Their classes are in pounce/maze.py.
#pragma once

#include "bindings/convert.hpp"
#include "pounce/maze.hpp"

namespace pounce::python {

template <>
struct Convert<maze::Cell> : PythonClass<"pounce.maze.Cell"> {
  static constexpr auto name = io_name("tuple[int, int]", "pounce.maze.Cell");
  static nb::object write(maze::Cell cell) { return type()(cell.row, cell.column); }
  static maze::Cell read(nb::handle given, const Place& place) {
    const std::vector<int> pair = readNumbers(given, place, 2, "a (row, column) pair");
    return {pair[0], pair[1]};
  }
};

template <>
struct Convert<maze::State>
    : Record<maze::State, "pounce.maze.State", &maze::State::mouse, &maze::State::cat,
             &maze::State::toMove, &maze::State::turnsPlayed> {};
template <>
struct Convert<maze::Verdict>
    : Record<maze::Verdict, "pounce.maze.Verdict", &maze::Verdict::winner, &maze::Verdict::turns> {
};
template <>
struct Convert<maze::Line>
    : Record<maze::Line, "pounce.maze.Line", &maze::Line::winner, &maze::Line::ending,
             &maze::Line::turns, &maze::Line::cells, &maze::Line::cut> {};

}  // namespace pounce::python
