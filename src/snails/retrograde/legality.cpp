#include "snails/retrograde/legality.hpp"

#include "snails/rules/movegen.hpp"
#include "snails/rules/unchecked.hpp"

namespace pounce::snails::retrograde {

// A pinned piece can take a pinner of its own kind. So a piece has a move unless the other kind
// pins it or all its neighbouring cells are blocked. It could take an enemy cat or rabbit there, so
// the only enemy that can block it is the snail, and two free cells guarantee a move.
bool canBeStalemated(const Placement& defender) {
  const Bitboard free = ~defender.occupied();
  const Bitboard catsPinnable = rabbitReach(defender.snail) & snailReach(defender.snail);
  for (const Square cat : Squares(defender.cats & ~(catsPinnable & rabbitCells))) {
    if (moreThanOne(catAttacks(cat, wholeBoard) & free)) return false;
  }
  for (const Square rabbit : Squares(defender.rabbits & ~catReach(defender.snail))) {
    if (moreThanOne(rabbitAttacks(rabbit, wholeBoard) & free)) return false;
  }
  return true;
}

Bitboard stalemates(const Placement& defender, Bitboard cats, Bitboard rabbits, Bitboard snails) {
  const Bitboard occupied = defender.occupied() | cats | rabbits;
  const Bitboard withoutSnail = occupied ^ defender.snail.bit();
  Bitboard flights = snailReach(defender.snail) & ~occupied;
  for (const Square cat : Squares(cats)) flights &= ~catAttacks(cat, withoutSnail);
  for (const Square rabbit : Squares(rabbits)) flights &= ~rabbitAttacks(rabbit, withoutSnail);
  // A flight is a cell to which the defender's snail could step. The attacker's snail attacks
  // nothing, so it can take away only the flight that it stands on.
  if (moreThanOne(flights)) return 0;
  if (flights != 0) snails &= flights;

  Bitboard found = 0;
  for (const Square snail : Squares(snails & legalForAttacker(defender, cats, rabbits))) {
    const Setup setup{defender.occupied(), cats | rabbits | snail.bit(), defender.cats | cats,
                      defender.rabbits | rabbits};
    if (!hasMove(UncheckedPosition::from(setup))) found |= snail.bit();
  }
  return found;
}

}  // namespace pounce::snails::retrograde
