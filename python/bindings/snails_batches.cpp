// Batches of games, and the vector environment.
#include <algorithm>
#include <bit>
#include <random>

#include "bindings/array.hpp"
#include "bindings/bind.hpp"
#include "bindings/snails_types.hpp"
#include "bindings/work.hpp"
#include "snails/batch/vector_env.hpp"

namespace pounce::python {
namespace {

namespace batch = snails::batch;

struct Step {
  explicit Step(std::size_t size)
      : observations(size, snails::boardSize, snails::boardSize, batch::planeCount),
        actionMasks(size, batch::actionCount),
        rewards(size),
        terminated(size),
        toMove(size) {}

  batch::StepArrays arrays() const {
    return {observations.data(), actionMasks.data(), rewards.data(), terminated.data(),
            toMove.data()};
  }

  Array<std::int8_t> observations;
  Array<bool> actionMasks;
  Array<float> rewards;
  Array<bool> terminated;
  Array<std::int8_t> toMove;
};

/// Games behind a mutex. Their number never changes, and so may be read without the lock.
template <class Games>
struct Shared {
  template <class Work>
  auto use(Work work) {
    return briefly([&] {
      const std::scoped_lock lock(mutex);
      return work(games);
    });
  }
  void change(const std::function<void(Games&)>& work) {
    runWithoutGil([&] {
      const std::scoped_lock lock(mutex);
      work(games);
    });
  }

  Games games;
  std::mutex mutex{};
};

using SharedEnv = Shared<batch::VectorEnv>;

struct SharedBatch : Shared<batch::Batch> {
  explicit SharedBatch(batch::Batch given) : Shared{std::move(given)} {}

  /// 0, 1, 2 and so on, for NumPy to index. It is made on first use.
  nb::object numbers;
};

/// A copy, so that no other thread can change an action once it has been checked.
struct Actions {
  Array<std::int64_t> numbers;
  std::size_t size;
};

}  // namespace

template <>
struct Convert<Step> : Record<Step, "pounce.snails.Step", &Step::observations, &Step::actionMasks,
                              &Step::rewards, &Step::terminated, &Step::toMove> {};

template <>
struct Convert<Actions> {
  static constexpr auto name = const_name("numpy.typing.ArrayLike");
  static Actions read(nb::handle given, const Place& place) {
    const nb::object array = PythonClass<"numpy.asarray">::type()(given);
    const auto text = [](const nb::object& value) { return std::string(nb::str(value).c_str()); };
    const std::string kind = text(array.attr("dtype").attr("kind"));
    if (nb::cast<int>(array.attr("ndim")) != 1 || (kind != "i" && kind != "u")) {
      throw InputError(fmt::format("{} must be one row of integers, and has shape {} and type {}",
                                   place.text(), text(array.attr("shape")),
                                   text(array.attr("dtype"))));
    }
    const auto copy = Array<std::int64_t>::copyOf(array);
    return {copy, nb::cast<std::size_t>(copy.object().attr("size"))};
  }
};

namespace {

template <class Games>
Step stepAll(Shared<Games>& self, Arg<Actions> actions) {
  const Actions chosen = actions.read("actions");
  if (chosen.size != self.games.size()) {
    throw InputError(fmt::format("actions has shape ({},), and must have shape ({},)", chosen.size,
                                 self.games.size()));
  }
  const Step step(chosen.size);
  self.change([&](Games& games) {
    games.step({chosen.numbers.data(), chosen.size}, step.arrays());
  });
  return step;
}

std::uint64_t seedOf(Arg<std::optional<std::uint64_t>> seed) {
  const std::optional<std::uint64_t> given = seed.read("seed");
  return given ? *given : std::random_device()();
}

void makeBatch(SharedBatch* self, Arg<std::vector<GameOrPosition>> games) {
  batch::Batch made;
  forEachItem(games.given, "games", [&](nb::handle item, const Place& place) {
    const snails::Game game = Convert<GameOrPosition>::read(item, place).game;
    if (std::has_single_bit(made.size())) batch::requireRoomFor(made.size());
    try {
      made.games.push_back(batch::runningGameOf(game));
    } catch (const InputError& error) {
      throw InputError(fmt::format("{}: {}", place.text(), error.what()));
    }
  });
  new (self) SharedBatch(std::move(made));
}

/// The games that an index chooses, by NumPy's rules.
struct Selection {
  Selection(SharedBatch& self, nb::handle index) {
    if (!self.numbers) self.numbers = PythonClass<"numpy.arange">::type()(self.games.size());
    const nb::object chosen = nb::object(self.numbers)[index];
    const int dimensions = nb::cast<int>(chosen.attr("ndim"));
    if (dimensions > 1) throw nb::index_error("a batch has only one dimension");
    isOneGame = dimensions == 0;
    const auto copy = Array<std::int64_t>::copyOf(chosen);
    rows.assign(copy.data(), copy.data() + nb::cast<std::size_t>(chosen.attr("size")));
  }

  bool isOneGame;
  std::vector<std::size_t> rows;
};

batch::Batch copyOf(SharedBatch& self) {
  return self.use([](const batch::Batch& games) { return games; });
}

nb::object getGames(SharedBatch& self, nb::handle index) {
  const Selection selection(self, index);
  batch::requireRoomFor(selection.rows.size());
  batch::Batch chosen = self.use([&](const batch::Batch& all) {
    batch::Batch some;
    some.games.reserve(selection.rows.size());
    for (const std::size_t row : selection.rows) some.games.push_back(all.games[row]);
    return some;
  });
  if (selection.isOneGame) return nb::cast(chosen.games[0].game());
  return nb::cast(new SharedBatch(std::move(chosen)), nb::rv_policy::take_ownership);
}

SharedBatch& batchIn(nb::handle games) {
  if (!nb::isinstance<SharedBatch>(games) || !nb::inst_ready(games))
    throwWrongType(games, "games", "a Batch");
  return *nb::inst_ptr<SharedBatch>(games);
}

void setGames(SharedBatch& self, nb::handle index, nb::handle games) {
  const Selection selection(self, index);
  const batch::Batch given =
      selection.isOneGame
          ? batch::Batch{{batch::runningGameOf(Arg<GameOrPosition>{games}.read("games").game)}}
          : copyOf(batchIn(games));
  if (given.size() != selection.rows.size()) {
    throw InputError(
        fmt::format("the index chooses {} of the games, and the batch to put there has {}",
                    selection.rows.size(), given.size()));
  }
  self.change([&](batch::Batch& all) {
    for (std::size_t at = 0; at < given.size(); ++at)
      all.games[selection.rows[at]] = given.games[at];
  });
}

std::vector<snails::Game> gamesOf(SharedBatch& self) {
  return self.use([](const batch::Batch& all) {
    std::vector<snails::Game> games;
    games.reserve(all.size());
    for (const batch::RunningGame& game : all.games) games.push_back(game.game());
    return games;
  });
}

void bindBatch(nb::module_& module) {
  using namespace snails;
  const auto copy = [](SharedBatch& self) { return new SharedBatch(copyOf(self)); };
  nb::class_<SharedBatch>(module, "Batch", nb::is_final(),
                          "Many games of Snails, which stay as they are once they end.\n\n"
                          "It is indexed as a NumPy array is, but always gives copies. It keeps\n"
                          "each game from its last capture on, which is all that the rules need.")
      .def("__init__", makeBatch, "games"_a, "A position stands for a game that begins there.")
      .def("__len__", [](const SharedBatch& self) { return self.games.size(); })
      .def("__getitem__", getGames, "index"_a,
           nb::sig("def __getitem__(self, index: int | numpy.integer[typing.Any], /) -> Game"))
      .def("__getitem__", getGames, "index"_a,
           nb::sig("def __getitem__(self, index: slice | list[int] | "
                   "numpy.typing.NDArray[typing.Any], /) -> Batch"))
      .def("__setitem__", setGames, "index"_a, "games"_a,
           nb::sig("def __setitem__(self, index: slice | numpy.typing.ArrayLike, games: Batch | "
                   "Game | Position, /) -> None"))
      .def("__iter__",
           [](SharedBatch& self) -> nb::typed<nb::iterator, Game> {
             return nb::iter(nb::cast(gamesOf(self)));
           })
      .def("copy", copy, "The same games, to be stepped apart from these.")
      .def("__copy__", copy)
      .def(
          "observe",
          [](SharedBatch& self) {
            const Step step(self.games.size());
            self.change([&](const batch::Batch& games) { games.observe(step.arrays()); });
            return step;
          },
          "The games as they stand. No move is made, so the rewards are 0.")
      .def(
          "step", [](SharedBatch& self, Arg<Actions> actions) { return stepAll(self, actions); },
          "actions"_a,
          "Plays an action in each game. A game that is over ignores its action.\n\n"
          "Raises `InputError`, and changes nothing, unless every other action is legal.")
      .def(
          "random_actions",
          [](SharedBatch& self, Arg<std::optional<std::uint64_t>> seed) {
            const std::uint64_t chosen = seedOf(seed);
            const Array<std::int64_t> actions(self.games.size());
            self.change([&](const batch::Batch& games) {
              games.drawActions({actions.data(), games.size()}, chosen);
            });
            return actions;
          },
          "seed"_a = nb::none(),
          "An action for each game, drawn uniformly from its legal ones; -1 if it is over.")
      .def(
          "positions",
          [](SharedBatch& self) {
            return self.use([](const batch::Batch& games) { return games.positions(); });
          },
          "Where each game stands, or where it ended.")
      .def(
          "outcomes",
          [](SharedBatch& self) {
            return self.use([](const batch::Batch& all) {
              std::vector<Outcome> outcomes(all.size());
              std::ranges::transform(all.games, outcomes.begin(), &batch::RunningGame::outcome);
              return outcomes;
            });
          },
          "How each game stands, or how it ended.")
      .def("__reduce__", [](SharedBatch& self) { return rebuiltFrom<SharedBatch>(gamesOf(self)); })
      .def("__repr__",
           [](const SharedBatch& self) { return formatted("<Batch of {}>", self.games.size()); });
}

void makeEnv(SharedEnv* self, Arg<Within<1>> size, Arg<std::optional<std::uint64_t>> seed,
             Arg<std::optional<std::vector<snails::Position>>> starts) {
  const int games = size.read("num_envs");
  const std::uint64_t chosen = seedOf(seed);
  const auto positions = starts.read("starts").value_or(std::vector{snails::Position::start()});
  new (self) SharedEnv{briefly([&] { return batch::VectorEnv(games, positions, chosen); })};
}

Step resetEnv(SharedEnv& self, Arg<std::optional<std::uint64_t>> seed) {
  const std::optional<std::uint64_t> chosen = seed.read("seed");
  const Step step(self.games.size());
  self.change([&](batch::VectorEnv& env) {
    if (chosen) env.reseed(*chosen);
    env.reset(step.arrays());
  });
  return step;
}

void bindVectorEnv(nb::module_& module) {
  nb::class_<SharedEnv>(module, "VectorEnv", nb::is_final(),
                        "Many games of Snails, stepped together. You play both sides.")
      .def("__init__", makeEnv, "num_envs"_a, "seed"_a = nb::none(), "starts"_a = nb::none(),
           "Each game begins at the usual start, or at one of `starts`.\n\n"
           "The seed decides which, and what `random_actions` gives.")
      .def_prop_ro(
          "num_envs", [](const SharedEnv& self) { return self.games.size(); }, "How many games.")
      .def("reset", resetEnv, "seed"_a = nb::none(), "Begins every game anew.")
      .def("step", stepAll<batch::VectorEnv>, "actions"_a,
           "Plays an action in each game, and begins anew those that end.\n\n"
           "Raises `InputError`, and changes nothing, unless every action is legal.")
      .def(
          "random_actions",
          [](SharedEnv& self) {
            const Array<std::int64_t> actions(self.games.size());
            self.change([&](batch::VectorEnv& env) {
              env.drawActions({actions.data(), env.size()});
            });
            return actions;
          },
          "An action for each game, drawn uniformly from its legal ones.")
      .def(
          "positions",
          [](SharedEnv& self) {
            return self.use([](const batch::VectorEnv& env) { return env.batch().positions(); });
          },
          "Where each game stands. A position does not know whether it is a repetition.")
      .def(
          "games",
          [](SharedEnv& self) {
            return new SharedBatch(
                self.use([](const batch::VectorEnv& env) { return env.batch(); }));
          },
          "A copy of the games in progress, with what they know of repetitions.")
      .def("__repr__",
           [](const SharedEnv& self) { return formatted("<VectorEnv of {}>", self.games.size()); });
}

}  // namespace

void bindSnailsBatches(nb::module_& module) {
  bindBatch(module);
  bindVectorEnv(module);
}

}  // namespace pounce::python
