#include "pounce/notation.hpp"

#include <fmt/format.h>

#include <array>

#include "base/decimal.hpp"
#include "base/text.hpp"
#include "pounce/errors.hpp"

namespace pounce::snails {
namespace {

/// Takes a file letter and a rank number off the front of `text`.
bool takeSquare(std::string_view& text, int& row, int& column) {
  if (text.size() < 2 || text[1] < '0' || text[1] > '9') return false;
  column = (text[0] | 0x20) - 'a';
  row = text[1] - '1';
  text.remove_prefix(2);
  return column >= 0 && column < 26;
}

}  // namespace

std::string toString(Square square) {
  return {static_cast<char>('a' + square.column()), static_cast<char>('1' + square.row())};
}

std::string toString(Move move) { return toString(move.from) + toString(move.to); }

std::string toString(const Request& request) {
  return fmt::format("{} {} {} {}", request.fromRow, request.fromColumn, request.toRow,
                     request.toColumn);
}

std::string_view toString(Answer answer) {
  constexpr std::array<std::string_view, 5> names{"OK", "INVALID", "RED_WINS", "BLUE_WINS",
                                                  "GAME_OVER"};
  return names[static_cast<std::size_t>(answer)];
}

std::string_view nameOf(Side side) { return side == Side::red ? "Red" : "Blue"; }

std::string_view nameOf(Kind kind) {
  return kind == Kind::cat ? "cat" : kind == Kind::rabbit ? "rabbit" : "snail";
}

char letterOf(Piece piece) {
  return (piece.side == Side::red ? "CRS" : "crs")[static_cast<std::size_t>(piece.kind)];
}

std::optional<Request> parseSquares(std::string_view text) {
  Request request;
  if (!takeSquare(text, request.fromRow, request.fromColumn)) return {};
  if (text.size() == 3 && (text[0] == '-' || (text[0] | 0x20) == 'x')) text.remove_prefix(1);
  if (!takeSquare(text, request.toRow, request.toColumn) || !text.empty()) return {};
  return request;
}

std::optional<Move> parseLegalMove(const Position& position, std::string_view text) {
  const std::optional<Request> request = parseSquares(text);
  return request ? Referee(position).submit(*request).move : std::nullopt;
}

Request Request::parse(std::string_view text) {
  const std::vector<std::string_view> words = splitWords(text);
  if (words.size() == 1) {
    if (const std::optional<Request> request = parseSquares(words[0])) return *request;
  }
  const auto fail = [&](const std::string& cause) {
    return InputError(
        fmt::format(R"({} {}; a request is four numbers, such as "0 0 3 0")", quote(text), cause));
  };
  std::vector<int> numbers;
  for (const std::string_view word : words) {
    const std::optional<int> number = parseInteger(word);
    if (!number) throw fail(fmt::format("holds {}, which is not a whole number", quote(word)));
    numbers.push_back(*number);
  }
  if (numbers.size() != 4) throw fail("has " + counted(numbers.size(), "number"));
  return {numbers[0], numbers[1], numbers[2], numbers[3]};
}

}  // namespace pounce::snails
