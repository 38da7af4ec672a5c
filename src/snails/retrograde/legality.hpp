// The rules for one word: where the attacker's snail can stand when all else is placed.
#pragma once

#include "snails/retrograde/placement.hpp"
#include "snails/rules/attacks.hpp"

namespace pounce::snails::retrograde {

/// The legal positions with the attacker to move: its snail must block every threat.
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

/// False if the defender has a move whenever it is not threatened, wherever the attacker stands.
bool canBeStalemated(const Placement& defender);

/// Of these legal positions with the defender to move, those in which it is stalemated.
Bitboard stalemates(const Placement& defender, Bitboard cats, Bitboard rabbits, Bitboard snails);

}  // namespace pounce::snails::retrograde
