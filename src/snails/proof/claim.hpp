// What a safe set says about positions. A safe set is a set of positions, with the attacker to
// move, in which the defender is known not to lose.
#pragma once

#include <functional>
#include <vector>

#include "pounce/proof.hpp"
#include "snails/proof/terms.hpp"

namespace pounce::snails::proof {

/// Whether a position is in the safe set, so that the side that is not to move does not lose.
using Covers = std::function<bool(const Position&)>;

/// The moves after which the mover is in the safe set.
std::vector<Move> safeMoves(const Position& position, const Covers& covers);
/// Whether the mover has a move into the safe set, or is stalemated.
bool holds(const Position& position, const Covers& covers);

/// What the safe set proves about the start. The result's `checksum` and `bytes` are left at 0.
ProofResult claimOf(const Position& start, const Covers& covers);

/// The phases in which either side may come to defend, each after those that it needs. Throws
/// `InputError` if no game can reach the start's pieces.
std::vector<Material> phasesOf(const Position& start);

}  // namespace pounce::snails::proof
