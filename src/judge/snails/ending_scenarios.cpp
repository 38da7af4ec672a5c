// A mistake in a solution's search for an escape shows in only two kinds of position. At a mate, it
// may imagine an escape. Where there is exactly one escape, it may overlook that and report mate.
#include "judge/snails/scenarios.hpp"
#include "snails/rules/movegen.hpp"

namespace pounce::judge {
namespace {

using namespace snails;

/// Adds a scenario for each edge that the cell lies on.
void addEdges(std::string_view rule, Square cell, Scenarios& scenarios) {
  constexpr int last = boardSize - 1;
  if (cell.row() % last == 0) scenarios.push_back({rule, {}, cell.row() == 0 ? -1 : 1, 0});
  if (cell.column() % last == 0) scenarios.push_back({rule, {}, 0, cell.column() == 0 ? -1 : 1});
}

void addOnlyEscape(const Position& position, Move move, Scenarios& scenarios) {
  const Kind kind = kindAt(position, move.from);
  const Side them = opponent(position.toMove());
  if (kind != Kind::snail) {
    const bool captures = contains(position.occupied(), move.to);
    scenarios.push_back(
        scenarioAlong(captures ? "only-escape-is-to-capture" : "only-escape-is-to-interpose", kind,
                      move.from, move.to));
    addEdges("only-escape-is-a-defence-on-the-edge", move.to, scenarios);
    return addEdges("only-escape-is-a-defence-from-the-edge", move.from, scenarios);
  }
  scenarios.push_back(scenarioAlong("only-escape-is-to-flee", kind, move.from, move.to));
  addEdges("only-escape-is-to-flee-to-the-edge", move.to, scenarios);
  if (moreThanOne(position.threats())) scenarios.push_back({"only-escape-from-a-double-threat"});
  if (contains(snailReach(move.to), position.snail(them))) {
    scenarios.push_back({"only-escape-is-beside-the-other-snail"});
  }
  if (attackersOf(position, them, move.to, 0) != 0)
    scenarios.push_back({"only-escape-is-shielded"});
  const Bitboard occupied = position.occupied() ^ move.from.bit();
  for (const Square enemy : Squares(reachersOf(position, them, move.to, occupied, 1))) {
    scenarios.push_back({"only-escape-is-just-out-of-range-of", kindAt(position, enemy)});
  }
}

/// Adds a scenario for each escape that the mated snail would have under looser rules.
void addFalseFlights(const Position& position, Scenarios& scenarios) {
  const Side them = opponent(position.toMove());
  const Square snail = position.snail(position.toMove());
  const Bitboard occupied = position.occupied();
  const Bitboard safe = snailReach(snail) & ~attackedBy(position, them, occupied ^ snail.bit());
  if ((safe & position.threats()) != 0) scenarios.push_back({"mate-by-an-unguarded-neighbour"});
  if ((safe & position.pieces(position.toMove())) != 0) scenarios.push_back({"mate-among-friends"});
  if (contains(safe, position.snail(them))) scenarios.push_back({"mate-beside-the-other-snail"});
  if ((snailReach(snail) & ~occupied & ~attackedBy(position, them, occupied)) != 0) {
    scenarios.push_back({"mate-with-no-retreat-along-the-threat"});
  }
}

/// Adds a scenario for each defence by another piece that looser rules would allow.
void addFalseDefences(const Position& position, Scenarios& scenarios) {
  const Side us = position.toMove();
  const Bitboard occupied = position.occupied();
  const Bitboard threats = position.threats();
  const Square attacker = lowest(threats);
  for (const Square cell : Squares(between(attacker, position.snail(us)) | attacker.bit())) {
    const Bitboard defenders = attackersOf(position, us, cell, occupied);
    if (moreThanOne(threats)) {
      if (defenders != 0) scenarios.push_back({"mate-by-a-double-threat-with-a-defence-to-one"});
      continue;
    }
    if (defenders != 0) scenarios.push_back({"mate-with-the-defender-pinned"});
    for (const Square piece : Squares(attackersOf(position, us, cell, 0) & ~defenders)) {
      const bool byFriend = (between(piece, cell) & position.pieces(us)) != 0;
      scenarios.push_back({byFriend ? "mate-with-the-defender-behind-a-friend"
                                    : "mate-with-the-defender-behind-an-enemy"});
    }
    for (const Square piece : Squares(reachersOf(position, us, cell, occupied, 1) & ~defenders)) {
      scenarios.push_back({"mate-just-out-of-range-of", kindAt(position, piece)});
    }
  }
}

void addMate(const Transition& transition, Scenarios& scenarios) {
  const Position& position = transition.after;
  const Move move = *transition.ruling.move;
  const Bitboard threats = position.threats();
  const Square snail = position.snail(position.toMove());
  if (moreThanOne(threats)) {
    scenarios.push_back({"mate-by-a-double-threat"});
  } else {
    scenarios.push_back(
        scenarioAlong("mate", kindAt(position, lowest(threats)), lowest(threats), snail));
  }
  if (!contains(threats, move.to))
    scenarios.push_back({"mate-uncovered-by", kindAt(position, move.to)});
  if (transition.ruling.captured) {
    scenarios.push_back(
        {move.to == transition.target() ? "mate-by-capturing" : "mate-by-overshooting"});
  }
  if (transition.before.threats() != 0) scenarios.push_back({"mate-in-answer-to-a-threat"});
  if (position.pieces(position.toMove()) == snail.bit())
    scenarios.push_back({"mate-of-a-bare-snail"});
  addEdges("mate-on-the-edge", snail, scenarios);
  addFalseFlights(position, scenarios);
  addFalseDefences(position, scenarios);
}

}  // namespace

void addEndingScenarios(const Transition& transition, Scenarios& scenarios) {
  const Position& position = transition.after;
  const MoveList replies = position.legalMoves();
  if (position.threats() != 0) {
    if (replies.empty()) addMate(transition, scenarios);
    if (replies.size() == 1) addOnlyEscape(position, replies[0], scenarios);
  } else if (replies.empty()) {
    const bool bare = !moreThanOne(position.pieces(position.toMove()));
    scenarios.push_back({bare ? "stalemate" : "stalemate-with-a-stuck-piece"});
  } else if (replies.size() == 1) {
    scenarios.push_back({"one-move-short-of-stalemate"});
  }
}

}  // namespace pounce::judge
