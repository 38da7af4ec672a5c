// Perfect play and random play on grids.
#include "bindings/array.hpp"
#include "bindings/bind.hpp"
#include "bindings/maze_types.hpp"
#include "bindings/work.hpp"

namespace pounce::python {
namespace {

struct SolvedPuzzle {
  maze::Puzzle puzzle;
  maze::SolvedMaze solved;
};

struct SharedPlayer {
  maze::PerfectPlayer player;
  Budget budget;
  std::timed_mutex mutex{};
};

/// Each array has a row axis and a column axis for every animal that is not fixed, the mouse first.
struct MazeArrays {
  template <class... Sides>
  explicit MazeArrays(Sides... sides)
      : values(sides...), turns(sides...), bestMoves(sides..., 2), valid(sides...) {}

  void set(std::size_t index, const SolvedPuzzle& source, const maze::State& state) const {
    const maze::Grid& grid = source.puzzle.grid;
    valid[index] = grid.isFloor(state.mouse) && grid.isFloor(state.cat);
    if (!valid[index]) return write(index, {}, std::nullopt);
    write(index, source.solved.verdict(state), source.solved.bestMove(state));
  }

  void write(std::size_t index, const maze::Verdict& verdict,
             std::optional<maze::Cell> best) const {
    values[index] = static_cast<std::int8_t>((verdict.winner == maze::Winner::mouse) -
                                             (verdict.winner == maze::Winner::cat));
    turns[index] = verdict.turns.value_or(-1);
    bestMoves[2 * index] = static_cast<std::int16_t>(best ? best->row : -1);
    bestMoves[2 * index + 1] = static_cast<std::int16_t>(best ? best->column : -1);
  }

  static constexpr std::size_t bytesEach = 10;
  Array<std::int8_t> values;
  Array<std::int32_t> turns;
  Array<std::int16_t> bestMoves;
  Array<bool> valid;
};

}  // namespace

template <>
struct Convert<MazeArrays>
    : Record<MazeArrays, "pounce.maze.Values", &MazeArrays::values, &MazeArrays::turns,
             &MazeArrays::bestMoves, &MazeArrays::valid> {};
template <>
struct Convert<maze::RatedMove> : Record<maze::RatedMove, "pounce.maze.RatedMove",
                                         &maze::RatedMove::cell, &maze::RatedMove::verdict> {};
template <>
struct Convert<maze::Advice> : Record<maze::Advice, "pounce.maze.Advice", &maze::Advice::verdict,
                                      &maze::Advice::bestMove, &maze::Advice::moves> {};
template <>
struct Convert<maze::Tally> : Record<maze::Tally, "pounce.maze.Tally", &maze::Tally::mouse,
                                     &maze::Tally::cat, &maze::Tally::draw> {};
template <>
struct Convert<maze::Odds> : Record<maze::Odds, "pounce.maze.Odds", &maze::Odds::mouse,
                                    &maze::Odds::cat, &maze::Odds::draw> {};

namespace {

/// Runs `work` on the caller's thread if the grid is small, since solving it then takes less time
/// than starting a thread.
template <class Work>
auto solving(const maze::Puzzle& puzzle, const Budget& budget, Work work) {
  constexpr int mostCellsInPlace = 256;
  if (puzzle.grid.rows() * puzzle.grid.columns() > mostCellsInPlace) {
    return interruptibly(budget, work);
  }
  return briefly([&] { return work(budget); });
}

/// Wraps a function of a puzzle and a budget, which may take any time, so that Ctrl-C can stop it.
template <auto function>
auto onWorker(const maze::Puzzle& puzzle, Threads threads, Memory memory) {
  return interruptibly(budgetOf(threads, memory),
                       [&](const Budget& budget) { return function(puzzle, budget); });
}

template <auto question>
auto askPlayer(SharedPlayer& self, Arg<maze::State> state) {
  const maze::State asked = state.read("state");
  return solving(self.player.puzzle(), self.budget, [&](const Budget& budget) {
    const auto turn = awaitTurn(self.mutex, budget);
    return (self.player.*question)(asked, budget);
  });
}

MazeArrays valuesOf(const SolvedPuzzle& self, Arg<std::optional<maze::Animal>> toMove,
                    Arg<Within<0>> turnsPlayed, Arg<std::optional<maze::Cell>> mouse,
                    Arg<std::optional<maze::Cell>> cat) {
  using maze::Cell;
  const maze::Puzzle& puzzle = self.puzzle;
  const std::optional<Cell> onlyMouse = mouse.read("mouse");
  const std::optional<Cell> onlyCat = cat.read("cat");
  if (onlyMouse && onlyCat) throw InputError("fix at most one animal; for both, use verdict()");
  maze::State state{onlyMouse.value_or(puzzle.mouse), onlyCat.value_or(puzzle.cat),
                    toMove.read("to_move").value_or(puzzle.rules.first),
                    turnsPlayed.read("turns_played")};
  self.solved.verdict(state);  // Refuses an animal that is not on floor.

  const int rows = puzzle.grid.rows();
  const int columns = puzzle.grid.columns();
  const std::size_t mice = onlyMouse ? 1 : rows * columns;
  const std::size_t cats = onlyCat ? 1 : rows * columns;
  requireMemory({}, mice * cats * MazeArrays::bytesEach, "an array of every pair of cells");
  const MazeArrays arrays =
      onlyMouse || onlyCat ? MazeArrays(rows, columns) : MazeArrays(rows, columns, rows, columns);
  const auto cellAt = [&](std::size_t index) {
    return Cell{static_cast<int>(index / columns), static_cast<int>(index % columns)};
  };
  runOnWorker([&](const std::stop_token& stop) {
    for (std::size_t index = 0; index < mice * cats && !stop.stop_requested(); ++index) {
      state.mouse = onlyMouse.value_or(cellAt(index / cats));
      state.cat = onlyCat.value_or(cellAt(index % cats));
      arrays.set(index, self, state);
    }
  });
  return arrays;
}

void bindGridFunctions(nb::module_& module) {
  using namespace maze;
  module.def(
      "solve",
      [](const Puzzle& puzzle, Threads threads, Memory memory) {
        return solving(puzzle, budgetOf(threads, memory),
                       [&](const Budget& budget) { return solve(puzzle, budget); });
      },
      "puzzle"_a, nb::kw_only(), "threads"_a = nb::none(), "memory"_a = nb::none(),
      "The winner under perfect play.");
  module.def("perfect_line", onWorker<perfectLine>, "puzzle"_a, nb::kw_only(),
             "threads"_a = nb::none(), "memory"_a = nb::none(),
             "A game of perfect play: the winner hurries and the loser stalls.");
  module.def("odds", onWorker<odds>, "puzzle"_a, nb::kw_only(), "threads"_a = nb::none(),
             "memory"_a = nb::none(), "The chances under random play, computed and not sampled.");
  module.def(
      "random_line",
      [](const Puzzle& puzzle, Arg<std::uint64_t> seed) {
        const std::uint64_t chosen = seed.read("seed");
        return interruptibly(
            {}, [&](const Budget& budget) { return randomLine(puzzle, chosen, budget); });
      },
      "puzzle"_a, "seed"_a = 0,
      "One game in which each animal picks uniformly among its moves. It needs a turn limit.");
  module.def(
      "simulate",
      [](const Puzzle& puzzle, Arg<std::uint64_t> games, Arg<std::uint64_t> seed, Threads threads,
         Memory memory) {
        const std::uint64_t count = games.read("games");
        const std::uint64_t chosen = seed.read("seed");
        return interruptibly(budgetOf(threads, memory), [&](const Budget& budget) {
          return simulate(puzzle, count, chosen, budget);
        });
      },
      "puzzle"_a, "games"_a, "seed"_a = 0, nb::kw_only(), "threads"_a = nb::none(),
      "memory"_a = nb::none(),
      "The winners of many random games. The first is `random_line` with this seed.");
}

void bindSolvedMaze(nb::module_& module) {
  using namespace maze;
  nb::class_<SolvedPuzzle>(module, "SolvedMaze", nb::is_final(),
                           "A puzzle solved for every place of the two animals.")
      .def(
          "__init__",
          [](SolvedPuzzle* self, const Puzzle& puzzle, Threads threads, Memory memory) {
            SolvedMaze solved = interruptibly(budgetOf(threads, memory), [&](const Budget& budget) {
              return SolvedMaze(puzzle, budget);
            });
            new (self) SolvedPuzzle{puzzle, std::move(solved)};
          },
          "puzzle"_a, nb::kw_only(), "threads"_a = nb::none(), "memory"_a = nb::none())
      .def_prop_ro(
          "puzzle", [](const SolvedPuzzle& self) { return self.puzzle; }, "What it solved.")
      .def(
          "verdict",
          [](const SolvedPuzzle& self, Arg<State> state) {
            return self.solved.verdict(state.read("state"));
          },
          "state"_a, "The result of perfect play from a state.")
      .def(
          "best_move",
          [](const SolvedPuzzle& self, Arg<State> state) {
            const State asked = state.read("state");
            return briefly([&] { return self.solved.bestMove(asked); });
          },
          "state"_a, "Where the mover ends its turn, or None if the game is over.")
      .def("values", valuesOf, "to_move"_a = nb::none(), "turns_played"_a = 0, nb::kw_only(),
           "mouse"_a = nb::none(), "cat"_a = nb::none(),
           "Verdicts and best moves as arrays, by the mouse's row and column and the cat's.\n\n"
           "Fixing `mouse` or `cat` to a cell leaves the other animal's two axes. By default\n"
           "the animal that starts is to move.")
      .def("__repr__",
           [](const SolvedPuzzle& self) { return formatted("SolvedMaze({!r})", self.puzzle); });
}

void bindPerfectPlayer(nb::module_& module) {
  using namespace maze;
  nb::class_<SharedPlayer>(module, "PerfectPlayer", nb::is_final(),
                           "Perfect play that solves only what each question needs.\n\n"
                           "Unlike `SolvedMaze` it suits large maps. Threads take turns with it.")
      .def(
          "__init__",
          [](SharedPlayer* self, const Puzzle& puzzle, Threads threads, Memory memory) {
            const Budget budget = budgetOf(threads, memory);
            new (self) SharedPlayer{PerfectPlayer(puzzle), budget};
          },
          "puzzle"_a, nb::kw_only(), "threads"_a = nb::none(), "memory"_a = nb::none())
      .def_prop_ro(
          "puzzle", [](const SharedPlayer& self) { return self.player.puzzle(); }, "What it plays.")
      .def("verdict", askPlayer<&PerfectPlayer::verdict>, "state"_a,
           "The result of perfect play from a state.")
      .def("best_move", askPlayer<&PerfectPlayer::bestMove>, "state"_a,
           "Where the mover ends its turn, or None if the game is over.")
      .def("advise", askPlayer<&PerfectPlayer::advise>, "state"_a,
           "Both, and every move's own verdict, which may cost a good deal more.")
      .def("__reduce__",
           [](const SharedPlayer& self) { return rebuiltFrom<SharedPlayer>(self.player.puzzle()); })
      .def("__repr__", [](const SharedPlayer& self) {
        return formatted("PerfectPlayer({!r})", self.player.puzzle());
      });
}

}  // namespace

void bindMazeSolvers(nb::module_& module) {
  bindGridFunctions(module);
  bindSolvedMaze(module);
  bindPerfectPlayer(module);
}

}  // namespace pounce::python
