// Puzzles, from rows or from text, and games in progress.
#include <functional>

#include "bindings/bind.hpp"
#include "bindings/maze_types.hpp"
#include "bindings/reading.hpp"

namespace pounce::python {
namespace {

/// A list of rows, or one string with white space between them.
struct Rows {
  std::vector<std::string> rows;
};

/// A game together with its moves, which a pickle needs.
struct RecordedGame {
  maze::Game game;
  std::vector<maze::Cell> moves{};

  void play(maze::Cell to) {
    game.play(to);
    moves.push_back(to);
  }
};

maze::Rules presetNamed(const std::string& name) {
  if (name == "classic") return maze::Rules::classic();
  if (name == "chase") return maze::Rules::chase();
  throw InputError(fmt::format("the rules {} are neither classic nor chase", shortRepr(name)));
}

}  // namespace

template <>
struct Convert<Rows> {
  static constexpr auto name = const_name("str | collections.abc.Iterable[str]");
  static Rows read(nb::handle given, const Place& place) {
    const nb::object rows =
        nb::isinstance<nb::str>(given) ? given.attr("split")() : nb::borrow(given);
    return {Convert<std::vector<std::string>>::read(rows, place)};
  }
};

/// Rules may also be given as a preset's name.
template <>
struct Convert<maze::Rules>
    : Record<maze::Rules, "pounce.maze.Rules", &maze::Rules::first, &maze::Rules::stay,
             &maze::Rules::stickyWalls, &maze::Rules::turnLimit, &maze::Rules::atLimit> {
  static constexpr auto name = Record::name + io_name(" | str", "");
  static maze::Rules read(nb::handle given, const Place& place) {
    if (!nb::isinstance<nb::str>(given)) return Record::read(given, place);
    return presetNamed(Convert<std::string>::read(given, place));
  }
};

namespace {

std::string describePuzzle(const maze::Puzzle& puzzle) {
  constexpr int mostCellsShown = 1024;
  const int rows = puzzle.grid.rows();
  const int columns = puzzle.grid.columns();
  nb::object rules = nb::cast(puzzle.rules);
  for (const char* preset : {"classic", "chase"}) {
    if (puzzle.rules == presetNamed(preset)) rules = nb::str(preset);
  }
  const std::string grid = rows * columns <= mostCellsShown
                               ? formatted("{!r}", puzzle.toRows())
                               : formatted("<{} rows of {} cells>", rows, columns);
  return formatted("Puzzle({}, cat_jump={}, mouse_jump={}, rules={!r})", grid, puzzle.catJump,
                   puzzle.mouseJump, rules);
}

using GivenCell = Arg<std::optional<maze::Cell>>;
using GivenJump = Arg<std::optional<Within<1, maze::maxJump>>>;

std::vector<maze::Puzzle> readPuzzles(Arg<input::Source> text, const input::MazeSettings& overrides,
                                      std::size_t most) {
  input::Source source = text.read("text");
  const Notes notes(source);
  input::MazeReader reader(std::move(source), overrides);
  const auto next = [&]() -> std::optional<maze::Puzzle> {
    std::optional<input::MazeCase> found = reader.next();
    if (!found) return {};
    return std::move(found->puzzle);
  };
  std::vector<maze::Puzzle> puzzles = readCases(next, most);
  notes.warn();
  return puzzles;
}

/// Binds a static method that reads puzzles from text. `finish` makes its result, given a function
/// that reads at most a given number of puzzles.
template <class Finish>
void bindPuzzleReader(nb::class_<maze::Puzzle>& type, const char* name, Finish finish,
                      const char* help) {
  const auto read = [finish](Arg<input::Source> text, GivenCell mouse, GivenCell cat,
                             GivenCell food, GivenJump catJump, GivenJump mouseJump,
                             Arg<std::optional<maze::Rules>> rules) {
    input::MazeSettings overrides{.catJump = catJump.read("cat_jump"),
                                  .mouseJump = mouseJump.read("mouse_jump"),
                                  .mouse = mouse.read("mouse"),
                                  .cat = cat.read("cat"),
                                  .food = food.read("food")};
    if (const std::optional<maze::Rules> given = rules.read("rules")) {
      overrides.first = given->first;
      overrides.stay = given->stay;
      overrides.stickyWalls = given->stickyWalls;
      overrides.turnLimit.emplace(given->turnLimit);
      overrides.atLimit = given->atLimit;
    }
    return finish([&](std::size_t most) { return readPuzzles(text, overrides, most); });
  };
  type.def_static(name, read, "text"_a, nb::kw_only(), "mouse"_a = nb::none(), "cat"_a = nb::none(),
                  "food"_a = nb::none(), "cat_jump"_a = nb::none(), "mouse_jump"_a = nb::none(),
                  "rules"_a = nb::none(), help);
}

void bindPuzzle(nb::module_& module) {
  using namespace maze;
  nb::class_<Puzzle> type(module, "Puzzle", nb::is_final(),
                          "A game before its first turn, which never changes.");
  bindPuzzleReader(
      type, "read", [](auto read) { return onlyCase(read, "mazes"); },
      "Reads a pasted case, a drawing, JSON or a `.map`, as the commands do.\n\n"
      "An argument wins over the text. What the commands would note is a `UserWarning`.");
  bindPuzzleReader(
      type, "read_all", [](auto read) { return read(SIZE_MAX); },
      "Like `read`, for a text of any number of mazes.");
  type.def(
          "__init__",
          [](Puzzle* self, Arg<Rows> grid, Arg<int> catJump, Arg<int> mouseJump, Arg<Rules> rules) {
            new (self) Puzzle(Puzzle::fromRows(grid.read("grid").rows, catJump.read("cat_jump"),
                                               mouseJump.read("mouse_jump"), rules.read("rules")));
          },
          "grid"_a, "cat_jump"_a = 1, "mouse_jump"_a = 1, "rules"_a = "classic",
          "Reads rows of `.#*MCF`: floor, wall, block, mouse, cat and food.\n\n"
          "`rules` is 'classic', 'chase' or a `Rules`.")
      .def_prop_ro("grid", &Puzzle::toRows, "The rows.")
      .def_prop_ro(
          "shape",
          [](const Puzzle& self) {
            return nb::typed<nb::tuple, int, int>(
                nb::make_tuple(self.grid.rows(), self.grid.columns()));
          },
          "The numbers of rows and of columns.")
      .def_prop_ro(
          "start",
          [](const Puzzle& self) {
            return State{self.mouse, self.cat, self.rules.first};
          },
          "Where the animals start, and which moves first.")
      .def_ro("food", &Puzzle::food, "There may be none where the turn limit gives a draw.")
      .def_ro("cat_jump", &Puzzle::catJump, "The most cells that the cat goes in a turn.")
      .def_ro("mouse_jump", &Puzzle::mouseJump, "The most cells that the mouse goes in a turn.")
      .def_ro("rules", &Puzzle::rules, "The five switches.")
      .def(
          "link",
          [](const Puzzle& self, Page page) {
            return textFrom<"pounce._export.puzzle_link">(nb::find(self), page.read("page"));
          },
          "page"_a = nb::none(),
          "The address that opens the maze in the page, by default that of `pounce serve`.")
      .def("__eq__", std::equal_to<Puzzle>(), nb::is_operator(), nb::sig(equalitySignature))
      .def("__hash__",
           [](const Puzzle& self) {
             return nb::hash(nb::make_tuple(nb::tuple(nb::cast(self.toRows())), self.catJump,
                                            self.mouseJump, nb::cast(self.rules)));
           })
      .def("__reduce__",
           [](const Puzzle& self) {
             return rebuiltFrom<Puzzle>(self.toRows(), self.catJump, self.mouseJump, self.rules);
           })
      .def("__repr__", describePuzzle)
      .def("__str__",
           [](const Puzzle& self) { return textFrom<"pounce._drawing.maze_text">(nb::find(self)); })
      .def("_repr_svg_",
           [](const Puzzle& self) { return textFrom<"pounce._drawing.maze_svg">(nb::find(self)); });

  module.def(
      "preset", [](Arg<std::string> name) { return presetNamed(name.read("name")); }, "name"_a,
      "The rules called 'classic' or 'chase'.");
}

void makeMazeGame(RecordedGame* self, const maze::Puzzle& puzzle,
                  Arg<std::vector<maze::Cell>> moves) {
  RecordedGame recorded{maze::Game(puzzle)};
  const std::vector<maze::Cell> cells = moves.read("moves");
  try {
    for (const maze::Cell to : cells) recorded.play(to);
  } catch (const InputError& error) {
    throw InputError(fmt::format("moves[{}]: {}", recorded.moves.size(), error.what()));
  }
  new (self) RecordedGame(std::move(recorded));
}

template <Literal function>
nb::str drawMazeGame(const RecordedGame& self) {
  return textFrom<function>(self.game.puzzle(), maze::State(self.game.state()));
}

// A conversion runs Python code, which lets another thread change the game. The methods here
// therefore return copies, and never references.
void bindMazeGame(nb::module_& module) {
  using namespace maze;
  nb::class_<RecordedGame>(module, "Game", nb::is_final(),
                           "A game in progress. A move is the cell on which it ends.")
      .def("__init__", makeMazeGame, "puzzle"_a, "moves"_a = nb::tuple())
      .def_prop_ro(
          "puzzle", [](const RecordedGame& self) { return self.game.puzzle(); }, "Its start.")
      .def_prop_ro(
          "state", [](const RecordedGame& self) { return self.game.state(); },
          "The present moment.")
      .def_prop_ro(
          "moves", [](const RecordedGame& self) { return self.moves; }, "The moves played.")
      .def(
          "legal_moves", [](const RecordedGame& self) { return self.game.legalMoves(); },
          "Empty once the game is over. An animal that must pass has one move: its own cell.")
      .def(
          "play", [](RecordedGame& self, Arg<Cell> cell) { self.play(cell.read("cell")); },
          "cell"_a, "Raises `InputError`, with the reason, unless the move is legal.")
      .def(
          "undo",
          [](RecordedGame& self) {
            if (!self.game.undo()) return std::optional<Cell>();
            const std::optional last = self.moves.back();
            self.moves.pop_back();
            return last;
          },
          "Takes back the last move and returns it, if there is one.")
      .def(
          "result", [](const RecordedGame& self) { return self.game.result(); },
          "Who won and how, or None while the game goes on.")
      .def(
          "is_over", [](const RecordedGame& self) { return self.game.legalMoves().empty(); },
          "Whether it has a result.")
      .def("__reduce__",
           [](const RecordedGame& self) {
             return rebuiltFrom<RecordedGame>(self.game.puzzle(), std::vector(self.moves));
           })
      .def("__repr__",
           [](const RecordedGame& self) {
             return formatted("Game({!r}, {!r})", self.game.puzzle(), std::vector(self.moves));
           })
      .def("__str__", drawMazeGame<"pounce._drawing.maze_text">)
      .def("_repr_svg_", drawMazeGame<"pounce._drawing.maze_svg">);
}

}  // namespace

void bindMazePuzzles(nb::module_& module) {
  bindPuzzle(module);
  bindMazeGame(module);
}

}  // namespace pounce::python
