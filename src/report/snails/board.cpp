#include "report/snails/board.hpp"

#include <fmt/format.h>

#include "pounce/notation.hpp"
#include "snails/rules/bitboard.hpp"

namespace pounce::report {
namespace {

std::string drawSquare(const snails::Position& position, snails::Square square,
                       const BoardStyle& style) {
  const std::optional<snails::Piece> piece = position.pieceAt(square);
  std::string text(1, piece ? letterOf(*piece) : '.');
  if (piece && style.colour) {
    text = fmt::format("\x1b[1;{}m{}\x1b[0m", piece->side == snails::Side::red ? 31 : 94, text);
  }
  return contains(style.marked, square) ? '[' + text + ']' : ' ' + text + ' ';
}

}  // namespace

std::string drawBoard(const snails::Position& position, const BoardStyle& style) {
  constexpr int last = snails::boardSize - 1;
  std::string text = style.flipped ? "     g  f  e  d  c  b  a\n" : "     a  b  c  d  e  f  g\n";
  for (int line = 0; line <= last; ++line) {
    const int row = style.flipped ? line : last - line;
    text += fmt::format("  {} ", row + 1);
    for (int place = 0; place <= last; ++place) {
      const int column = style.flipped ? last - place : place;
      text += drawSquare(position, snails::Square::at(row, column), style);
    }
    text += fmt::format(" row {}\n", row);
  }
  return text + (style.flipped ? "     6  5  4  3  2  1  0  column\n"
                               : "     0  1  2  3  4  5  6  column\n");
}

}  // namespace pounce::report
