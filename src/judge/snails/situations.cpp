// Lists the situations and the pieces that the answer to a request depends on.
#include <algorithm>
#include <array>

#include "judge/snails/problem.hpp"
#include "judge/snails/scenarios.hpp"
#include "snails/rules/movegen.hpp"

namespace pounce::judge {
namespace {

using namespace snails;
using Situations = std::vector<std::string_view>;

/// The pieces that stand between the snail of `side` and one of `enemies` that is in range.
Bitboard shieldsOf(const Position& position, Side side, Bitboard enemies) {
  const Square snail = position.snail(side);
  Bitboard shields = 0;
  for (const Square enemy : Squares(attackersOf(position, opponent(side), snail, 0) & enemies)) {
    shields |= between(snail, enemy) & position.occupied();
  }
  return shields;
}

/// Adds the situations in which a snail is safe but could be mistaken for threatened.
void addNearMisses(const Position& position, Side side, Situations& found) {
  const Bitboard shields = shieldsOf(position, side, position.occupied());
  const Square snail = position.snail(side);
  if ((shields & position.pieces(side)) != 0) {
    found.emplace_back(
        "a snail is shielded by a piece of its own side. A threat needs an empty path.");
  }
  if ((shieldsOf(position, side, position.cats()) & position.pieces(side)) != 0) {
    found.emplace_back(
        "a snail is shielded by a piece of its own side from a cat. A threat needs an empty path.");
  }
  if ((shieldsOf(position, side, position.rabbits()) & position.pieces(side)) != 0) {
    found.emplace_back(
        "a snail is shielded by a piece of its own side from a rabbit. A threat needs an empty "
        "path.");
  }
  if ((shields & position.pieces(opponent(side))) != 0) {
    found.emplace_back(
        "a snail is shielded by a piece of the attacker's side. A threat needs an "
        "empty path.");
  }
  if (reachersOf(position, opponent(side), snail, position.occupied(), 1) != 0) {
    found.emplace_back(
        "an enemy is one cell too far away to threaten a snail. A cat threatens 3 "
        "cells at most, and a rabbit 2.");
  }
  if (contains(snailReach(snail), position.snail(opponent(side)))) {
    found.emplace_back("the snails touch. A snail threatens nothing, so they may.");
  }
}

std::string_view situationOfRefusal(const Transition& transition) {
  switch (*transition.ruling.refusal) {
    case Refusal::stalemate: return "the player is stalemated. Every later request is INVALID.";
    case Refusal::enemyStart: return "the request moves the other side's piece, which is invalid.";
    case Refusal::noMovement: return "the target is the start, which is invalid.";
    case Refusal::wrongDirection:
      return "the piece cannot go that way. A cat goes straight, and a rabbit diagonally.";
    case Refusal::tooFar:
      return "the request is too long. A cat goes 3 cells at most, a rabbit 2 and a snail 1.";
    case Refusal::blockedByFriend:
      return "the first piece in the way is a friend, which is invalid.";
    case Refusal::snailCannotCapture: return "a snail is asked to capture, which it never does.";
    case Refusal::snailThreatened: break;
    default: return "the request starts on an empty cell, which is invalid.";
  }
  if (transition.from() == transition.before.snail(transition.before.toMove())) {
    return "a snail steps onto a threatened cell, which is invalid.";
  }
  return transition.before.threats() == 0
             ? "a pinned piece moves. No move may uncover a threat to its own snail."
             : "the move leaves a threat to its own snail standing, which is invalid.";
}

void addThreatGiven(const Transition& transition, Situations& found) {
  const Position& after = transition.after;
  const MoveList escapes = after.legalMoves();
  const auto every = [&](auto holds) {
    return !escapes.empty() && std::all_of(escapes.begin(), escapes.end(), holds);
  };
  const auto flees = [&](Move move) { return move.from == after.snail(after.toMove()); };
  const auto captures = [&](Move move) { return contains(after.occupied(), move.to); };
  if (!contains(after.threats(), transition.ruling.move->to)) {
    found.emplace_back(
        "the move uncovers a threat from another piece. Look for threats from every piece.");
  }
  if (escapes.empty()) {
    found.emplace_back(after.toMove() == Side::red
                           ? "Blue gives mate. The answer is then BLUE_WINS."
                           : "Red gives mate. The answer is then RED_WINS.");
    found.emplace_back("the move gives mate. A threatened player with no valid move has lost.");
    return;
  }
  found.emplace_back(
      "the move threatens the other snail, which can still be saved. Try every move of every piece "
      "before you declare a win.");
  if (every([&](Move move) { return !contains(snailReach(move.from), move.to); })) {
    found.emplace_back(
        "a threatened snail can be saved only by a move of 2 cells or more. Try every length up to "
        "a piece's range.");
  }
  if (every(flees))
    found.emplace_back(
        "a threatened snail can be saved only by stepping away. Try all 8 of its steps.");
  if (every(captures))
    found.emplace_back(
        "a threatened snail can be saved only by a capture. Try every move that takes the "
        "attacker.");
  if (every([&](Move move) { return !flees(move) && !captures(move); })) {
    found.emplace_back(
        "a threatened snail can be saved only by interposing a piece. Try every move onto the "
        "cells between.");
  }
  // If every escape leaves the snail nearly threatened in the same way, misjudging that would turn
  // this answer into a mate.
  std::optional<Situations> common;
  for (const Move move : escapes) {
    Situations misses;
    addNearMisses(after.after(move), after.toMove(), misses);
    if (!common) common = misses;
    std::erase_if(*common,
                  [&](std::string_view miss) { return std::ranges::count(misses, miss) == 0; });
  }
  found.insert(found.end(), common->begin(), common->end());
}

/// Adds the situations of a threat to this `snail` that makes the move invalid or gives mate.
void addDecidingThreat(const Transition& transition, Square snail, Situations& found) {
  const Bitboard culprits = transition.ruling.culprits;
  if ((culprits & transition.after.cats()) == 0) {
    found.emplace_back("a rabbit's threat decides. It reaches 1 or 2 cells along a diagonal.");
  } else if ((culprits & transition.after.rabbits()) == 0) {
    found.emplace_back("a cat's threat decides. It reaches 1 to 3 cells along a row or column.");
  }
  if ((culprits & ~snailReach(snail)) == 0) {
    found.emplace_back("a threat from the next cell decides. Look from a distance of 1 on.");
  }
}

std::string_view situationOfDirection(const Transition& transition) {
  constexpr std::array<std::string_view, 9> byDirection{
      "a valid move lowers the row and the column. Check your list of directions.",
      "a valid move lowers the row only. Check your list of directions.",
      "a valid move lowers the row and raises the column. Check your list of directions.",
      "a valid move lowers the column only. Check your list of directions.",
      "",
      "a valid move raises the column only. Check your list of directions.",
      "a valid move raises the row and lowers the column. Check your list of directions.",
      "a valid move raises the row only. Check your list of directions.",
      "a valid move raises the row and the column. Check your list of directions."};
  return byDirection[4 + 3 * std::clamp(transition.rows(), -1, 1) +
                     std::clamp(transition.columns(), -1, 1)];
}

Situations situationsOf(const Transition& transition) {
  const Ruling& ruling = transition.ruling;
  Situations found;
  if (ruling.refusal) found.push_back(situationOfRefusal(transition));
  if (ruling.refusal == Refusal::snailThreatened) {
    const Square snail = transition.before.snail(transition.before.toMove());
    addDecidingThreat(transition, transition.from() == snail ? transition.target() : snail, found);
  } else if (ruling.move && ruling.answer != Answer::ok) {
    addDecidingThreat(transition, transition.after.snail(transition.after.toMove()), found);
  }
  if (!ruling.move) return found;
  found.push_back(situationOfDirection(transition));
  constexpr std::array<std::string_view, 3> byKind{
      "a cat makes a valid move. It goes 1 to 3 cells along a row or column.",
      "a rabbit makes a valid move. It goes 1 or 2 cells along a diagonal.",
      "a snail makes a valid move. It goes 1 cell in any of the 8 directions."};
  found.push_back(byKind[static_cast<std::size_t>(kindAt(transition.before, transition.from()))]);
  if (ruling.captured) found.emplace_back("the move is a capture. The mover stops on that cell.");
  if (ruling.move->to != transition.target()) {
    found.emplace_back(
        "an enemy stands short of the target. The mover captures it and stops there.");
  }
  if (ruling.stalemates) found.emplace_back("the move stalemates. It is OK, and nobody wins.");
  addNearMisses(transition.after, transition.before.toMove(), found);
  if (ruling.culprits != 0) addThreatGiven(transition, found);
  return found;
}

/// Nothing if the position would be impossible.
std::optional<Position> withoutPiece(const Position& position, Square cell) {
  const Bitboard rest = ~cell.bit();
  return Position::tryFromSetup({position.pieces(Side::red) & rest,
                                 position.pieces(Side::blue) & rest, position.cats() & rest,
                                 position.rabbits() & rest, position.toMove()});
}

}  // namespace

std::vector<Decision> decisionsInGame(const Observation& observation) {
  const Requests requests = requestsOf(observation.call);
  const auto& got = std::get<Strings>(observation.got.value());
  std::vector<Decision> decisions;
  Position position = Position::start();
  // The pieces that have just captured short of their targets. A solution may have put such a piece
  // on another cell, although its answers were right.
  Bitboard overshot = 0;
  bool won = false;
  for (std::size_t i = 0; i < requests.size(); ++i) {
    const Transition transition(position, requests[i]);
    const Answer answer = won ? Answer::gameOver : transition.ruling.answer;
    Decision& decision = decisions.emplace_back();
    decision.wrong = i >= got.size() || got[i] != toString(answer);
    decision.situations = won ? Situations{"the game is over. Every later request is GAME_OVER."}
                              : situationsOf(transition);
    if (contains(overshot, transition.from())) {
      decision.situations.emplace_back(
          "the piece has just captured short of its target. It stopped on the captured piece's "
          "cell.");
    }
    if (i >= mostRequests / 2)
      decision.situations.emplace_back("the game is past 100 requests. Make room for 200.");
    if (decision.wrong) break;
    if (const std::optional<Move> move = transition.ruling.move) {
      overshot &= ~move->from.bit();
      if (move->to != transition.target()) overshot |= move->to.bit();
    }
    won = answer != Answer::ok && answer != Answer::invalid;
    position = transition.after;
  }
  return decisions;
}

Bitboard decidingPieces(const Transition& transition) {
  const Position& position = transition.before;
  const Ruling& ruling = transition.ruling;
  const auto involvedIn = [&](const Ruling& any) {
    const Side us = position.toMove();
    if (any.refusal == Refusal::snailThreatened) return any.culprits | position.snail(us).bit();
    const bool threatens = any.move && any.culprits != 0;
    return any.culprits | (threatens ? position.snail(opponent(us)).bit() : 0);
  };
  Bitboard pieces = involvedIn(ruling);
  if (ruling.captured) pieces |= ruling.move->to.bit();
  for (const Square cell :
       Squares((position.cats() | position.rabbits()) & ~transition.from().bit())) {
    const std::optional<Position> fewer = withoutPiece(position, cell);
    if (!fewer) continue;
    const Ruling other = Referee(*fewer).submit(transition.request);
    if (other.answer != ruling.answer) pieces |= cell.bit() | involvedIn(other);
  }
  if (ruling.move && ruling.culprits != 0) {
    for (const Move escape : transition.after.legalMoves()) pieces |= escape.from.bit();
  }
  return pieces & position.occupied() & ~transition.from().bit();
}

}  // namespace pounce::judge
