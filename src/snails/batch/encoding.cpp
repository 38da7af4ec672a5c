#include "snails/batch/encoding.hpp"

#include <algorithm>
#include <cstring>

namespace pounce::snails::batch {
namespace {

constexpr int cellsOnBoard = boardSize * boardSize;
static_assert(actionTables[0].moves.back() == Move{Square::at(6, 6), Square::at(6, 5)});

/// Templates for the planes that hold no pieces, one for each value of the repeated plane. A
/// template is two boards long, with the quiet plane set in the first board and clear in the
/// second. Copying one board's length from the right offset therefore sets any number of leading
/// cells.
constexpr auto backgrounds = [] {
  std::array<std::array<std::int8_t, 2 * observationSize>, 2> strips{};
  for (int cell = 0; cell < 2 * cellsOnBoard; ++cell) {
    for (auto& strip : strips) strip[cell * planeCount + quietPlane] = cell < cellsOnBoard ? 1 : 0;
    strips[1][cell * planeCount + repeatedPlane] = 1;
  }
  return strips;
}();

}  // namespace

void writeObservation(const Position& position, Side viewer, bool repeated, Observation out) {
  const int quietCells = std::min(position.pliesSinceCapture(), Game::quietPlyLimit) *
                         cellsOnBoard / Game::quietPlyLimit;
  std::memcpy(out.data(), &backgrounds[repeated][(cellsOnBoard - quietCells) * planeCount],
              observationSize);
  const Bitboard others = position.pieces(opponent(viewer));
  const Bitboard snails = position.occupied() & ~(position.cats() | position.rabbits());
  for (const Square square : Squares(position.occupied())) {
    const int plane = 3 * contains(others, square) + contains(position.rabbits(), square) +
                      2 * contains(snails, square);
    const int row = viewer == Side::red ? square.row() : boardSize - 1 - square.row();
    out[(row * boardSize + square.column()) * planeCount + plane] = 1;
  }
}

void writeActionMask(const Position& position, ActionMask out) {
  std::memset(out.data(), 0, out.size_bytes());
  for (const Move move : position.legalMoves()) out[actionOf(position.toMove(), move)] = true;
}

}  // namespace pounce::snails::batch
