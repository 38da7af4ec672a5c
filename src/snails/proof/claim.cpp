#include "snails/proof/claim.hpp"

#include <algorithm>

#include "pounce/errors.hpp"

namespace pounce::snails::proof {

std::vector<Move> safeMoves(const Position& position, const Covers& covers) {
  std::vector<Move> moves;
  for (const Move move : position.legalMoves()) {
    if (covers(position.after(move))) moves.push_back(move);
  }
  return moves;
}

bool holds(const Position& position, const Covers& covers) {
  const MoveList moves = position.legalMoves();
  if (moves.empty()) return position.threats() == 0;
  return std::ranges::any_of(moves, [&](Move move) { return covers(position.after(move)); });
}

ProofResult claimOf(const Position& start, const Covers& covers) {
  ProofResult claim{holds(start, covers), covers(start), proof::safeMoves(start, covers)};
  for (const Move move : start.legalMoves()) {
    if (!holds(start.after(move), covers)) claim.unanswered.push_back(move);
  }
  return claim;
}

std::vector<Material> phasesOf(const Position& start) {
  const std::optional<Material> material = Material::of(start);
  if (!material) throw InputError(whyUnreachable(start));
  std::vector<Material> phases = material->withSubEndgames();
  for (const Material phase : material->swapped().withSubEndgames()) {
    if (std::ranges::count(phases, phase) == 0) phases.push_back(phase);
  }
  std::ranges::sort(phases, {},
                    [](Material phase) { return std::pair(phase.pieces(), phase.id()); });
  return phases;
}

}  // namespace pounce::snails::proof
