#include "snails/retrograde/placement.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/random.hpp"
#include "base/text.hpp"
#include "pounce/errors.hpp"
#include "snails/retrograde/combinations.hpp"
#include "snails/rules/attacks.hpp"

namespace pounce::snails::retrograde {

Placement Placement::parse(std::string_view text) {
  Bitboard snails = 0;
  Placement placement;
  for (const std::string_view word : splitWords(text)) {
    if (word.size() != 3 || word.find_first_of("SCR") != 0 ||
        !onBoard(word[2] - '1', word[1] - 'a')) {
      throw InputError(quote(word) + " is not S, C or R and a cell, as in Sc1");
    }
    const Square cell = Square::at(word[2] - '1', word[1] - 'a');
    if (contains(snails | placement.cats | placement.rabbits, cell)) {
      throw InputError("two pieces stand on " + toString(cell));
    }
    (word[0] == 'S' ? snails : word[0] == 'C' ? placement.cats : placement.rabbits) |= cell.bit();
  }
  const PieceCounts army = placement.army();
  if (std::popcount(snails) != 1 || std::max(army.cats, army.rabbits) > PieceCounts::mostOfAKind) {
    throw InputError("a placement has one snail, and at most two cats and two rabbits");
  }
  if (const Bitboard stray = placement.rabbits & ~rabbitCells; stray != 0) {
    throw InputError("no game can bring a rabbit to " + toString(lowest(stray)));
  }
  placement.snail = lowest(snails);
  return placement;
}

std::string Placement::text() const {
  std::string words = 'S' + toString(snail);
  for (const Square cell : Squares(rabbits)) words += " R" + toString(cell);
  for (const Square cell : Squares(cats)) words += " C" + toString(cell);
  return words;
}

std::size_t PlacementHash::operator()(const Placement& placement) const noexcept {
  return mixBits(mixBits(placement.rabbits << 6 | placement.snail.index) + placement.cats);
}

Canonical canonical(const Placement& placement) {
  Canonical least{placement, {}};
  for (Symmetry symmetry{1}; symmetry.steps < Symmetry::count; ++symmetry.steps) {
    if (symmetry(placement.snail).index > least.placement.snail.index) continue;
    const Placement image = placement.under(symmetry);
    if (image < least.placement) least = {image, symmetry};
  }
  return least;
}

Position Oriented::position() const {
  return Position::fromSetup({defender.occupied(), attacker.occupied(),
                              defender.cats | attacker.cats, defender.rabbits | attacker.rabbits,
                              Side::blue});
}

Oriented Oriented::of(const Position& position) {
  const Side mover = position.toMove();
  const auto [defender, symmetry] = canonical(Placement::of(position, opponent(mover)));
  return {defender, Placement::of(position, mover).under(symmetry)};
}

MoveList movesOf(const Placement& placement) {
  MoveList moves;
  const Bitboard own = placement.occupied();
  const auto add = [&](Square from, Bitboard targets) {
    for (const Square to : Squares(targets & ~own)) moves.push({from, to});
  };
  for (const Square cat : Squares(placement.cats)) add(cat, catAttacks(cat, own));
  for (const Square rabbit : Squares(placement.rabbits)) add(rabbit, rabbitAttacks(rabbit, own));
  add(placement.snail, snailReach(placement.snail));
  return moves;
}

std::vector<Placement> everyPlacement(PieceCounts army) {
  std::vector<Placement> placements;
  for (const Square snail : Squares(wholeBoard)) {
    if (canonical({snail}).placement.snail != snail) continue;
    for (const Bitboard rabbits : Combinations::of(Kind::rabbit, army.rabbits).cells) {
      if (canonical({snail, rabbits}).placement.rabbits != rabbits) continue;
      for (const Bitboard cats : Combinations::of(Kind::cat, army.cats).cells) {
        const Placement placement{snail, rabbits, cats};
        if (std::popcount(placement.occupied()) == army.size() + 1 &&
            canonical(placement).placement == placement) {
          placements.push_back(placement);
        }
      }
    }
  }
  return placements;
}

}  // namespace pounce::snails::retrograde
