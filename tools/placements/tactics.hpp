// Keeps a defender that leaves the safe set from giving pieces away.
#pragma once

#include <algorithm>
#include <bit>

#include "snails/rules/bitboard.hpp"

namespace pounce::snails::proof {

/// In rabbits, for the side to move.
inline int balanceOf(const Position& position) {
  const auto worth = [&](Side side) {
    return 2 * std::popcount(position.cats(side)) + std::popcount(position.rabbits(side));
  };
  return worth(position.toMove()) - worth(opponent(position.toMove()));
}

/// Whether the mover can reach a balance of `goal`, in so many plies and any captures after them.
inline bool reaches(const Position& position, int goal, int plies) {
  const bool mayStand = plies <= 0 && (plies < -2 || position.threats() == 0);
  if (mayStand && balanceOf(position) >= goal) return true;
  return std::ranges::any_of(position.legalMoves(), [&](Move move) {
    return (!mayStand || contains(position.occupied(), move.to)) &&
           !reaches(position.after(move), 1 - goal, plies - 1);
  });
}

}  // namespace pounce::snails::proof
