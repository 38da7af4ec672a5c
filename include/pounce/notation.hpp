// The names of Snails' sides and pieces, and moves as people type them.
#pragma once

#include <optional>
#include <string_view>

#include "pounce/snails.hpp"

namespace pounce::snails {

std::string_view nameOf(Side side);  ///< "Red"
std::string_view nameOf(Kind kind);  ///< "cat"
char letterOf(Piece piece);          ///< As in FEN.

/// Reads "a1a4", "A1-A4" or "a1xa4". The squares may be off the board.
std::optional<Request> parseSquares(std::string_view text);

/// The legal move that `parseSquares` reads from the text, if there is one.
std::optional<Move> parseLegalMove(const Position& position, std::string_view text);

}  // namespace pounce::snails
