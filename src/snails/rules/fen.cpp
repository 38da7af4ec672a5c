#include <fmt/format.h>

#include <algorithm>

#include "base/decimal.hpp"
#include "base/encoding.hpp"
#include "base/text.hpp"
#include "pounce/errors.hpp"
#include "pounce/notation.hpp"
#include "snails/rules/unchecked.hpp"

namespace pounce::snails {
namespace {

constexpr int largestCounter = 1'000'000'000;

std::optional<Piece> pieceWithLetter(char letter) {
  for (const Side side : {Side::red, Side::blue}) {
    for (const Kind kind : {Kind::cat, Kind::rabbit, Kind::snail}) {
      if (letterOf({side, kind}) == letter) return Piece{side, kind};
    }
  }
  return {};
}

void readRank(std::string_view text, int row, Setup& setup) {
  std::size_t width = 0;
  for (; !text.empty(); text.remove_prefix(1)) {
    if (text[0] >= '1' && text[0] <= '9') {
      width += text[0] - '0';
    } else if (const std::optional<Piece> piece = pieceWithLetter(text[0])) {
      if (width < boardSize) setup.place(*piece, Square::at(row, static_cast<int>(width)));
      ++width;
    } else {
      const std::size_t length = firstCharacter(text).length;
      throw InputError(fmt::format("rank {} holds {}, which is not one of CRScrs or a digit 1 to 7",
                                   row + 1, quote(text.substr(0, length))));
    }
  }
  if (width != boardSize) {
    throw InputError(fmt::format("rank {} has {}, not 7", row + 1, counted(width, "cell")));
  }
}

void readBoard(std::string_view text, Setup& setup) {
  const auto ranks = static_cast<std::size_t>(std::count(text.begin(), text.end(), '/')) + 1;
  if (ranks != boardSize) {
    throw InputError(fmt::format("the board has {}, not 7", counted(ranks, "rank")));
  }
  for (int row = boardSize - 1; row >= 0; --row) {
    const std::size_t slash = text.find('/');
    readRank(text.substr(0, slash), row, setup);
    text.remove_prefix(slash + 1);
  }
}

/// After the side to move come up to two dashes, then up to two numbers.
int readPliesSinceCapture(const std::vector<std::string_view>& fields) {
  std::size_t next = 2;
  while (next < std::min<std::size_t>(4, fields.size()) && fields[next] == "-") ++next;
  std::vector<int> numbers;
  for (; next < fields.size(); ++next) {
    const std::optional<int> number = parseInteger(fields[next]);
    if (!number || *number < 0 || *number > largestCounter || numbers.size() == 2) {
      throw InputError(fmt::format(R"(field {} is {}; only fields like "- - 0 1" may follow)",
                                   next + 1, quote(fields[next])));
    }
    numbers.push_back(*number);
  }
  return numbers.empty() ? 0 : numbers[0];
}

Setup readSetup(std::string_view fen) {
  const std::vector<std::string_view> fields = splitWords(fen);
  if (fields.empty()) throw InputError("it is empty");
  Setup setup;
  readBoard(fields[0], setup);
  if (fields.size() < 2 || (fields[1] != "w" && fields[1] != "b")) {
    throw InputError("the side to move must follow the board: w for Red or b for Blue");
  }
  setup.toMove = fields[1] == "w" ? Side::red : Side::blue;
  setup.pliesSinceCapture = readPliesSinceCapture(fields);
  return setup;
}

InputError inFen(std::string_view fen, const InputError& error) {
  return InputError{fmt::format("FEN \"{}\": {}", printable(fen, 72), error.what())};
}

/// `pieces` need not be legal.
std::string boardAndMover(const Position& pieces) {
  std::string text;
  for (int row = boardSize - 1; row >= 0; --row) {
    for (int column = 0; column < boardSize; ++column) {
      if (const std::optional<Piece> piece = pieces.pieceAt(Square::at(row, column))) {
        text += letterOf(*piece);
      } else if (column > 0 && text.back() <= '9') {
        ++text.back();
      } else {
        text += '1';
      }
    }
    text += row > 0 ? '/' : ' ';
  }
  return text + (pieces.toMove() == Side::red ? 'w' : 'b');
}

}  // namespace

Setup Setup::fromFen(std::string_view fen) try {
  return readSetup(fen);
} catch (const InputError& error) {
  throw inFen(fen, error);
}

std::string Setup::fullFen() const {
  return fmt::format("{} - - {} 1", boardAndMover(UncheckedPosition::from(*this)),
                     std::min(pliesSinceCapture, largestCounter));
}

Position Position::fromFen(std::string_view fen) try {
  return fromSetup(readSetup(fen));
} catch (const InputError& error) {
  throw inFen(fen, error);
}

std::string Position::fen() const { return boardAndMover(*this); }

std::string Position::fullFen() const { return setupOf(*this).fullFen(); }

}  // namespace pounce::snails
