// Any change here would change which puzzle a seed gives, and that must stay fixed.
#include <algorithm>

#include "base/random.hpp"
#include "base/resources.hpp"
#include "snails/puzzles/puzzle.hpp"
#include "snails/retrograde/material.hpp"
#include "snails/rules/bitboard.hpp"

namespace pounce::snails::puzzles {
namespace {

/// The endings of five pieces in which the side with less can still hold, and so the side with
/// more can go wrong. Red has more.
constexpr std::array<Material, 2> puzzleEndings{
    {{.red = {.cats = 1, .rabbits = 1}, .blue = {.cats = 1}},
     {.red = {.cats = 2}, .blue = {.cats = 1}}}};

constexpr std::size_t fewestChoices = 6;

void placeAtRandom(Setup& setup, Piece piece, Random& random) {
  const Bitboard allowed = piece.kind == Kind::rabbit ? rabbitCells : wholeBoard;
  const Bitboard free = allowed & ~(setup.red | setup.blue);
  setup.place(piece, nthLowest(free, random.below(std::popcount(free))));
}

/// Places the material's cats and rabbits at random, but not the snails.
Setup randomArmies(Material material, Random& random) {
  Setup setup;
  for (const Side side : {Side::red, Side::blue}) {
    const PieceCounts counts = material.pieceCounts(side);
    for (int piece = 0; piece < counts.size(); ++piece) {
      placeAtRandom(setup, {side, piece < counts.cats ? Kind::cat : Kind::rabbit}, random);
    }
  }
  return setup;
}

/// Taking a loose piece or stepping out of a threat is no puzzle, though it is often the only good
/// move.
bool isWorthAsking(const Position& position) {
  const MoveList moves = position.legalMoves();
  return position.threats() == 0 && moves.size() >= fewestChoices &&
         std::none_of(moves.begin(), moves.end(),
                      [&](Move move) { return contains(position.occupied(), move.to); });
}

}  // namespace

Puzzle drawPuzzle(const Tables& tables, const Grade& grade, std::uint64_t seed,
                  const Budget& budget) {
  Random random(seed, grade.leastDepth);
  const Result goal = random.below(3) == 0 ? Result::draw : Result::win;
  const Material material = random.pick(puzzleEndings);
  const bool swapped = random.below(2) == 0;
  // Positions that differ only in their snails are stored together, so each placement of the cats
  // and rabbits is tried with many placements of the snails.
  constexpr int triesForArmies = 64;
  while (true) {
    checkpoint(budget, {"Looking for a puzzle"});
    const Setup armies = randomArmies(material, random);
    for (int tries = 0; tries < triesForArmies; ++tries) {
      Setup setup = armies;
      setup.toMove = goal == Result::win ? Side::red : Side::blue;
      placeAtRandom(setup, {Side::red, Kind::snail}, random);
      placeAtRandom(setup, {Side::blue, Kind::snail}, random);
      const std::optional<Position> position = Position::tryFromSetup(setup);
      if (!position || !isWorthAsking(*position)) continue;
      const std::optional<Puzzle> puzzle =
          puzzleAt(tables, swapped ? withColoursSwapped(*position) : *position, budget);
      if (puzzle && puzzle->goal == goal && puzzle->grade().name == grade.name) return *puzzle;
    }
  }
}

}  // namespace pounce::snails::puzzles
