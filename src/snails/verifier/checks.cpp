#include "snails/verifier/checks.hpp"

#include <algorithm>
#include <optional>

#include "snails/rules/attacks.hpp"

namespace pounce::snails::verifier {
namespace {

/// The defender is Red.
Position positionOf(const Army& defender, const Army& attacker, Square snail, Side toMove) {
  return Position::fromSetup({defender.all(), attacker.all() | snail.bit(),
                              defender.cats | attacker.cats, defender.rabbits | attacker.rabbits,
                              toMove});
}

/// The side to move is the defender.
void requireAnswer(const StoredProof& proof, const Position& position) {
  const MoveList moves = position.legalMoves();
  if (moves.empty() && position.threats() == 0) return;
  if (std::ranges::any_of(moves, [&](Move move) { return proof.covers(position.after(move)); })) {
    return;
  }
  throw Refuted("the proof allows " + position.fen() +
                (moves.empty() ? ", which is mate" : ", and has no covered move from there"));
}

/// Where a piece of `army` can go, if the attacker's snail is nowhere in its way.
Bitboard targetsOf(Square from, const Army& army, const Army& enemy) {
  const Bitboard occupied = army.all() | enemy.all();
  if (contains(army.cats, from)) return catAttacks(from, occupied) & ~army.all();
  if (contains(army.rabbits, from)) return rabbitAttacks(from, occupied) & ~army.all();
  return snailReach(from) & ~occupied;
}

/// Requires an answer to each legal one of these positions, with the defender to move.
void requireAnswers(const StoredProof& proof, const Army& defender, std::span<const Army> columns,
                    const std::vector<Bitboard>& reached) {
  // The rows after the defender's moves, by start, target and what is taken: nothing, a cat or a
  // rabbit.
  std::vector<std::array<std::array<std::optional<TurnedRow>, 3>, squareIndexCount>> rows(
      std::popcount(defender.all()));
  for (std::size_t column = 0; column < columns.size(); ++column) {
    const Army& attacker = columns[column];
    Bitboard open = reached[column];
    if (open == 0) continue;
    for (const Square from : Squares(defender.cats | defender.rabbits)) {
      open &= ~targetsOf(from, defender, attacker);
    }
    auto pieceRows = rows.begin();
    for (const Square from : Squares(defender.all())) {
      for (const Square to : Squares(targetsOf(from, defender, attacker))) {
        if (open == 0) break;
        const int taken = contains(attacker.cats, to) ? 1 : contains(attacker.rabbits, to) ? 2 : 0;
        std::optional<TurnedRow>& next = (*pieceRows)[to.index][taken];
        if (!next) next = proof.rowOf(defender.after(from, to), attacker.without(to));
        // A covered position is legal, so the move does not leave the snail threatened.
        open &= ~next->covered(attacker.without(to)) | between(from, to);
      }
      ++pieceRows;
    }
    for (const Square snail : Squares(open)) {
      requireAnswer(proof, positionOf(defender, attacker, snail, Side::red));
    }
  }
}

}  // namespace

std::vector<Bitboard> attackingMoves(const PositionSet& positions, Bitboard victim) {
  const auto& [defender, columns, covered] = positions;
  const Bitboard ends = victim != 0 ? victim : ~defender.all();
  const Bitboard starts =
      victim == 0 ? wholeBoard : catReach(lowest(victim)) | rabbitReach(lowest(victim));
  std::vector<Bitboard> reached(columns.size());
  for (std::size_t column = 0; column < reached.size(); ++column) {
    const Army& attacker = columns[column];
    const Bitboard snails = covered[column];
    if (snails == 0) continue;
    for (const Square from : Squares(attacker.all() & starts)) {
      for (const Square to : Squares(targetsOf(from, attacker, defender) & ends)) {
        reached[columnOf(attacker.after(from, to))] |= snails & ~between(from, to) & ~to.bit();
      }
    }
    if (victim != 0) continue;
    const Bitboard sideways = (snails << 1 | snails >> 1) & wholeBoard;
    const Bitboard stepped = sideways | (sideways | snails) << 8 | (sideways | snails) >> 8;
    reached[column] |= stepped & wholeBoard & ~defender.all() & ~attacker.all();
  }
  return reached;
}

void checkPositions(const StoredProof& proof, const PositionSet& positions) {
  const Army& defender = positions.defender;
  requireAnswers(proof, defender, positions.columns, attackingMoves(positions, 0));
  for (const Square victim : Squares(defender.cats | defender.rabbits)) {
    requireAnswers(proof, defender.without(victim), positions.columns,
                   attackingMoves(positions, victim.bit()));
  }
}

void checkStart(const StoredProof& proof) {
  if (!proof.covers(proof.start)) throw Refuted("the start is not covered for the side that waits");
  requireAnswer(proof, proof.start);
}

std::uint64_t checkSamples(const StoredProof& proof, const StoredPhase& phase, std::size_t row,
                           std::uint64_t samples, Random& random) {
  const Bitboard* covered = phase.covered(row);
  std::uint64_t checked = 0;
  for (std::uint64_t attempt = 0; checked < samples && attempt < 100 * samples; ++attempt) {
    const std::size_t column = random.below(phase.columns().size());
    const Square snail = Square::at(random.below(boardSize), random.below(boardSize));
    if (!contains(covered[column], snail)) continue;
    const Position position =
        positionOf(phase.rows()[row], phase.columns()[column], snail, Side::blue);
    for (const Move move : position.legalMoves()) requireAnswer(proof, position.after(move));
    ++checked;
  }
  return checked;
}

std::uint64_t checkRow(const StoredProof& proof, const StoredPhase& phase, std::size_t row) {
  const std::span covered(phase.covered(row), phase.columns().size());
  checkPositions(proof, {phase.rows()[row], phase.columns(), covered});
  std::uint64_t positions = 0;
  for (const Bitboard word : covered) positions += std::popcount(word);
  return positions;
}

}  // namespace pounce::snails::verifier
