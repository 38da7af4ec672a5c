// A solution's search for an escape shows only where it decides the answer: at a mate, which an
// imagined escape spoils, and where there is one escape, which an overlooked move turns into mate.
#include "judge/snails/scenes.hpp"
#include "snails/rules/movegen.hpp"

namespace pounce::judge {
namespace {

using namespace snails;

/// Adds a scene for each edge that the cell lies on.
void addEdges(std::string_view rule, Square cell, Scenes& scenes) {
  constexpr int last = boardSize - 1;
  if (cell.row() % last == 0) scenes.push_back({rule, {}, cell.row() == 0 ? -1 : 1, 0});
  if (cell.column() % last == 0) scenes.push_back({rule, {}, 0, cell.column() == 0 ? -1 : 1});
}

void addOnlyEscape(const Position& position, Move move, Scenes& scenes) {
  const Kind kind = kindAt(position, move.from);
  const Side them = opponent(position.toMove());
  if (kind != Kind::snail) {
    const bool captures = contains(position.occupied(), move.to);
    scenes.push_back(
        sceneAlong(captures ? "only-escape-is-to-capture" : "only-escape-is-to-interpose", kind,
                   move.from, move.to));
    addEdges("only-escape-is-a-defence-on-the-edge", move.to, scenes);
    return addEdges("only-escape-is-a-defence-from-the-edge", move.from, scenes);
  }
  scenes.push_back(sceneAlong("only-escape-is-to-flee", kind, move.from, move.to));
  addEdges("only-escape-is-to-flee-to-the-edge", move.to, scenes);
  if (moreThanOne(position.threats())) scenes.push_back({"only-escape-from-a-double-threat"});
  if (contains(snailReach(move.to), position.snail(them))) {
    scenes.push_back({"only-escape-is-beside-the-other-snail"});
  }
  if (attackersOf(position, them, move.to, 0) != 0) scenes.push_back({"only-escape-is-shielded"});
  const Bitboard occupied = position.occupied() ^ move.from.bit();
  for (const Square enemy : Squares(reachersOf(position, them, move.to, occupied, 1))) {
    scenes.push_back({"only-escape-is-just-out-of-range-of", kindAt(position, enemy)});
  }
}

/// What the mated snail could do under looser rules.
void addFalseFlights(const Position& position, Scenes& scenes) {
  const Side them = opponent(position.toMove());
  const Square snail = position.snail(position.toMove());
  const Bitboard occupied = position.occupied();
  const Bitboard safe = snailReach(snail) & ~attackedBy(position, them, occupied ^ snail.bit());
  if ((safe & position.threats()) != 0) scenes.push_back({"mate-by-an-unguarded-neighbour"});
  if ((safe & position.pieces(position.toMove())) != 0) scenes.push_back({"mate-among-friends"});
  if (contains(safe, position.snail(them))) scenes.push_back({"mate-beside-the-other-snail"});
  if ((snailReach(snail) & ~occupied & ~attackedBy(position, them, occupied)) != 0) {
    scenes.push_back({"mate-with-no-retreat-along-the-threat"});
  }
}

/// What the mated side's other pieces could do under looser rules.
void addFalseDefences(const Position& position, Scenes& scenes) {
  const Side us = position.toMove();
  const Bitboard occupied = position.occupied();
  const Bitboard threats = position.threats();
  const Square attacker = lowest(threats);
  for (const Square cell : Squares(between(attacker, position.snail(us)) | attacker.bit())) {
    const Bitboard defenders = attackersOf(position, us, cell, occupied);
    if (moreThanOne(threats)) {
      if (defenders != 0) scenes.push_back({"mate-by-a-double-threat-with-a-defence-to-one"});
      continue;
    }
    if (defenders != 0) scenes.push_back({"mate-with-the-defender-pinned"});
    for (const Square piece : Squares(attackersOf(position, us, cell, 0) & ~defenders)) {
      const bool byFriend = (between(piece, cell) & position.pieces(us)) != 0;
      scenes.push_back({byFriend ? "mate-with-the-defender-behind-a-friend"
                                 : "mate-with-the-defender-behind-an-enemy"});
    }
    for (const Square piece : Squares(reachersOf(position, us, cell, occupied, 1) & ~defenders)) {
      scenes.push_back({"mate-just-out-of-range-of", kindAt(position, piece)});
    }
  }
}

void addMate(const Moment& moment, Scenes& scenes) {
  const Position& position = moment.after;
  const Move move = *moment.ruling.move;
  const Bitboard threats = position.threats();
  const Square snail = position.snail(position.toMove());
  if (moreThanOne(threats)) {
    scenes.push_back({"mate-by-a-double-threat"});
  } else {
    scenes.push_back(sceneAlong("mate", kindAt(position, lowest(threats)), lowest(threats), snail));
  }
  if (!contains(threats, move.to))
    scenes.push_back({"mate-uncovered-by", kindAt(position, move.to)});
  if (moment.ruling.captured) {
    scenes.push_back({move.to == moment.target() ? "mate-by-capturing" : "mate-by-overshooting"});
  }
  if (moment.before.threats() != 0) scenes.push_back({"mate-in-answer-to-a-threat"});
  if (position.pieces(position.toMove()) == snail.bit()) scenes.push_back({"mate-of-a-bare-snail"});
  addEdges("mate-on-the-edge", snail, scenes);
  addFalseFlights(position, scenes);
  addFalseDefences(position, scenes);
}

}  // namespace

void addEndingScenes(const Moment& moment, Scenes& scenes) {
  const Position& position = moment.after;
  const MoveList replies = position.legalMoves();
  if (position.threats() != 0) {
    if (replies.empty()) addMate(moment, scenes);
    if (replies.size() == 1) addOnlyEscape(position, replies[0], scenes);
  } else if (replies.empty()) {
    const bool bare = !moreThanOne(position.pieces(position.toMove()));
    scenes.push_back({bare ? "stalemate" : "stalemate-with-a-stuck-piece"});
  } else if (replies.size() == 1) {
    scenes.push_back({"one-move-short-of-stalemate"});
  }
}

}  // namespace pounce::judge
