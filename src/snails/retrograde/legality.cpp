#include "snails/retrograde/legality.hpp"

#include "snails/rules/movegen.hpp"
#include "snails/rules/unchecked.hpp"

namespace pounce::snails::retrograde {

// A piece that is pinned by its own kind can take the pinner. So it can move unless the other kind
// pins it or it is walled in, and the attacker's snail is the only enemy that can be a wall.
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
  // The attacker's snail can fill one flight, and only shields the others.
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
