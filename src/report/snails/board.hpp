#pragma once

#include <string>

#include "pounce/snails.hpp"

namespace pounce::report {

struct BoardStyle {
  snails::Bitboard marked = 0;  ///< Cells to put in brackets.
  bool colour = false;
  bool flipped = false;  ///< With Blue at the bottom.
};

/// The board as lines of text, labelled both with squares and with rows and columns.
std::string drawBoard(const snails::Position& position, const BoardStyle& style = {});

}  // namespace pounce::report
