// Moves, positions, games and the referee.
#include <functional>

#include "bindings/bind.hpp"
#include "bindings/snails_types.hpp"
#include "bindings/work.hpp"
#include "snails/batch/encoding.hpp"

namespace pounce::python {
namespace {

bool isOnBoard(int row, int column) {
  return row >= 0 && row < snails::boardSize && column >= 0 && column < snails::boardSize;
}

std::vector<snails::Square> squaresIn(snails::Bitboard cells) {
  std::vector<snails::Square> squares;
  for (std::uint8_t index = 0; index < 64; ++index) {
    if ((cells >> index & 1) != 0) squares.push_back({index});
  }
  return squares;
}

std::vector<snails::Move> legalMovesOf(const snails::Position& position) {
  const snails::MoveList moves = position.legalMoves();
  return {moves.begin(), moves.end()};
}

/// An action means a move only once the mover is known.
struct MoveOrAction {
  snails::Move by(snails::Side mover) const {
    return action ? snails::batch::moveOf(mover, *action) : move;
  }

  snails::Move move{};
  std::optional<snails::batch::Action> action{};
};

}  // namespace

template <>
struct Convert<snails::Piece>
    : Record<snails::Piece, "pounce.snails.Piece", &snails::Piece::side, &snails::Piece::kind> {};

template <>
struct Convert<snails::Ruling> : PythonClass<"pounce.snails.Ruling"> {
  static nb::object write(const snails::Ruling& ruling) {
    return make(ruling.answer, ruling.refusal, ruling.move, ruling.captured,
                squaresIn(ruling.culprits), ruling.stalemates);
  }
};

template <>
struct Convert<MoveOrAction> {
  static constexpr auto name = Convert<snails::Move>::name + const_name(" | typing.SupportsIndex");
  static MoveOrAction read(nb::handle given, const Place& place) {
    if (!PyIndex_Check(given.ptr())) return {Convert<snails::Move>::read(given, place)};
    return {.action = readInteger<snails::batch::Action>(given, place, 0,
                                                         snails::batch::actionCount - 1)};
  }
};

template <>
struct Convert<snails::Request> {
  static constexpr auto name =
      const_name<snails::Move>() + const_name(" | str | tuple[int, int, int, int]");
  static snails::Request read(nb::handle given, const Place& place) {
    using snails::Request;
    if (nb::isinstance<nb::str>(given)) {
      return Request::parse(Convert<std::string>::read(given, place));
    }
    if (!PySequence_Check(given.ptr()))
      return Request::of(Convert<snails::Move>::read(given, place));
    const std::vector<int> numbers = readNumbers(given, place, 4, "four numbers");
    return {numbers[0], numbers[1], numbers[2], numbers[3]};
  }
};

snails::Square Convert<snails::Square>::read(nb::handle given, const Place& place) {
  if (!nb::isinstance<nb::str>(given)) {
    const std::vector<int> pair = readNumbers(given, place, 2, "a (row, column) pair");
    if (isOnBoard(pair[0], pair[1])) return snails::Square::at(pair[0], pair[1]);
    throw InputError(fmt::format("{} is ({},{}), and the board runs from (0,0) to (6,6)",
                                 place.text(), pair[0], pair[1]));
  }
  const std::string text = Convert<std::string>::read(given, place);
  if (text.size() == 2 && isOnBoard(text[1] - '1', text[0] - 'a')) {
    return snails::Square::at(text[1] - '1', text[0] - 'a');
  }
  throw InputError(
      fmt::format("{} is {}, and the squares run from a1 to g7", place.text(), shortRepr(text)));
}

snails::Move Convert<snails::Move>::read(nb::handle given, const Place& place) {
  using snails::Square;
  if (nb::isinstance<snails::Move>(given) && nb::inst_ready(given)) {
    return *nb::inst_ptr<snails::Move>(given);
  }
  if (!nb::isinstance<nb::str>(given)) throwWrongType(given, place, "a Move or its text");
  const std::string text = Convert<std::string>::read(given, place);
  const auto refusal = [&] {
    return InputError(fmt::format("{} is {}; a move is two squares from a1 to g7, such as a1a4",
                                  place.text(), shortRepr(text)));
  };
  snails::Request request;
  try {
    request = snails::Request::parse(text);
  } catch (const InputError&) {
    throw refusal();
  }
  if (!isOnBoard(request.fromRow, request.fromColumn)) throw refusal();
  if (!isOnBoard(request.toRow, request.toColumn)) throw refusal();
  return {Square::at(request.fromRow, request.fromColumn),
          Square::at(request.toRow, request.toColumn)};
}

namespace {

/// A FEN that includes the plies since a capture only if they are not 0.
std::string shortestFen(const snails::Position& position) {
  return position.pliesSinceCapture() == 0 ? position.fen() : position.fullFen();
}

std::vector<std::string> namesOf(const std::vector<snails::Move>& moves) {
  std::vector<std::string> names;
  names.reserve(moves.size());
  for (const snails::Move move : moves) names.push_back(toString(move));
  return names;
}

void bindMove(nb::module_& module) {
  using namespace snails;
  nb::class_<Move>(module, "Move", nb::is_final(),
                   "A piece's journey. Wherever one is wanted, text such as 'a1a4' will do.")
      .def(
          "__init__", [](Move* self, Arg<Move> move) { new (self) Move(move.read("move")); },
          "move"_a)
      .def(
          "__init__",
          [](Move* self, Arg<Square> from, Arg<Square> to) {
            new (self) Move{from.read("from_square"), to.read("to_square")};
          },
          "from_square"_a, "to_square"_a)
      .def_prop_ro(
          "from_square", [](const Move& move) { return move.from; }, "Where the piece starts.")
      .def_prop_ro(
          "to_square", [](const Move& move) { return move.to; }, "Where it stops.")
      .def("__eq__", std::equal_to<Move>(), nb::is_operator(), nb::sig(equalitySignature))
      .def("__hash__", [](const Move& move) { return move.from.index * 64 + move.to.index; })
      .def("__reduce__", [](const Move& move) { return rebuiltFrom<Move>(toString(move)); })
      .def("__str__", [](const Move& move) { return toString(move); })
      .def("__repr__", [](const Move& move) { return formatted("Move({!r})", toString(move)); });
}

void bindPosition(nb::module_& module) {
  using namespace snails;
  nb::class_<Position>(module, "Position", nb::is_final(),
                       "A legal position, which never changes.\n\n"
                       "Two are equal if they have the same pieces and the same side to move.")
      .def(
          "__init__",
          [](Position* self, Arg<std::optional<std::string>> fen) {
            const std::optional<std::string> text = fen.read("fen");
            new (self) Position(text ? Position::fromFen(*text) : Position::start());
          },
          "fen"_a = nb::none(), "The position of a FEN, or else the start.")
      .def("fen", &Position::fen, "The board and the side to move.")
      .def("full_fen", &Position::fullFen,
           "`fen()` and chess's further fields, which carry `plies_since_capture`.")
      .def_prop_ro("to_move", &Position::toMove, "The side whose turn it is.")
      .def_prop_ro("plies_since_capture", &Position::pliesSinceCapture,
                   "A played game is drawn when this reaches 200.")
      .def(
          "piece_at",
          [](const Position& self, Arg<Square> square) {
            return self.pieceAt(square.read("square"));
          },
          "square"_a, "The piece on a square such as 'a1' or (0, 0), if there is one.")
      .def(
          "threats", [](const Position& self) { return squaresIn(self.threats()); },
          "The squares of the pieces that threaten the mover's snail.")
      .def("legal_moves", legalMovesOf, "Empty after a mate or a stalemate.")
      .def(
          "after",
          [](const Position& self, Arg<MoveOrAction> move) {
            return self.afterChecked(move.read("move").by(self.toMove()));
          },
          "move"_a,
          "The position after a move or an action. Raises `InputError` unless it is legal.")
      .def(
          "outcome", [](const Position& self) { return Game(self).outcome(); },
          "That of a game that begins here. Only a `Game` knows of repetitions.")
      .def(
          "perft",
          [](const Position& self, Arg<int> depth, Threads threads) {
            const int plies = depth.read("depth");
            return interruptibly(budgetOf(threads, {nb::none()}),
                                 [&](const Budget& budget) { return perft(self, plies, budget); });
          },
          "depth"_a, nb::kw_only(), "threads"_a = nb::none(),
          "The number of move sequences of `depth` plies.")
      .def("__eq__", std::equal_to<Position>(), nb::is_operator(), nb::sig(equalitySignature))
      .def("__hash__", [](const Position& self) { return self.hash() >> 3; })
      .def("__reduce__",
           [](const Position& self) { return rebuiltFrom<Position>(shortestFen(self)); })
      .def("__repr__",
           [](const Position& self) { return formatted("Position({!r})", shortestFen(self)); })
      .def("__str__",
           [](const Position& self) { return textFrom<"pounce._drawing.board_text">(self); })
      .def("_repr_svg_",
           [](const Position& self) { return textFrom<"pounce._drawing.board_svg">(self); });
}

snails::Game gameOf(const snails::Position& start, const std::vector<snails::Move>& moves) {
  snails::Game game(start);
  try {
    for (const snails::Move move : moves) game.play(move);
  } catch (const InputError& error) {
    throw InputError(fmt::format("moves[{}]: {}", game.moves().size(), error.what()));
  }
  return game;
}

// Converting a list may run the garbage collector, which lets another thread change the game. The
// methods here therefore return copies, and never references.
void bindSnailsGame(nb::module_& module) {
  using namespace snails;
  nb::class_<Game>(module, "Game", nb::is_final(),
                   "A played game: unlike a refereed one, it can be drawn.")
      .def(
          "__init__",
          [](Game* self, Start start, Arg<std::vector<Move>> moves) {
            new (self) Game(gameOf(start.value_or(Position::start()), moves.read("moves")));
          },
          "start"_a = nb::none(), "moves"_a = nb::tuple())
      .def(
          "play",
          [](Game& self, Arg<MoveOrAction> move) {
            const MoveOrAction given = move.read("move");
            self.play(given.by(self.position().toMove()));
          },
          "move"_a,
          "Plays a move or an action. Raises `InputError` unless it is legal.\n\n"
          "A drawn game can be played on.")
      .def(
          "undo",
          [](Game& self) {
            std::optional<Move> last;
            if (!self.moves().empty()) last = self.moves().back();
            self.undo();
            return last;
          },
          "Takes back the last move and returns it, if there is one.")
      .def_prop_ro(
          "position", [](const Game& self) { return self.position(); }, "The present position.")
      .def_prop_ro(
          "positions", [](const Game& self) { return self.positions(); },
          "From the start to the present: one more than `moves`.")
      .def_prop_ro(
          "moves", [](const Game& self) { return self.moves(); }, "The moves played.")
      .def(
          "legal_moves", [](const Game& self) { return legalMovesOf(self.position()); },
          "Those of the present position.")
      .def("outcome", &Game::outcome, "Of the present position. A mate stands above the draws.")
      .def(
          "is_over", [](const Game& self) { return self.outcome() != Outcome::ongoing; },
          "Whether it is won or drawn.")
      .def("__reduce__",
           [](const Game& self) {
             return rebuiltFrom<Game>(Position(self.positions().front()), namesOf(self.moves()));
           })
      .def("__repr__",
           [](const Game& self) {
             return formatted("Game({!r}, {!r})", Position(self.positions().front()),
                              namesOf(self.moves()));
           })
      .def("__str__",
           [](const Game& self) {
             return textFrom<"pounce._drawing.board_text">(Position(self.position()));
           })
      .def("_repr_svg_", [](const Game& self) {
        const Position position = self.position();
        const auto last = self.moves().empty() ? std::nullopt : std::optional(self.moves().back());
        return textFrom<"pounce._drawing.board_svg">(position, last);
      });
}

void bindReferee(nb::module_& module) {
  using namespace snails;
  nb::class_<Referee>(module, "Referee", nb::is_final(),
                      "Answers requests one after another. It knows no draws.")
      .def(
          "__init__",
          [](Referee* self, Start start) { new (self) Referee(start.value_or(Position::start())); },
          "start"_a = nb::none())
      .def(
          "submit",
          [](Referee& self, Arg<Request> request) { return self.submit(request.read("request")); },
          "request"_a,
          "Rules on '0 0 3 0', 'a1a4' or (0, 0, 3, 0), and plays it if it is valid.\n\n"
          "A request may name cells off the board, and it may overshoot a capture.")
      .def_prop_ro(
          "position", [](const Referee& self) { return self.position(); }, "The present position.")
      .def("__reduce__", [](const Referee& self) { return rebuiltFrom<Referee>(self.position()); })
      .def("__repr__",
           [](const Referee& self) { return formatted("Referee({!r})", self.position()); })
      .def("_repr_svg_", [](const Referee& self) {
        return textFrom<"pounce._drawing.board_svg">(self.position());
      });
}

}  // namespace

void bindSnailsRules(nb::module_& module) {
  bindMove(module);
  bindPosition(module);
  bindSnailsGame(module);
  bindReferee(module);
}

}  // namespace pounce::python
