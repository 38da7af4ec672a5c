// Exact answers: the endgame tables, samples from them, and the proof.
#include "bindings/array.hpp"
#include "bindings/bind.hpp"
#include "bindings/snails_types.hpp"
#include "bindings/work.hpp"
#include "pounce/proof.hpp"
#include "pounce/sample.hpp"
#include "pounce/tables.hpp"
#include "snails/batch/encoding.hpp"

namespace pounce::python {
namespace {

struct OpenProof {
  std::filesystem::path folder;
  snails::Proof proof;
};

struct ValueArrays {
  explicit ValueArrays(std::size_t count) : results(count), plies(count), covered(count) {}

  void set(std::size_t index, const std::optional<snails::Verdict>& verdict) const {
    const snails::Verdict known = verdict.value_or(snails::Verdict());
    results[index] = static_cast<std::int8_t>(static_cast<int>(known.result) - 1);
    plies[index] = known.plies.value_or(-1);
    covered[index] = verdict.has_value();
  }

  Array<std::int8_t> results;
  Array<std::int32_t> plies;
  Array<bool> covered;
};

struct SampleArrays {
  static constexpr int actionCount = snails::batch::actionCount;
  static constexpr std::size_t bytesEach = snails::batch::observationSize + 3 * actionCount + 128;

  explicit SampleArrays(std::size_t count)
      : values(count),
        observations(count, snails::boardSize, snails::boardSize, snails::batch::planeCount),
        actionMasks(count, actionCount),
        bestActions(count, actionCount),
        soundActions(count, actionCount) {}

  void add(const snails::Sample& sample) {
    using namespace snails::batch;
    const std::size_t index = positions.size();
    const snails::Side mover = sample.position.toMove();
    positions.push_back(sample.position);
    values.set(index, sample.verdict);
    writeObservation(sample.position, mover, false,
                     itemOf<Observation>(observations.data(), index));
    writeActionMask(sample.position, itemOf<ActionMask>(actionMasks.data(), index));
    const auto best = itemOf<ActionMask>(bestActions.data(), index);
    const auto sound = itemOf<ActionMask>(soundActions.data(), index);
    std::ranges::fill(best, false);
    std::ranges::fill(sound, false);
    for (const snails::MoveVerdict& ranked : sample.moves) {
      const Action action = actionOf(mover, ranked.move);
      best[action] = ranked.verdict == sample.moves.front().verdict;
      sound[action] = ranked.verdict.result == sample.verdict.result;
    }
  }

  std::vector<snails::Position> positions;
  ValueArrays values;
  Array<std::int8_t> observations;
  Array<bool> actionMasks;
  Array<bool> bestActions;
  Array<bool> soundActions;
};

/// One name or several.
struct Endings {
  std::vector<std::string> names;
};

}  // namespace

template <>
struct Convert<snails::Verdict> : Record<snails::Verdict, "pounce.snails.Verdict",
                                         &snails::Verdict::result, &snails::Verdict::plies> {};
template <>
struct Convert<snails::FirstMove> : Record<snails::FirstMove, "pounce.snails.FirstMove",
                                           &snails::FirstMove::move, &snails::FirstMove::result> {};
template <>
struct Convert<snails::MoveVerdict>
    : Record<snails::MoveVerdict, "pounce.snails.MoveVerdict", &snails::MoveVerdict::move,
             &snails::MoveVerdict::verdict> {};
template <>
struct Convert<snails::FinishedTable>
    : Record<snails::FinishedTable, "pounce.snails.FinishedTable", &snails::FinishedTable::material,
             &snails::FinishedTable::built, &snails::FinishedTable::positions,
             &snails::FinishedTable::bytes, &snails::FinishedTable::seconds> {};
template <>
struct Convert<ValueArrays> : Record<ValueArrays, "pounce.snails.Values", &ValueArrays::results,
                                     &ValueArrays::plies, &ValueArrays::covered> {};

template <>
struct Convert<SampleArrays> : PythonClass<"pounce.snails.Samples"> {
  static nb::object write(const SampleArrays& samples) {
    return make(samples.positions, samples.values.results, samples.values.plies,
                samples.observations, samples.actionMasks, samples.bestActions,
                samples.soundActions);
  }
};

template <>
struct Convert<Endings> {
  static constexpr auto name = const_name("str | collections.abc.Iterable[str]");
  static Endings read(nb::handle given, const Place& place) {
    if (nb::isinstance<nb::str>(given)) return {{Convert<std::string>::read(given, place)}};
    return {Convert<std::vector<std::string>>::read(given, place)};
  }
};

namespace {

std::filesystem::path tablesIn(Folder folder) {
  return folder.read("folder").value_or(snails::Tables::defaultFolder());
}

void openTables(snails::Tables* self, Folder folder) {
  new (self) snails::Tables(tablesIn(folder));
}

std::filesystem::path proofIn(Folder folder) {
  return folder.read("folder").value_or(snails::Proof::defaultFolder());
}

ValueArrays probeBatch(const snails::Tables& self, Arg<std::vector<snails::Position>> positions) {
  const std::vector<snails::Position> batch = positions.read("positions");
  const ValueArrays values(batch.size());
  runOnWorker([&](const std::stop_token& stop) {
    const Budget budget{.stop = stop};
    for (std::size_t index = 0; index < batch.size() && !stop.stop_requested(); ++index) {
      values.set(index, self.probe(batch[index], budget));
    }
  });
  return values;
}

SampleArrays drawSamples(Arg<std::string> material, Arg<Within<0>> count, Arg<std::uint64_t> seed,
                         Folder folder, Threads threads, Memory memory) {
  snails::TableSampler sampler(material.read("material"), seed.read("seed"), tablesIn(folder));
  const std::size_t size = count.read("count");
  Budget budget = budgetOf(threads, memory);
  requireMemory(budget, size * SampleArrays::bytesEach, "this batch of samples");
  SampleArrays samples(size);
  runOnWorker([&](std::stop_token stop) {
    budget.stop = std::move(stop);
    while (samples.positions.size() < size) samples.add(sampler.next(budget));
  });
  return samples;
}

std::vector<snails::FinishedTable> buildEndings(Arg<Endings> endings, Folder folder,
                                                Arg<bool> resultsOnly, Threads threads,
                                                Memory memory) {
  const std::vector<std::string> names = endings.read("endings").names;
  snails::BuildOptions options{.folder = tablesIn(folder),
                               .resultsOnly = resultsOnly.read("results_only")};
  return interruptibly(budgetOf(threads, memory), [&](const Budget& budget) {
    std::vector<snails::FinishedTable> finished;
    options.budget = budget;
    options.onTable = [&](const snails::FinishedTable& table) { finished.push_back(table); };
    buildTables(names, options);
    return finished;
  });
}

void bindTables(nb::module_& module) {
  using namespace snails;
  nb::class_<Tables>(
      module, "Tables", nb::is_final(),
      "The endgame tables of a folder.\n\n"
      "A missing ending of up to five pieces is built and saved when it is first asked about.\n"
      "A larger one may have a result table, whose wins and losses have no plies.\n"
      "They ignore repetition and the 200-ply rule. Threads may share them.")
      .def("__init__", openTables, "folder"_a = nb::none(), "The folder need not exist.")
      .def(
          "__init__", [](Tables* self, Folder folder, bool) { openTables(self, folder); },
          nb::arg(), nb::arg(), "Opens a pickle of version 1.0, whose flag no longer matters.")
      .def_prop_ro("folder", &Tables::folder,
                   "By default, pounce/tables in the user's XDG data folder.")
      .def_prop_ro("most_pieces", &Tables::mostPieces,
                   "The pieces, snails included, of the largest table that the folder holds, or 0.")
      .def(
          "probe",
          [](const Tables& self, const Position& position) {
            return briefly([&] { return self.probe(position); });
          },
          "position"_a, "The verdict for the side to move, or None if no table covers it.")
      .def(
          "rank_moves",
          [](const Tables& self, const Position& position) {
            return briefly([&] { return self.rankMoves(position); });
          },
          "position"_a, "Every legal move, the best first, or None if a table is missing.")
      .def("probe_batch", probeBatch, "positions"_a, "The verdicts on many positions, as arrays.")
      .def("__reduce__", [](const Tables& self) { return rebuiltFrom<Tables>(self.folder()); })
      .def("__repr__", [](const Tables& self) { return formatted("Tables({!r})", self.folder()); });

  module.def(
      "ending_names",
      [](Arg<int> mostPieces) { return endingNames(mostPieces.read("most_pieces")); },
      "most_pieces"_a, "All endings of up to so many pieces, snails included, smallest first.");
  module.def("build_tables", buildEndings, "endings"_a, "folder"_a = nb::none(), nb::kw_only(),
             "results_only"_a = false, "threads"_a = nb::none(), "memory"_a = nb::none(),
             "Builds endings such as 'SCCvSR', and all that captures lead to.\n\n"
             "It keeps the tables that are there already, and those finished before a Ctrl-C.\n"
             "Result tables know who wins and not how soon, and so reach larger endings.");
  module.def("sample", drawSamples, "material"_a, "count"_a, "seed"_a = 0, nb::kw_only(),
             "folder"_a = nb::none(), "threads"_a = nb::none(), "memory"_a = nb::none(),
             "Draws uniformly from the legal positions of an ending such as 'SCCvSR'.\n\n"
             "They are those of `pounce snails tables sample` with this seed. A missing table\n"
             "of up to five pieces is built and saved.");
}

void bindProof(nb::module_& module) {
  using namespace snails;
  nb::class_<OpenProof>(module, "Proof", nb::is_final(),
                        "The proof that Snails is a draw, as a guide to play that cannot lose.")
      .def(
          "__init__",
          [](OpenProof* self, Folder folder) {
            const std::filesystem::path path = proofIn(folder);
            requireProof(path);
            new (self) OpenProof{path, briefly([&] { return Proof(path); })};
          },
          "folder"_a = nb::none(), "Raises `ResourceError` unless `build_proof` has been run.")
      .def_static(
          "is_built", [](Folder folder) { return Proof::isBuilt(proofIn(folder)); },
          "folder"_a = nb::none(), "Whether the folder holds a proof.")
      .def_ro("folder", &OpenProof::folder,
              "By default, pounce/proof in the user's XDG data folder.")
      .def(
          "holds",
          [](const OpenProof& self, const Position& position, Arg<std::optional<Side>> side) {
            const Side holder = side.read("side").value_or(position.toMove());
            return briefly([&] { return self.proof.holds(position, holder); });
          },
          "position"_a, "side"_a = nb::none(),
          "True if this side, by default the mover, provably does not lose. False says nothing.")
      .def(
          "safe_moves",
          [](const OpenProof& self, const Position& position) {
            return briefly([&] { return self.proof.safeMoves(position); });
          },
          "position"_a, "The moves after which the mover still holds, whatever the reply.")
      .def(
          "search_safe_moves",
          [](const OpenProof& self, const Position& position, Arg<Within<1, 5'000'000>> nodes) {
            const ProofSearch search{static_cast<std::uint64_t>(nodes.read("nodes"))};
            return interruptibly({}, [&](const Budget& budget) {
              return self.proof.searchSafeMoves(position, search, budget);
            });
          },
          "position"_a, nb::kw_only(), "nodes"_a = ProofSearch().nodes,
          "The safe moves, and those that a search of so many nodes each proves not to lose.")
      .def("__reduce__", [](const OpenProof& self) { return rebuiltFrom<OpenProof>(self.folder); })
      .def("__repr__", [](const OpenProof& self) { return formatted("Proof({!r})", self.folder); });

  module.def(
      "opening", [] { return opening().moves; },
      "Red's first moves with their proved values. Nothing has to be built.");

  module.def(
      "build_proof",
      [](Folder folder, Start start, Arg<bool> allPlacements, Threads threads, Memory memory) {
        ProofOptions options{.folder = proofIn(folder),
                             .start = start.value_or(Position::start()),
                             .allPlacements = allPlacements.read("all_placements")};
        return interruptibly(budgetOf(threads, memory), [&](const Budget& budget) {
          options.budget = budget;
          return buildProof(options);
        });
      },
      "folder"_a = nb::none(), nb::kw_only(), "start"_a = nb::none(), "all_placements"_a = false,
      "threads"_a = nb::none(), "memory"_a = nb::none(),
      "Does what `pounce snails proof build` does. True if the start is proved a draw.\n\n"
      "The usual start takes minutes and gigabytes; a stopped build goes on from what it saved.\n"
      "`all_placements` suits a start with few pieces.");
}

}  // namespace

void requireProof(const std::filesystem::path& folder) {
  if (snails::Proof::isBuilt(folder)) return;
  throw ResourceError(
      formatted("{!r} holds no proof; snails.build_proof() makes one", nb::str(nb::cast(folder))));
}

void bindSnailsTables(nb::module_& module) {
  bindTables(module);
  bindProof(module);
}

}  // namespace pounce::python
