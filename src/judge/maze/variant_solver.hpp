// Solves a small grid under a variant, for every start of the two animals at once. It shares no
// code with the real solver. A puzzle must be within the problem's bounds, under either preset.
#pragma once

#include <optional>
#include <vector>

#include "judge/maze/variant_moves.hpp"

namespace pounce::judge {

/// A set of starts: for each cell of the mouse, a set of cells of the cat. The bits for impossible
/// starts, with two things on one cell or an animal off the floor, are meaningless. Under a variant
/// that `mindsStartCells`, only the bit of the puzzle's own start is valid.
using Starts = SetByCell;

inline bool holdsStartOf(const Starts& starts, const maze::Puzzle& puzzle) {
  return (starts[indexOf(puzzle.mouse)] & setOf(indexOf(puzzle.cat))) != 0;
}

/// Entry n holds the starts from which `winner` wins in n + 1 rounds of two turns, or fewer.
/// There is at least one, and the last holds all of its wins.
std::vector<Starts> winsByRound(const maze::Puzzle& puzzle, maze::Animal winner,
                                const MazeVariant& variant = {});

/// The starts for which the variant answers `true`.
Starts startsAnsweredTrue(const maze::Puzzle& puzzle, const MazeVariant& variant = {});
/// The same, with the animals' moves given by the caller.
Starts startsAnsweredTrue(const maze::Puzzle& puzzle, const MazeVariant& variant,
                          const VariantMoves& moves);

inline bool answerBy(const MazeVariant& variant, const maze::Puzzle& puzzle) {
  return holdsStartOf(startsAnsweredTrue(puzzle, variant), puzzle);
}

/// The turns in which a mouse that moves first wins, if it does.
std::optional<int> turnsToWin(const maze::Puzzle& puzzle, const MazeVariant& variant = {});

/// The game as a mere race to the food, which distances settle.
inline constexpr MazeVariant raceVariant{.catCaptures = false};

}  // namespace pounce::judge
