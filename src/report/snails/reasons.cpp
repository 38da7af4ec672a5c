#include "report/snails/reasons.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "base/text.hpp"
#include "pounce/notation.hpp"
#include "snails/rules/movegen.hpp"

namespace pounce::report {
namespace {

using namespace snails;

/// "a1 (0,0)": people meet the game in both notations.
std::string placeName(Square square) {
  return fmt::format("{} ({},{})", toString(square), square.row(), square.column());
}

std::string pieceName(const Position& position, Square square) {
  const Piece piece = position.pieceAt(square).value();
  return fmt::format("{}'s {} on {}", nameOf(piece.side), nameOf(piece.kind), placeName(square));
}

std::string pieceNames(const Position& position, Bitboard cells) {
  std::vector<std::string> names;
  for (const Square square : Squares(cells)) names.push_back(pieceName(position, square));
  return listed(names);
}

std::string squareNames(Bitboard cells) {
  std::vector<std::string> names;
  for (const Square square : Squares(cells)) names.push_back(toString(square));
  return listed(names);
}

std::string_view wayOf(Kind kind) {
  if (kind == Kind::cat) return "a cat goes 1 to 3 cells along a row or column";
  if (kind == Kind::rabbit) return "a rabbit goes 1 or 2 cells along a diagonal";
  return "a snail goes 1 cell in any direction";
}

std::string explainExposure(const Position& before, Square from, Square target, Bitboard threats) {
  const std::string names = pieceNames(before, threats);
  if (from == before.snail(before.toMove())) {
    return fmt::format("On {} the snail would be threatened by {}.", placeName(target), names);
  }
  const std::string snail = pieceName(before, before.snail(before.toMove()));
  if ((threats & before.threats()) != 0) {
    return fmt::format("{} is in danger, and would still be threatened by {}.", snail, names);
  }
  return fmt::format("{} is pinned: {} would be threatened by {}.", pieceName(before, from), snail,
                     names);
}

/// For a request whose two cells are on the board.
std::string explainBadMove(const Position& before, const Request& request, const Ruling& ruling) {
  const Square from = Square::at(request.fromRow, request.fromColumn);
  const Square target = Square::at(request.toRow, request.toColumn);
  const std::optional<Piece> piece = before.pieceAt(from);
  if (!piece) return fmt::format("There is no piece on {}.", placeName(from));
  const std::string mover = pieceName(before, from);
  switch (*ruling.refusal) {
    case Refusal::enemyStart:
      return fmt::format("That is {}, and {} is to move.", mover, nameOf(before.toMove()));
    case Refusal::noMovement: return fmt::format("{} must go to another cell.", mover);
    case Refusal::wrongDirection:
      return fmt::format("{} cannot go towards {}: {}.", mover, placeName(target),
                         wayOf(piece->kind));
    case Refusal::tooFar:
      return fmt::format("{} is asked to go {} cells, but {}.", mover,
                         std::max(std::abs(request.toRow - request.fromRow),
                                  std::abs(request.toColumn - request.fromColumn)),
                         wayOf(piece->kind));
    case Refusal::blockedByFriend:
      return fmt::format("{} is blocked by {}.", mover, pieceNames(before, ruling.culprits));
    case Refusal::snailCannotCapture:
      return fmt::format("{} cannot take {}: a snail never captures.", mover,
                         pieceNames(before, ruling.culprits));
    default: return explainExposure(before, from, target, ruling.culprits);
  }
}

std::string explainRefusal(const Position& before, const Request& request, const Ruling& ruling) {
  if (ruling.refusal == Refusal::stalemate) {
    return fmt::format("Stalemate has frozen the game: {} has no valid move.",
                       nameOf(before.toMove()));
  }
  if (ruling.refusal == Refusal::offBoard) {
    return fmt::format("The {} is off the board: rows and columns run from 0 to 6.",
                       onBoard(request.fromRow, request.fromColumn) ? "target" : "starting cell");
  }
  return explainBadMove(before, request, ruling);
}

std::string explainMate(const Position& mated) {
  const Square snail = mated.snail(mated.toMove());
  const Bitboard taken = snailReach(snail) & mated.occupied();
  const Bitboard covered = snailReach(snail) & ~taken;
  std::vector<std::string> ways;
  for (const auto& [cells, state] : {std::pair{taken, "occupied"}, {covered, "threatened"}}) {
    if (cells == 0) continue;
    ways.push_back(
        fmt::format("{} {} {}", squareNames(cells), moreThanOne(cells) ? "are" : "is", state));
  }
  return fmt::format(" That is mate: the snail cannot step away ({}), and {}.",
                     ways.size() == 1 ? ways[0] : ways[0] + "; " + ways[1],
                     moreThanOne(mated.threats())
                         ? "no one move can stop several threats"
                         : "no valid move captures the attacker or stands in its way");
}

std::string explainMove(const Position& before, const Request& request, const Ruling& ruling) {
  const Move move = *ruling.move;
  const Position after = before.after(move);
  std::string text = pieceName(before, move.from);
  text += ruling.captured ? " captures " + pieceName(before, move.to)
                          : " goes to " + placeName(move.to);
  if (Request::of(move) != request) {
    text += " and stops there, short of " + placeName(Square::at(request.toRow, request.toColumn));
  }
  text += '.';
  if (ruling.culprits != 0) {
    text += fmt::format(" {} is threatened by {}.", pieceName(after, after.snail(after.toMove())),
                        pieceNames(after, ruling.culprits));
  }
  if (ruling.answer != Answer::ok) text += explainMate(after);
  if (ruling.stalemates) {
    text += fmt::format(" {} has no valid move, but its snail is not threatened: stalemate.",
                        nameOf(after.toMove()));
  }
  return text;
}

}  // namespace

std::string explainRuling(const Position& before, const Request& request, const Ruling& ruling) {
  if (ruling.move) return explainMove(before, request, ruling);
  if (ruling.refusal) return explainRefusal(before, request, ruling);
  return fmt::format("{} has already won.", nameOf(opponent(before.toMove())));
}

std::string explainFirstRefusal(const Position& start, std::span<const Request> requests,
                                std::span<const Ruling> rulings) {
  Position position = start;
  std::size_t played = 0;
  while (played < rulings.size() && rulings[played].move)
    position = position.after(*rulings[played++].move);
  if (played == rulings.size()) return "";
  const auto [fromRow, fromColumn, toRow, toColumn] = requests[played];
  const auto [least, most] = std::minmax({fromRow, fromColumn, toRow, toColumn});
  const std::string name =
      least >= 0 && most < boardSize
          ? toString(Move{Square::at(fromRow, fromColumn), Square::at(toRow, toColumn)})
          : toString(requests[played]);
  return fmt::format("move {} is refused ({}): {}", played + 1, name,
                     explainRuling(position, requests[played], rulings[played]));
}

std::string explainLeftOut(const Position& start, std::span<const Request> requests,
                           std::span<const Ruling> rulings) {
  const auto count = std::ranges::count(rulings, std::optional<Move>(), &Ruling::move);
  if (count == 0) return "";
  return fmt::format("left out {}{} {}", counted(count, "request"),
                     count == 1 ? ", since" : ", from where",
                     explainFirstRefusal(start, requests, rulings));
}

std::string explainOutcome(Outcome outcome) {
  switch (outcome) {
    case Outcome::redWins: return "Red wins by mate.";
    case Outcome::blueWins: return "Blue wins by mate.";
    case Outcome::stalemate: return "Drawn by stalemate.";
    case Outcome::repetition: return "Drawn by the third occurrence of a position.";
    case Outcome::noCapture:
      return fmt::format("Drawn after {} plies with no capture.", Game::quietPlyLimit);
    case Outcome::ongoing: break;
  }
  return "The game goes on.";
}

}  // namespace pounce::report
