// The rules, applied to a whole word. All pieces but the attacker's snail are given, and a result
// is a set of cells for that snail.
#pragma once

#include "snails/retrograde/placement.hpp"
#include "snails/rules/attacks.hpp"

namespace pounce::snails::retrograde {

/// Returns the legal positions with the attacker to move. The defender may not be left threatened,
/// so the attacker's snail must stand in the way of every threat.
inline Bitboard legalForAttacker(const Placement& defender, Bitboard cats, Bitboard rabbits) {
  const Bitboard own = defender.occupied();
  if ((own & (cats | rabbits)) != 0 || (cats & rabbits) != 0) return 0;
  const Bitboard occupied = own | cats | rabbits;
  Bitboard cells = wholeBoard & ~occupied;
  const Square snail = defender.snail;
  for (const Square piece : Squares((catReach(snail) & cats) | (rabbitReach(snail) & rabbits))) {
    const Bitboard gap = between(snail, piece);
    if ((gap & occupied) == 0) cells &= gap;
  }
  return cells;
}

/// Returns false only if no placement of the attacker can stalemate this defender.
bool canBeStalemated(const Placement& defender);

/// `snails` are legal positions with the defender to move. Returns those that are stalemates.
Bitboard stalemates(const Placement& defender, Bitboard cats, Bitboard rabbits, Bitboard snails);

}  // namespace pounce::snails::retrograde
