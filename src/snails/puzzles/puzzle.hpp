// Endings in which just one move wins, or just one saves the game.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "pounce/budget.hpp"
#include "pounce/tables.hpp"

namespace pounce::snails::puzzles {

struct Grade {
  std::string_view name;
  int leastDepth;  ///< The grade covers the depths from this up to the next grade's.
};

inline constexpr std::array<Grade, 4> grades{
    {{"easy", 1}, {"medium", 4}, {"hard", 7}, {"expert", 13}}};

/// Throws `InputError`.
const Grade& gradeNamed(std::string_view name);

struct Puzzle {
  Position position;
  Result goal;  ///< A win or a draw. Only the solution keeps it.
  Move solution;
  /// The length, in the winner's moves, of the mate that the solution leads to. For a draw, it is
  /// that of the slowest mate that another move allows.
  int depth;

  const Grade& grade() const;
};

// These build the tables that they need, and throw as `Tables::lookUp` does.

/// Nothing if the position is lost, offers no choice, has several good moves or has no table.
std::optional<Puzzle> puzzleAt(const Tables& tables, const Position& position,
                               const Budget& budget = {});

/// People keep seeds, so a seed's puzzle must never change. It depends on the values of positions,
/// and not on how tables store them or on the order in which moves are generated.
Puzzle drawPuzzle(const Tables& tables, const Grade& grade, std::uint64_t seed,
                  const Budget& budget = {});

/// A best move, and of those the one that leaves the opponent the fewest good answers. Nothing if
/// there is no move or no table.
std::optional<Move> perfectReply(const Tables& tables, const Position& position,
                                 const Budget& budget = {});

}  // namespace pounce::snails::puzzles
