// A column's name may be one word or several ("fromRow", "from row", "r1"), so the header is joined
// into one word and matched piece by piece.
#include "input/game_builder.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "input/words.hpp"

namespace pounce::input {
namespace {

/// Takes the first of the `choices` that `text` starts with; longer ones must be listed first.
bool takePart(std::string_view& text, std::string_view choices) {
  for (const std::string_view choice : splitWords(choices)) {
    if (!text.starts_with(choice)) continue;
    text.remove_prefix(choice.size());
    return true;
  }
  return false;
}

/// Takes a name such as "fromrow" or "r1", which has an end of the move and an axis in either
/// order. Returns the coordinate's index in a request.
std::optional<int> takeCoordinate(std::string_view& text, bool& usesXY) {
  std::string_view rest = text;
  const auto takeEnd = [&]() -> std::optional<int> {
    if (takePart(rest, "from start source src old f s 1")) return 0;
    if (takePart(rest, "target to end destination dest dst new t e 2")) return 2;
    return {};
  };
  std::optional<int> end = takeEnd();
  usesXY = usesXY || rest.starts_with('x') || rest.starts_with('y');
  const bool isRow = takePart(rest, "row r x");
  if (!isRow && !takePart(rest, "column col c y")) return {};
  if (!end) end = takeEnd();
  if (!end) return {};
  text = rest;
  return *end + (isRow ? 0 : 1);
}

}  // namespace

std::optional<MoveHeader> moveHeaderOf(std::string_view line, Location location) {
  MoveHeader header;
  bool usesXY = false;
  std::string_view rest = line;
  int coordinates = 0;
  while (!rest.empty()) {
    if (takePart(rest, "movenumber move number no ply turn step index id expected result answer")) {
      header.emplace_back();
      continue;
    }
    if (!header.emplace_back(takeCoordinate(rest, usesXY))) break;
    ++coordinates;
  }
  const auto isThere = [&](int place) { return std::ranges::count(header, place) == 1; };
  const bool whole = rest.empty() && std::ranges::all_of(std::array{0, 1, 2, 3}, isThere);
  if (whole && !usesXY) return header;
  // Squares such as "c1 c2" also match the short names, so an incomplete header is an error only if
  // it has two coordinates and the word "row".
  if (!whole && (coordinates < 2 || !holdsAny(line, "row"))) return {};
  throw ParseError(location, "{}; name the columns fromRow, fromColumn, toRow and toColumn{}",
                   whole ? "x and y do not say which is the row"
                         : "this header lacks a column or has one that is not known",
                   whole ? "" : ", and add at most a move number and a result");
}

/// The cells of one row under a header, some of which are not part of the request.
void readHeadedLine(TokenStream& tokens, const MoveHeader& header, GameBuilder& builder) {
  const Location start = tokens.peek().location;
  std::array<Token, 4> cells;
  std::size_t column = 0;
  for (; !tokens.peek().endsLine(); tokens.take()) {
    const Token& token = tokens.peek();
    if (token.is(Kind::comma) || token.isEmptyCell()) continue;
    if (!token.isScalar()) throw unexpected(token, "a whole number");
    if (column < header.size() && header[column]) cells[*header[column]] = token;
    ++column;
  }
  if (column != header.size()) {
    throw ParseError(start, "this row has {}, but the header has {} columns",
                     counted(column, "value"), header.size());
  }
  for (const Token& cell : cells) builder.add(cell);
  builder.endRequest();
}

}  // namespace pounce::input
