#include "trainer/partner.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "snails/engine/tactics.hpp"

namespace pounce::snails {
namespace {

constexpr Value smallAdvantage = rabbitValue / 2;

Value countedWorth(const Position& position, Side side) {
  const Bitboard occupied = position.occupied();
  Value worth = -6 * stepsBetween(position.snail(side), Square::at(3, 3));
  for (const Square cat : Squares(position.cats(side))) {
    worth += 420 + 6 * std::popcount(catAttacks(cat, occupied));
  }
  for (const Square rabbit : Squares(position.rabbits(side))) {
    worth += 190 + 6 * std::popcount(rabbitAttacks(rabbit, occupied));
  }
  const Side them = opponent(side);
  const Bitboard loose =
      (position.cats(them) | position.rabbits(them)) & ~features::Reach(position, them).all();
  return worth + 25 * std::popcount(features::Reach(position, side).all() & loose);
}

}  // namespace

Value PartnerEvaluator::evaluate(const Position& position, Contempt /*contempt*/,
                                 Value /*correction*/) const {
  const Side us = position.toMove();
  Value value = countedWorth(position, us) - countedWorth(position, opponent(us));
  const Value lead = std::min(std::abs(value) - smallAdvantage, smallAdvantage);
  if (lead > 0) {
    const Value unseen = worth_.evaluate(features::inputsOf(position)) - value;
    value += unseen * temper_.insightPercent * lead / (100 * smallAdvantage);
  }
  value -= std::clamp(value, -smallAdvantage, smallAdvantage) * (100 - temper_.carePercent) / 100;
  return faded(value, position);
}

}  // namespace pounce::snails
