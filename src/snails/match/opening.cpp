#include "snails/match/opening.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace pounce::snails::match {
namespace {

Position startWithoutRabbit(Random& random) {
  const Position start = Position::start();
  std::vector<Bitboard> rabbits;
  for (Bitboard rest = start.rabbits(); rest != 0; rest &= rest - 1)
    rabbits.push_back(rest & -rest);
  const Bitboard kept = ~random.pick(rabbits);
  return Position::fromSetup({.red = start.pieces(Side::red) & kept,
                              .blue = start.pieces(Side::blue) & kept,
                              .cats = start.cats(),
                              .rabbits = start.rabbits() & kept});
}

/// Sorted, so that the order in which moves are generated is free to change.
std::vector<Move> sortedMoves(const Position& position) {
  const MoveList legal = position.legalMoves();
  std::vector<Move> moves(legal.begin(), legal.end());
  std::sort(moves.begin(), moves.end(), [](Move a, Move b) { return toString(a) < toString(b); });
  return moves;
}

}  // namespace

Move RandomMoves::next(const Position& position) {
  std::vector<Move> moves = sortedMoves(position);
  Random random(seed_, path_);
  for (std::size_t left = moves.size(); left > 1; --left) {
    std::swap(moves[left - 1], moves[random.below(left)]);
  }
  const std::uint64_t digit = digits_ % moves.size();
  digits_ /= moves.size();
  path_ = random.next() + digit;
  return moves[digit];
}

Game openingOf(std::uint64_t seed, int pair) {
  Random random(seed, pair);
  const Position start = pair % 2 == 1 ? startWithoutRabbit(random) : Position::start();
  Game game(start);
  while (game.moves().size() < openingPlies) {
    game.play(random.pick(sortedMoves(game.position())));
    if (game.outcome() != Outcome::ongoing) game = Game(start);
  }
  return game;
}

}  // namespace pounce::snails::match
