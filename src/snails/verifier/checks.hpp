// Checks the property that makes a set of positions safe: after every attacking move from a covered
// position, the defender is stalemated or has a move to a covered position. So it is never mated.
#pragma once

#include <span>
#include <stdexcept>

#include "base/random.hpp"
#include "snails/verifier/stored_proof.hpp"

namespace pounce::snails::verifier {

/// The proof does not hold. The message gives a position that shows it.
struct Refuted : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Checks that the proof shows both sides not to lose from the start.
void checkStart(const StoredProof& proof);

/// Checks up to `samples` random covered positions of a row, using the game's own move generator.
/// Returns how many it checked.
std::uint64_t checkSamples(const StoredProof& proof, const StoredPhase& phase, std::size_t row,
                           std::uint64_t samples, Random& random);

/// Positions with one placement of the defender: for each of the `columns`, the cells of the
/// attacker's snail.
struct PositionSet {
  Army defender;
  std::span<const Army> columns;
  std::span<const Bitboard> snails;
};

/// Returns, by column, the positions that the attacker reaches from these by capturing the piece on
/// `victim`, or by a quiet move if `victim` is 0. It includes moves that leave the attacker's snail
/// threatened.
std::vector<Bitboard> attackingMoves(const PositionSet& positions, Bitboard victim);

/// Requires an answer to every attacking move from these positions, which must be legal.
void checkPositions(const StoredProof& proof, const PositionSet& positions);

/// Checks every covered position of a row, all cells of the attacker's snail at once. Returns the
/// number of covered positions.
std::uint64_t checkRow(const StoredProof& proof, const StoredPhase& phase, std::size_t row);

}  // namespace pounce::snails::verifier
