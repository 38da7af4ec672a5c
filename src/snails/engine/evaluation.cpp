#include "snails/engine/evaluation.hpp"

#include <algorithm>
#include <bit>

#include "base/embedded.hpp"
#include "snails/engine/tactics.hpp"
#include "snails/rules/movegen.hpp"

namespace pounce {
std::span<const EmbeddedFile> engineWeights();
}

namespace pounce::snails {
namespace {

using features::oddCells;

/// One side's material, and how closely it hems in the other snail.
Value plainWorth(const Position& position, Side side) {
  const Square prey = position.snail(opponent(side));
  const Bitboard attacked = attackedBy(position, side, position.occupied());
  Value worth = catValue * std::popcount(position.cats(side)) +
                rabbitValue * std::popcount(position.rabbits(side)) + 3 * std::popcount(attacked) +
                12 * stepsBetween(prey, Square::at(3, 3)) -
                10 * std::popcount(snailReach(prey) & ~attacked & ~position.occupied());
  for (const Square piece : Squares(position.pieces(side))) worth -= 3 * stepsBetween(piece, prey);
  return worth;
}

/// A lone cat cannot force mate, and nor can rabbits of one colour.
bool canForceMate(const Position& position, Side side) {
  const Bitboard rabbits = position.rabbits(side);
  return isArmed(position, side) || ((rabbits & oddCells) != 0 && (rabbits & ~oddCells) != 0);
}

}  // namespace

bool isDeadDraw(const Position& position) {
  const Bitboard rabbits = position.rabbits();
  return position.cats() == 0 && ((rabbits & oddCells) == 0 || (rabbits & ~oddCells) == 0);
}

Value faded(Value value, const Position& position) {
  return value * (256 - std::min(position.pliesSinceCapture(), Game::quietPlyLimit)) / 256;
}

std::string_view builtInWorthWeights() { return engineWeights()[0].bytes; }

const NetworkEvaluator& NetworkEvaluator::builtIn() {
  static const NetworkEvaluator evaluator(
      Network(builtInWorthWeights(), Network::worthShape),
      Network(engineWeights()[1].bytes, Network::contemptShape));
  return evaluator;
}

Value NetworkEvaluator::evaluate(const Position& position, Contempt contempt,
                                 Value correction) const {
  const Side us = position.toMove();
  const Value most = canForceMate(position, us) ? estimateLimit : drawValue;
  const Value least = canForceMate(position, opponent(us)) ? -estimateLimit : drawValue;
  if (least == most) return drawValue;
  return std::clamp(faded(unfaded(position, contempt) + correction, position), least, most);
}

Value NetworkEvaluator::unfaded(const Position& position, Contempt contempt) const {
  const Side us = position.toMove();
  if (!worth_ || !features::covers(position)) {
    return plainWorth(position, us) - plainWorth(position, opponent(us));
  }
  features::Inputs inputs = features::inputsOf(position);
  const Value worth = worth_->evaluate(inputs);
  if (!contempt_ || contempt.amount == 0) return worth;
  if (us != contempt.side) inputs.turnToWaitingSide();
  const Value bonus = contempt_->evaluate(inputs) * contempt.amount / Contempt::fitted;
  return us == contempt.side ? worth + bonus : worth - bonus;
}

}  // namespace pounce::snails
