#include "judge/snails/coverage.hpp"

#include "judge/snails/features.hpp"
#include "judge/snails/scenarios.hpp"
#include "snails/rules/movegen.hpp"

namespace pounce::judge {
namespace {

using namespace snails;

int codeOfPiece(const Position& position, Square cell) {
  const std::optional<Piece> piece = position.pieceAt(cell);
  return piece ? 3 * static_cast<int>(piece->side) + static_cast<int>(piece->kind) : -1;
}

/// Adds each enemy that is lined up with the mover's snail, with what keeps it from threatening.
void addLinesToSnail(const Transition& transition, FeatureKeys& keys) {
  const Position& position = transition.after;
  const Side us = transition.before.toMove();
  const Square snail = position.snail(us);
  for (const Square enemy : Squares(reachersOf(position, opponent(us), snail, 0, 1))) {
    const bool inRange = contains(attackersOf(position, opponent(us), snail, 0), enemy);
    const Bitboard shields = inRange ? between(snail, enemy) & position.occupied() : 0;
    const Square shield = shields != 0 ? lowest(shields) : snail;
    keys.push_back(hashOf(
        5, {enemy.index - snail.index, shield.index - snail.index, codeOfPiece(position, shield),
            codeOfPiece(position, enemy), shield == transition.ruling.move->to}));
    keys.push_back(hashOf(6, {codeOfPiece(position, enemy), enemy.index, inRange}));
  }
}

}  // namespace

void listRequestFeatures(const Transition& transition, FeatureKeys& keys) {
  const Features features(transition);
  const Ruling& ruling = transition.ruling;
  keys = {features.path, features.threats, features.start, features.target};
  if (ruling.move) {
    const int victim = codeOfPiece(transition.before, ruling.move->to);
    keys.push_back(hashOf(features.path, {victim}));
    keys.push_back(hashOf(features.path, {transition.from().index}));
    addLinesToSnail(transition, keys);
  } else if (ruling.refusal == Refusal::snailThreatened) {
    keys.push_back(hashOf(features.threats, {lowest(ruling.culprits).index}));
    keys.push_back(hashOf(features.threats, {transition.rows(), transition.columns()}));
  } else if (ruling.refusal != Refusal::emptyStart) {
    // Under a threat nearly any request is refused anyway, so this one would show nothing.
    if (transition.before.threats() != 0) return keys.clear();
    keys.push_back(hashOf(features.path, {codeOfPiece(transition.before, transition.target())}));
  } else {
    keys.resize(1);
  }
}

void listEndingFeatures(const Transition& transition, FeatureKeys& keys) {
  const Position& position = transition.after;
  const int side = static_cast<int>(position.toMove());
  const Square snail = position.snail(position.toMove());
  const MoveList replies = position.legalMoves();
  Scenarios scenarios;
  addEndingScenarios(transition, scenarios);
  keys.clear();
  for (const Scenario& scenario : scenarios) {
    std::uint64_t rule = 7;
    for (const char letter : scenario.rule) rule = 31 * rule + letter;
    const int kind = scenario.kind ? static_cast<int>(*scenario.kind) : -1;
    keys.push_back(hashOf(rule, {side, kind, scenario.rows, scenario.columns}));
  }
  const int escapes = static_cast<int>(replies.size());
  keys.push_back(hashOf(8, {side, snail.index, escapes}));
  for (const Square attacker : Squares(position.threats())) {
    keys.push_back(hashOf(9, {attacker.index, snail.index, escapes}));
  }
  if (replies.empty() || position.threats() == 0) return;
  const Move escape = replies[0];
  const int piece = codeOfPiece(position, escape.from);
  // The cells also count by themselves, without the piece, since a loop with wrong bounds misses a
  // cell for every piece.
  keys.insert(keys.end(),
              {hashOf(10, {escape.from.index}), hashOf(11, {escape.to.index}),
               hashOf(12, {piece, escape.from.index}), hashOf(13, {piece, escape.to.index}),
               hashOf(14, {escape.from.index, escape.to.index})});
}

}  // namespace pounce::judge
