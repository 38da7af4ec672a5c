// Observations and actions.
#include "bindings/array.hpp"
#include "bindings/bind.hpp"
#include "bindings/snails_types.hpp"
#include "bindings/work.hpp"
#include "snails/batch/encoding.hpp"

namespace pounce::python {
namespace {

namespace batch = snails::batch;

/// The parts of a game that an observation or an action mask depends on.
struct Seen {
  snails::Position position;
  bool isRepeated = false;
};

}  // namespace

template <>
struct Convert<Seen> {
  static constexpr auto name = Convert<GameOrPosition>::name;
  static Seen read(nb::handle given, const Place& place) {
    if (nb::isinstance<snails::Position>(given))
      return {Convert<snails::Position>::read(given, place)};
    const snails::Game game = Convert<GameOrPosition>::read(given, place).game;
    return {game.position(), game.occurrences() > 1};
  }
};

namespace {

Array<std::int8_t> observeAll(Arg<std::vector<Seen>> positions) {
  const std::vector<Seen> all = positions.read("positions");
  const Array<std::int8_t> array(all.size(), snails::boardSize, snails::boardSize,
                                 batch::planeCount);
  runWithoutGil([&] {
    for (std::size_t index = 0; index < all.size(); ++index) {
      batch::writeObservation(all[index].position, all[index].position.toMove(),
                              all[index].isRepeated,
                              batch::itemOf<batch::Observation>(array.data(), index));
    }
  });
  return array;
}

Array<bool> maskAll(Arg<std::vector<Seen>> positions) {
  const std::vector<Seen> all = positions.read("positions");
  const Array<bool> array(all.size(), batch::actionCount);
  runWithoutGil([&] {
    for (std::size_t index = 0; index < all.size(); ++index) {
      batch::writeActionMask(all[index].position,
                             batch::itemOf<batch::ActionMask>(array.data(), index));
    }
  });
  return array;
}

Array<std::int8_t> observeGame(const snails::Game& game, Arg<std::optional<snails::Side>> side) {
  const std::optional<snails::Side> viewer = side.read("side");
  const Array<std::int8_t> array(snails::boardSize, snails::boardSize, batch::planeCount);
  batch::writeObservation(game.position(), viewer.value_or(game.position().toMove()),
                          game.occurrences() > 1,
                          batch::itemOf<batch::Observation>(array.data(), 0));
  return array;
}

}  // namespace

void bindSnailsEncoding(nb::module_& module) {
  using namespace snails;
  module.attr("NUM_ACTIONS") = batch::actionCount;
  module.def("observations", observeAll, "positions"_a,
             "An int8 array of shape (n, 7, 7, 8): each game as its mover sees it.\n\n"
             "A position stands for a game that begins there, and so is no repetition.");
  module.def("action_masks", maskAll, "positions"_a,
             "A bool array of shape (n, 664): each position's legal actions.");

  nb::borrow<nb::class_<Game>>(nb::type<Game>())
      .def("observation", observeGame, "side"_a = nb::none(),
           "An int8 array of shape (7, 7, 8): the game as a side, by default the mover, sees it.");
  nb::borrow<nb::class_<Position>>(nb::type<Position>())
      .def(
          "action_of",
          [](const Position& self, Arg<Move> move) {
            const Move legal = move.read("move");
            self.afterChecked(legal);
            return batch::actionOf(self.toMove(), legal);
          },
          "move"_a, "The number of a legal move, in masks and environments.")
      .def(
          "move_of",
          [](const Position& self, Arg<Within<0, batch::actionCount - 1>> action) {
            return batch::moveOf(self.toMove(), static_cast<batch::Action>(action.read("action")));
          },
          "action"_a, "The move, legal or not, that an action stands for here.");
}

}  // namespace pounce::python
