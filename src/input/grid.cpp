// The cells of a row must be either all adjacent or all separated. A mixture is refused, because
// its spaces or empty cells could stand for floor.
#include "input/grid.hpp"

#include <algorithm>

#include "base/encoding.hpp"
#include "input/keys.hpp"
#include "input/words.hpp"

namespace pounce::input {
namespace {

constexpr std::string_view rowExample = R"(a row of the grid, such as "M.C...F")";

bool isOneCharacter(std::string_view text) {
  return !text.empty() && firstCharacter(text).length == text.size();
}

ParseError gapInRow(Location location) {
  return {location,
          "a gap inside a row may stand for floor; write floor as a dot, and put each row on its "
          "own line or in its own quotes"};
}

/// Builds one row from pieces that are separated by spacing or commas.
class RowBuilder {
 public:
  explicit RowBuilder(GridBuilder& grid) : grid_(grid) {}

  void add(const Token& token, std::string_view cells, std::size_t offset) {
    const bool first = grid_.cellsInRow() == 0;
    grid_.addCells(token, cells, offset);
    const Location location = token.locationOf(offset);
    if (!first && (!spaced_ || !isOneCharacter(cells))) throw gapInRow(location);
    if (!first && location.line == last_.line)
      grid_.addGap(location.column - last_.column, location);
    spaced_ = isOneCharacter(cells);
    last_ = location;
  }

  void add(const Token& token) {
    if (token.text.empty()) throw unexpected(token, "a cell; write floor as a dot");
    if (token.tabsBefore > 1 && grid_.cellsInRow() > 0) throw gapInRow(token.location);
    add(token, token.text, 0);
  }

 private:
  GridBuilder& grid_;
  bool spaced_ = false;
  Location last_;
};

/// A row as a list of its cells: ["M", ".", "C"].
void readCellList(TokenStream& tokens, GridBuilder& grid) {
  const Location start = tokens.peek().location;
  RowBuilder row(grid);
  for (tokens.enter(); tokens.nextItem("a cell"); row.add(tokens.take())) {
    if (!tokens.peek().isScalar()) throw unexpected(tokens.peek(), "a cell");
  }
  if (grid.cellsInRow() == 0) throw ParseError(start, "this row has no cells");
}

}  // namespace

void readGridString(const Token& token, GridBuilder& grid) {
  const std::string_view text = token.text;
  const auto isGap = [](char byte) { return byte == ' ' || byte == '\t' || byte == '\n'; };
  const int rowsBefore = grid.rows();
  RowBuilder row(grid);
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::find_if(text.begin() + start, text.end(), isGap) - text.begin();
    if (end > start) row.add(token, text.substr(start, end - start), start);
    if (end < text.size() && text[end] == '\n') grid.endRow();
    start = end + 1;
  }
  grid.endRow();
  if (grid.rows() == rowsBefore) throw unexpected(token, rowExample);
}

void readGridList(TokenStream& tokens, GridBuilder& grid) {
  const Location start = tokens.peek().location;
  for (tokens.enter(); tokens.nextItem(rowExample); grid.endRow()) {
    switch (tokens.peek().kind) {
      case Kind::string: readGridString(tokens.take(), grid); break;
      case Kind::open: readCellList(tokens, grid); break;
      case Kind::word:
        for (RowBuilder row(grid); tokens.peek().is(Kind::word);) row.add(tokens.take());
        break;
      default: throw unexpected(tokens.peek(), rowExample);
    }
  }
  if (grid.rows() == 0) throw ParseError(start, R"(the grid has no rows; write it as ["M.C...F"])");
}

void readDrawingLine(TokenStream& tokens, GridBuilder& grid) {
  RowBuilder row(grid);
  int commas = 0;
  for (bool first = true;; first = false) {
    const Token& token = tokens.peek();
    commas += token.is(Kind::comma) ? 1 : 0;
    if (tokens.takeIf(Kind::comma)) continue;
    if (first && !token.isScalar()) throw unexpected(token, rowExample);
    // Jumps, names and an expected answer may follow the cells on a line.
    const std::string& word = token.text;
    const bool isCell = first || isCells(word);
    if (!isCell && (!token.isScalar() || looksNumeric(word) || keyNamed(word) || isSeparator(word)))
      break;
    tokens.take();
    if (token.isEmptyCell()) continue;
    if (commas > 1 && grid.cellsInRow() > 0) throw gapInRow(token.location);
    const bool quotedRow = token.is(Kind::string) && !isOneCharacter(word);
    if (quotedRow || (commas > 0 && !isOneCharacter(word))) grid.endRow();
    quotedRow ? readGridString(token, grid) : row.add(token);
    commas = 0;
  }
  grid.endRow();
}

}  // namespace pounce::input
