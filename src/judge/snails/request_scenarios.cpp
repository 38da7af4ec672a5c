#include <algorithm>
#include <cstdlib>

#include "judge/snails/scenarios.hpp"
#include "snails/rules/movegen.hpp"
#include "snails/rules/unchecked.hpp"

namespace pounce::judge {
namespace {

using namespace snails;

int lengthOf(const Transition& transition) {
  return std::max(std::abs(transition.rows()), std::abs(transition.columns()));
}

/// Picks one of the three names, by whether the target is empty or holds a friend or an enemy.
std::string_view byTarget(const Transition& transition, std::string_view empty,
                          std::string_view friendly, std::string_view enemy) {
  const std::optional<Piece> piece = transition.before.pieceAt(transition.target());
  if (!piece) return empty;
  return piece->side == transition.before.toMove() ? friendly : enemy;
}

void addTooFar(const Transition& transition, Kind kind, Scenarios& scenarios) {
  if (lengthOf(transition) != rangeOf(kind) + 1) return;
  const Position& position = transition.before;
  const Square from = transition.from();
  const Bitboard path = kind == Kind::snail
                            ? between(from, transition.target())
                            : reachOf(kind, from, 0) & reachOf(kind, transition.target(), 0);
  const Bitboard inTheWay = (path | transition.target().bit()) & position.occupied();
  if (inTheWay == 0) scenarios.push_back({"too-far", kind});
  if (kind != Kind::snail && (inTheWay & path) != 0 &&
      (inTheWay & position.pieces(position.toMove())) == 0) {
    scenarios.push_back({"too-far-though-an-enemy-is-in-range", kind});
  }
}

void addExposure(const Transition& transition, Kind kind, Scenarios& scenarios) {
  const Position& position = transition.before;
  const Bitboard culprits = transition.ruling.culprits;
  const Bitboard threats = position.threats();
  if (moreThanOne(culprits)) return;
  const Square enemy = lowest(culprits);
  const Kind enemyKind = kindAt(position, enemy);
  const Side us = position.toMove();
  if (kind != Kind::snail) {
    if (threats == 0)
      scenarios.push_back(scenarioAlong("pinned-by", enemyKind, enemy, position.snail(us)));
    if (threats == culprits) scenarios.push_back({"threat-ignored-by", kind});
    if (moreThanOne(threats)) scenarios.push_back({"double-threat-half-answered-by", kind});
    if (threats != 0 && (threats & culprits) == 0) scenarios.push_back({"defender-is-pinned"});
    return;
  }
  const Square target = transition.target();
  if (attackersOf(position, opponent(us), target, position.occupied()) == 0) {
    scenarios.push_back({"retreat-along-the-threat-of", enemyKind});
  } else if (threats == 0) {
    scenarios.push_back(scenarioAlong("step-into-threat-of", enemyKind, enemy, target));
    const Bitboard lifted = position.occupied() ^ enemy.bit();
    if (attackersOf(position, us, position.snail(opponent(us)), lifted) != 0) {
      scenarios.push_back({"pinned-piece-still-threatens"});
    }
  }
}

void addRefusal(const Transition& transition, Scenarios& scenarios) {
  const Position& position = transition.before;
  const Refusal refusal = *transition.ruling.refusal;
  if (refusal == Refusal::stalemate) return;
  if (refusal == Refusal::emptyStart) return scenarios.push_back({"empty-start"});
  const Kind kind = kindAt(position, transition.from());
  if (refusal == Refusal::snailThreatened) return addExposure(transition, kind, scenarios);
  // Under a threat nearly everything is refused anyway, which would hide a mistake.
  if (position.threats() != 0) return;
  const bool targetEmpty = !contains(position.occupied(), transition.target());
  switch (refusal) {
    case Refusal::enemyStart:
      if (isLegal(UncheckedPosition::afterNullMove(position),
                  {transition.from(), transition.target()})) {
        scenarios.push_back({"enemy-start", kind});
      }
      return;
    case Refusal::noMovement: return scenarios.push_back({"no-movement", kind});
    case Refusal::wrongDirection:
      if (!targetEmpty || lengthOf(transition) > 2) return;
      return scenarios.push_back(
          {lengthOf(transition) == 1 ? "wrong-direction" : "crooked-line", kind});
    case Refusal::tooFar: return addTooFar(transition, kind, scenarios);
    case Refusal::blockedByFriend:
      if (contains(transition.ruling.culprits, transition.target())) {
        return scenarios.push_back({"friend-on-the-target", kind});
      }
      return scenarios.push_back({byTarget(transition, "friend-in-the-way", "two-friends-in-line",
                                           "enemy-behind-a-friend"),
                                  kind});
    default:
      if (attackersOf(position, opponent(position.toMove()), transition.target(),
                      position.occupied() ^ transition.from().bit()) == 0) {
        scenarios.push_back({"snail-cannot-capture", kindAt(position, transition.target())});
      }
  }
}

/// Enemies that would threaten the snail if rows and columns wrapped round, as negative indices do
/// in Python and a flat array does at the end of a row.
void addThreatsAcrossEdge(const Position& position, Side us, Scenarios& scenarios) {
  const Square snail = position.snail(us);
  for (const Square enemy : Squares(position.cats(opponent(us)) | position.rabbits(opponent(us)))) {
    const auto wrapped = [](int offset) { return (offset + boardSize + 3) % boardSize - 3; };
    const int rows = wrapped(enemy.row() - snail.row());
    const int columns = wrapped(enemy.column() - snail.column());
    const int rowEdge = (snail.row() + rows - enemy.row()) / boardSize;
    const int columnEdge = (snail.column() + columns - enemy.column()) / boardSize;
    const Kind kind = kindAt(position, enemy);
    if (std::abs(rowEdge) + std::abs(columnEdge) == 1 && std::abs(rows) <= 1 &&
        std::abs(columns) <= 1 && travelsAlong(kind, rows, columns)) {
      scenarios.push_back({"no-threat-across-the-edge", kind, rowEdge, columnEdge});
    }
  }
}

/// Places where the snail is safe, but only just.
void addNearThreats(const Transition& transition, Scenarios& scenarios) {
  const Position& position = transition.after;
  const Side us = transition.before.toMove();
  const Side them = opponent(us);
  const Square snail = position.snail(us);
  if (contains(snailReach(snail), position.snail(them))) scenarios.push_back({"snails-touch"});
  for (const Square enemy : Squares(reachersOf(position, them, snail, position.occupied(), 1))) {
    scenarios.push_back({"just-out-of-range-of", kindAt(position, enemy)});
  }
  for (const Square enemy : Squares(attackersOf(position, them, snail, 0))) {
    const bool ours = (between(snail, enemy) & position.pieces(us)) != 0;
    const bool bySnail = contains(between(snail, enemy), position.snail(them));
    scenarios.push_back({ours      ? "shielded-by-a-friend-from"
                         : bySnail ? "shielded-by-the-other-snail-from"
                                   : "shielded-by-an-enemy-from",
                         kindAt(position, enemy)});
  }
  addThreatsAcrossEdge(position, us, scenarios);
}

void addPlayed(const Transition& transition, Scenarios& scenarios) {
  const Position& position = transition.before;
  const Move move = *transition.ruling.move;
  const Kind kind = kindAt(position, move.from);
  const bool captures = transition.ruling.captured.has_value();
  const bool overshoots = move.to != transition.target();
  if (overshoots) {
    scenarios.push_back(
        {byTarget(transition, "overshoot", "overshoot-onto-a-friend", "overshoot-onto-an-enemy"),
         kind});
  } else if (lengthOf(transition) == rangeOf(kind)) {
    scenarios.push_back({captures ? "capture-at-full-range" : "move-at-full-range", kind});
  } else {
    scenarios.push_back({captures ? "short-capture" : "short-move", kind});
  }
  if (transition.ruling.culprits != 0) scenarios.push_back({"threat-is-no-win", kind});

  const Side us = position.toMove();
  if (kind == Kind::snail) {
    if (moreThanOne(position.threats())) scenarios.push_back({"escape-from-a-double-threat"});
    addNearThreats(transition, scenarios);
  } else if (position.threats() != 0) {
    scenarios.push_back({overshoots ? "escape-by-overshooting"
                         : captures ? "escape-by-capturing"
                                    : "escape-by-interposing",
                         kind});
  } else if (contains(LegalityMasks(position, us, position.snail(us)).pinRays, move.from)) {
    scenarios.push_back(
        {captures ? "pinned-piece-takes-the-pinner" : "pinned-piece-keeps-to-the-line", kind});
  }
}

}  // namespace

void addRequestScenarios(const Transition& transition, Scenarios& scenarios) {
  if (transition.ruling.refusal) addRefusal(transition, scenarios);
  if (transition.ruling.move) addPlayed(transition, scenarios);
}

}  // namespace pounce::judge
