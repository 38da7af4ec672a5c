// The one thing that makes a set safe: after every attacking move from a covered position, the
// defender is stalemated or has a move to a covered position. So it is never mated.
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

/// That both sides are covered at the start.
void checkStart(const StoredProof& proof);

/// Checks up to so many covered positions of a row, each with the referee's own moves. Returns how
/// many it checked.
std::uint64_t checkSamples(const StoredProof& proof, const StoredPhase& phase, std::size_t row,
                           std::uint64_t samples, Random& random);

/// Positions with one placement of the defender: for each of the `columns`, the cells of the
/// attacker's snail.
struct PositionSet {
  Army defender;
  std::span<const Army> columns;
  std::span<const Bitboard> snails;
};

/// By column, the positions that the attacker can bring about from these: by taking the piece on
/// `victim`, or with no victim by a quiet move. Its snail may be left threatened.
std::vector<Bitboard> attackingMoves(const PositionSet& positions, Bitboard victim);

/// Requires an answer to every attacking move from these positions, which must be legal.
void checkPositions(const StoredProof& proof, const PositionSet& positions);

/// Checks every covered position of a row, all cells of the attacker's snail at once. Returns how
/// many there are.
std::uint64_t checkRow(const StoredProof& proof, const StoredPhase& phase, std::size_t row);

}  // namespace pounce::snails::verifier
