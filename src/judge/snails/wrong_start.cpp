// Diagnoses a solution that knows the rules but sets up the board wrongly. There are too many such
// boards for the catalogue, so the likely ones are generated here.
#include <fmt/format.h>

#include <algorithm>

#include "judge/snails/mistakes.hpp"
#include "pounce/notation.hpp"

namespace pounce::judge {
namespace {

using snails::boardSize;
using snails::Kind;
using snails::Piece;
using snails::Side;

constexpr std::array startSides{Side::red, Side::blue};
constexpr std::array startKinds{Kind::cat, Kind::rabbit, Kind::snail};

/// Moves the pieces of this side and kind to `places`. Returns nothing if one of those is taken.
std::optional<Cells> withPieceOn(Cells cells, Piece piece, const std::vector<int>& places) {
  std::ranges::replace(cells, std::optional(piece), std::optional<Piece>());
  for (const int place : places) {
    if (cells[place]) return {};
    cells[place] = piece;
  }
  return cells;
}

std::vector<int> placesOf(const Cells& cells, Piece piece) {
  std::vector<int> places;
  for (int cell = 0; cell < cellCount; ++cell) {
    if (cells[cell] == piece) places.push_back(cell);
  }
  return places;
}

/// Where the pieces of one side and kind may have been put: one of them anywhere or nowhere, or
/// both in any row.
std::vector<std::vector<int>> likelyPlaces(const std::vector<int>& right) {
  std::vector<std::vector<int>> all;
  for (int cell = 0; cell < cellCount; ++cell) {
    if (right.size() == 1) {
      all.push_back({cell});
      continue;
    }
    for (const int kept : right) all.push_back({kept, cell});
    for (int other = cell + 1; other % boardSize != 0; ++other) all.push_back({cell, other});
  }
  if (right.size() > 1) all.insert(all.end(), {{right[0]}, {right[1]}, {}});
  return all;
}

template <class Change>
Cells startWith(Change change) {
  Cells cells = startCells();
  for (std::optional<Piece>& piece : cells) {
    if (piece) piece = change(*piece);
  }
  return cells;
}

std::vector<Cells> likelyStarts() {
  std::vector<Cells> starts{
      startWith([](Piece piece) {
        return Piece{opponent(piece.side), piece.kind};
      }),
      startWith([](Piece piece) {
        const Kind other = piece.kind == Kind::cat ? Kind::rabbit : Kind::cat;
        return Piece{piece.side, piece.kind == Kind::snail ? Kind::snail : other};
      })};
  const Cells right = startCells();
  for (const Side side : startSides) {
    for (const Kind kind : startKinds) {
      for (std::vector<int>& places : likelyPlaces(placesOf(right, {side, kind}))) {
        const std::optional<Cells> oneSide = withPieceOn(right, {side, kind}, places);
        if (!oneSide || *oneSide == right) continue;
        starts.push_back(*oneSide);
        if (side == Side::blue) continue;
        for (int& place : places) {
          place = (boardSize - 1 - place / boardSize) * boardSize + place % boardSize;
        }
        if (const auto both = withPieceOn(*oneSide, {Side::blue, kind}, places)) {
          starts.push_back(*both);
        }
      }
    }
  }
  return starts;
}

}  // namespace

std::optional<std::string> diagnoseWrongStart(const std::function<bool(const Cells&)>& fits) {
  for (const Cells& start : likelyStarts()) {
    if (!fits(start)) continue;
    // Only the right places are given, since several wrong ones may give the same answers.
    std::string text = "your starting position is wrong.";
    for (const Side side : startSides) {
      for (const Kind kind : startKinds) {
        const std::vector<int> right = placesOf(startCells(), {side, kind});
        if (placesOf(start, {side, kind}) == right) continue;
        text += fmt::format(
            " {}'s {}{} in row {}, column{}.", snails::nameOf(side), snails::nameOf(kind),
            right.size() == 1 ? " starts" : "s start", right[0] / boardSize,
            right.size() == 1
                ? fmt::format(" {}", right[0] % boardSize)
                : fmt::format("s {} and {}", right[0] % boardSize, right[1] % boardSize));
      }
    }
    return text;
  }
  return {};
}

}  // namespace pounce::judge
