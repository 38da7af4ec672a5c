#include "judge/snails/games.hpp"

#include "snails/rules/movegen.hpp"

namespace pounce::judge {
namespace {

using snails::Move;
using snails::Position;
using snails::Square;

/// The next move of the piece that `plies[index]` moved, or null.
Move* nextMoveOfPiece(Plies& plies, std::size_t index) {
  for (std::size_t later = index + 1; later < plies.size(); ++later) {
    if (plies[later].from == plies[index].to) return &plies[later];
  }
  return nullptr;
}

/// Drops one move of each side. Each side's later moves then come one turn earlier.
void dropPair(Plies& plies, Random& random) {
  std::array<Plies, 2> sides;
  for (std::size_t i = 0; i < plies.size(); ++i) sides[i % 2].push_back(plies[i]);
  for (Plies& side : sides) dropMove(side, random.below(side.size()));
  plies.resize(plies.size() - 2);
  for (std::size_t i = 0; i < plies.size(); ++i) plies[i] = sides[i % 2][i / 2];
}

/// Replaces a move with a random one. The next move of the piece that used to make it is adjusted
/// to start where that piece now stands.
void replaceMove(Plies& plies, std::size_t index, Random& random) {
  const Move other =
      random.pick(positionAfter({plies.begin(), plies.begin() + index}).legalMoves());
  Move* next = nextMoveOfPiece(plies, index);
  if (next != nullptr) next->from = other.from == plies[index].from ? other.to : plies[index].from;
  plies[index] = other;
}

void mirror(Plies& plies, bool rows) {
  constexpr int last = snails::boardSize - 1;
  for (Move& move : plies) {
    for (Square* cell : {&move.from, &move.to}) {
      *cell = rows ? Square::at(last - cell->row(), cell->column())
                   : Square::at(cell->row(), last - cell->column());
    }
  }
}

/// Plays a random move in place of each illegal one.
void legalise(Plies& plies, Random& random) {
  Position position = Position::start();
  for (std::size_t i = 0; i < plies.size(); ++i) {
    if (!isLegal(position, plies[i])) {
      const snails::MoveList moves = position.legalMoves();
      if (moves.empty()) return plies.resize(i);
      plies[i] = random.pick(moves);
    }
    position = position.after(plies[i]);
  }
}

}  // namespace

Transition::Transition(const Position& position, const snails::Request& asked)
    : before(position),
      request(asked),
      ruling(snails::Referee(position).submit(asked)),
      after(ruling.move ? position.after(*ruling.move) : position) {}

Call callOf(const Requests& requests) {
  Call call;
  for (const snails::Request& request : requests) call.strings.push_back(toString(request));
  return call;
}

Requests requestsOf(const Call& call) {
  Requests requests;
  for (const std::string& text : call.strings) requests.push_back(snails::Request::parse(text));
  return requests;
}

Requests requestsOf(const Plies& plies) {
  Requests requests;
  for (const Move move : plies) requests.push_back(snails::Request::of(move));
  return requests;
}

Plies pliesOf(const Requests& requests) {
  snails::Referee referee;
  Plies plies;
  for (const snails::Request& request : requests) {
    if (const std::optional<Move> move = referee.submit(request).move) plies.push_back(*move);
  }
  return plies;
}

Position positionAfter(const Plies& plies) {
  static const Position start = Position::start();
  Position position = start;
  for (const Move move : plies) position = position.after(move);
  return position;
}

Requests requestsToTry(const Position& position) {
  Requests requests;
  for (const Square from : snails::Squares(snails::wholeBoard)) {
    snails::Bitboard targets = snails::wholeBoard;
    if (!snails::contains(position.pieces(position.toMove()), from)) {
      targets = snails::snailReach(from);
      if (!snails::contains(position.occupied(), from)) targets = snails::lowest(targets).bit();
    }
    for (const Square to : snails::Squares(targets)) {
      requests.push_back(snails::Request::of({from, to}));
    }
  }
  return requests;
}

void playOn(Plies& plies, int count, Random& random) {
  Position position = positionAfter(plies);
  for (; count > 0 && hasMove(position); --count) {
    plies.push_back(random.pick(position.legalMoves()));
    position = position.after(plies.back());
  }
}

void dropMove(Plies& plies, std::size_t index) {
  if (Move* next = nextMoveOfPiece(plies, index)) next->from = plies[index].from;
  plies.erase(plies.begin() + index);
}

std::array<Plies, 3> reflections(const Plies& plies, Random& random) {
  std::array<Plies, 3> games{plies, plies, plies};
  for (std::size_t i = 0; i < games.size(); ++i) mirror(games[i], i > 0);
  // Red must still start, so the other side's game gains a move or loses one.
  games[1].insert(games[1].begin(), random.pick(Position::start().legalMoves()));
  if (!plies.empty()) dropMove(games[2], 0);
  for (Plies& game : games) legalise(game, random);
  return games;
}

Plies mutated(Plies plies, Random& random) {
  if (plies.size() < 2) {
    plies.clear();
    playOn(plies, random.between(0, 2), random);
    return plies;
  }
  const std::size_t index = random.below(plies.size());
  const int choice = random.below(18);
  if (choice < 5) {
    dropPair(plies, random);
  } else if (choice < 13) {
    replaceMove(plies, index, random);
  } else if (choice < 15) {
    std::swap(plies[index], plies[index >= 2 ? index - 2 : index]);
  } else {
    Plies opening(plies.begin(), plies.begin() + index);
    playOn(opening, 2, random);
    plies.insert(plies.begin() + index, opening.begin() + index, opening.end());
  }
  legalise(plies, random);
  return plies;
}

}  // namespace pounce::judge
