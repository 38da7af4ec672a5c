// The engine, its levels, and game review.
#include <cmath>

#include "bindings/bind.hpp"
#include "bindings/snails_types.hpp"
#include "bindings/work.hpp"
#include "pounce/engine.hpp"
#include "pounce/review.hpp"

namespace pounce::python {

/// In seconds, as Python counts time.
template <>
struct Convert<std::chrono::milliseconds> {
  static constexpr auto name = const_name("float");
  static nb::object write(std::chrono::milliseconds time) {
    return nb::cast(std::chrono::duration<double>(time).count());
  }
  static std::chrono::milliseconds read(nb::handle given, const Place& place) {
    constexpr double forEver = 1e12;
    double seconds = 0;
    if (!nb::try_cast(given, seconds)) throwWrongType(given, place, "float");
    if (seconds >= 0)
      return std::chrono::milliseconds(std::llround(std::min(seconds * 1e3, forEver)));
    throw InputError(fmt::format("{} is {}, and must be at least 0", place.text(), seconds));
  }
};

template <>
struct Convert<snails::Score> : Record<snails::Score, "pounce.snails.Score", &snails::Score::value,
                                       &snails::Score::matePlies, &snails::Score::kind> {};
template <>
struct Convert<snails::MoveScore> : Record<snails::MoveScore, "pounce.snails.MoveScore",
                                           &snails::MoveScore::move, &snails::MoveScore::score> {};
template <>
struct Convert<snails::Variation> : Record<snails::Variation, "pounce.snails.Variation",
                                           &snails::Variation::score, &snails::Variation::moves> {};
template <>
struct Convert<snails::Analysis>
    : Record<snails::Analysis, "pounce.snails.Analysis", &snails::Analysis::bestMove,
             &snails::Analysis::lines, &snails::Analysis::depth, &snails::Analysis::nodes,
             &snails::Analysis::tableHits, &snails::Analysis::time, &snails::Analysis::score,
             &snails::Analysis::knownMoves> {};
template <>
struct Convert<snails::Level>
    : Record<snails::Level, "pounce.snails.Level", &snails::Level::name, &snails::Level::skill,
             &snails::Level::time, &snails::Level::needsProof> {};
template <>
struct Convert<snails::MoveReview>
    : Record<snails::MoveReview, "pounce.snails.MoveReview", &snails::MoveReview::move,
             &snails::MoveReview::score, &snails::MoveReview::bestMove,
             &snails::MoveReview::bestScore, &snails::MoveReview::judgement,
             &snails::MoveReview::oversight, &snails::MoveReview::provedSafe> {};

namespace {

struct SharedEngine {
  snails::EngineOptions options;
  snails::Engine engine;
  std::timed_mutex mutex{};
};

void makeEngine(SharedEngine* self, Arg<int> skill, Arg<std::uint64_t> seed, Arg<int> threads,
                Arg<Within<1>> hashMegabytes, Folder tables, Folder proof) {
  const snails::EngineOptions options{
      .hashMegabytes = static_cast<std::size_t>(hashMegabytes.read("hash_megabytes")),
      .threads = threads.read("threads"),
      .skill = skill.read("skill"),
      .seed = seed.read("seed"),
      .tables = tables.read("tables"),
      .proof = proof.read("proof")};
  if (options.proof) requireProof(*options.proof);
  new (self) SharedEngine{options, briefly([&] { return snails::Engine(options); })};
}

enum class Purpose { play, analyse };

template <Purpose purpose>
snails::Analysis searchWith(SharedEngine& self, Arg<GameOrPosition> game,
                            Arg<std::optional<Within<1>>> depth,
                            Arg<std::optional<std::uint64_t>> nodes,
                            Arg<std::optional<std::chrono::milliseconds>> time,
                            Arg<Within<1>> lines, Arg<std::vector<snails::Move>> onlyMoves,
                            Arg<int> contempt) {
  const snails::Game copy = game.read("game").game;
  snails::SearchLimits limits{.depth = depth.read("depth"),
                              .nodes = nodes.read("nodes"),
                              .time = time.read("time"),
                              .lines = lines.read("lines"),
                              .onlyMoves = onlyMoves.read("only_moves"),
                              .contempt = contempt.read("contempt")};
  if (!limits.depth && !limits.nodes && !limits.time) limits.time = std::chrono::seconds(1);
  return interruptibly({}, [&](const Budget& budget) {
    const auto turn = awaitTurn(self.mutex, budget);
    limits.stop = budget.stop;
    return purpose == Purpose::play ? self.engine.search(copy, limits)
                                    : self.engine.analyse(copy, limits, budget);
  });
}

}  // namespace

void bindSnailsEngine(nb::module_& module) {
  using namespace snails;
  nb::class_<SharedEngine>(module, "Engine", nb::is_final(),
                           "Keeps what it has learnt between searches. Threads take turns with it.")
      .def("__init__", makeEngine, "skill"_a = EngineOptions::fullSkill, "seed"_a = 0,
           "threads"_a = 1, "hash_megabytes"_a = EngineOptions().hashMegabytes,
           "tables"_a = nb::none(), "proof"_a = nb::none(),
           "`skill` runs from 0 to 20, and `seed` decides the mistakes below 20.\n\n"
           "`tables` and `proof` are folders. With a proof, `search` gives only moves that are\n"
           "known not to lose, and raises `ResourceError` where it has none.")
      .def("search", searchWith<Purpose::play>, "game"_a, nb::kw_only(), "depth"_a = nb::none(),
           "nodes"_a = nb::none(), "time"_a = nb::none(), "lines"_a = 1,
           "only_moves"_a = nb::tuple(), "contempt"_a = 0,
           "Searches until the first limit is met, or for a second if none is given.\n\n"
           "`time` is in seconds. A game's earlier positions count for repetitions. `contempt`,\n"
           "from 0 to 500, is what the mover will give to keep the pieces to win with.")
      .def("analyse", searchWith<Purpose::analyse>, "game"_a, nb::kw_only(), "depth"_a = nb::none(),
           "nodes"_a = nb::none(), "time"_a = nb::none(), "lines"_a = 1,
           "only_moves"_a = nb::tuple(), "contempt"_a = 0,
           "As `search`, for a verdict and not for a move in a game.\n\n"
           "With `tables`, it first builds a missing ending of up to five pieces. The proof\n"
           "informs it, and rules out no move or position.")
      .def(
          "clear",
          [](SharedEngine& self) {
            runOnWorker([&](std::stop_token stop) {
              const auto turn = awaitTurn(self.mutex, {.stop = std::move(stop)});
              self.engine.clear();
            });
          },
          "Forgets earlier searches.")
      .def("__reduce__",
           [](const SharedEngine& self) {
             const EngineOptions& options = self.options;
             return rebuiltFrom<SharedEngine>(options.skill, options.seed, options.threads,
                                              options.hashMegabytes, options.tables, options.proof);
           })
      .def("__repr__", [](const SharedEngine& self) {
        const EngineOptions& options = self.options;
        return formatted(
            "Engine(skill={}, seed={}, threads={}, hash_megabytes={}, tables={!r}, proof={!r})",
            options.skill, options.seed, options.threads, options.hashMegabytes, options.tables,
            options.proof);
      });

  module.def(
      "level", [](Arg<std::string> name) { return levelNamed(name.read("name")); }, "name"_a,
      "One of the opponents of `pounce snails play`, from 'beginner' to 'perfect'.");

  module.def(
      "review",
      [](Arg<Game> game, Folder tables, Folder proof) {
        const Game copy = game.read("game");
        const ReviewOptions options{tables.read("tables"), proof.read("proof")};
        if (options.proof) requireProof(*options.proof);
        return interruptibly({},
                             [&](const Budget& budget) { return review(copy, options, budget); });
      },
      "game"_a, nb::kw_only(), "tables"_a = nb::none(), "proof"_a = nb::none(),
      "Judges each of a game's moves. The marks are the same on every machine.");
}

}  // namespace pounce::python
