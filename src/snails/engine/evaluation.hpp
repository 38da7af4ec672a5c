// What a position is worth without looking ahead.
#pragma once

#include "snails/engine/value.hpp"

namespace pounce::snails {

class Network;

/// Whether no sequence of moves can end in mate. That is so with no cat and with all rabbits on one
/// colour: a threatened snail then has at least two neighbouring cells of the other colour, which
/// no rabbit attacks, and the enemy snail can block only one.
bool isDeadDraw(const Position& position);

/// The value for the side to move, within `evaluationLimit`. With no network, and for set-ups that
/// a game cannot reach, it counts material and the pressure on each snail. The bonus is added, but
/// a side without the pieces to force mate never gets a value above a draw.
Value evaluate(const Position& position, const Network* network, Value bonus = 0);

}  // namespace pounce::snails
