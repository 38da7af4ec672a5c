// Games from text, and as PGN and links.
#include "bindings/bind.hpp"
#include "bindings/reading.hpp"
#include "bindings/snails_types.hpp"
#include "report/snails/replay.hpp"

namespace pounce::python {
namespace {

std::vector<snails::Game> readGames(Arg<input::Source> text, std::size_t most) {
  input::Source source = text.read("text");
  const Notes notes(source);
  input::SnailsReader reader(std::move(source));
  std::size_t number = 0;
  const auto next = [&]() -> std::optional<snails::Game> {
    const std::optional<input::SnailsCase> game = reader.next();
    if (!game) return {};
    const std::string which = ++number > 1 ? fmt::format("game {}: ", number) : "";
    try {
      return report::replay(game->from.value_or(snails::Position::start()), game->requests,
                            game->isRecord,
                            [&](const std::string& note) { notes.add(which + note); });
    } catch (const InputError& error) {
      throw InputError(which + error.what());
    }
  };
  std::vector<snails::Game> games = readCases(next, most);
  notes.warn();
  return games;
}

}  // namespace

void bindSnailsText() {
  using snails::Game;
  nb::borrow<nb::class_<Game>>(nb::type<Game>())
      .def_static(
          "read",
          [](Arg<input::Source> text) {
            return onlyCase([&](std::size_t most) { return readGames(text, most); }, "games");
          },
          "text"_a,
          "Reads PGN, a saved game, a FEN or pasted requests, as the commands do.\n\n"
          "It takes the main line. What the commands would note is a `UserWarning`.")
      .def_static(
          "read_all", [](Arg<input::Source> text) { return readGames(text, SIZE_MAX); }, "text"_a,
          "Like `read`, for a text of any number of games.")
      .def(
          "pgn", [](const Game& self) { return textFrom<"pounce._export.pgn">(self); },
          "The game as PGN, which `read`, the commands and the page all take.")
      .def(
          "link",
          [](const Game& self, Page page) {
            const std::optional<std::string> address = page.read("page");
            return textFrom<"pounce._export.game_link">(self, address);
          },
          "page"_a = nb::none(),
          "The address that opens the game in the page, by default that of `pounce serve`.");
}

}  // namespace pounce::python
