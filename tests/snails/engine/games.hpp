// Positions and games for the engine's tests.
#pragma once

#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "base/text.hpp"
#include "pounce/engine.hpp"
#include "pounce/notation.hpp"

namespace pounce::snails {

inline Game gameOf(std::string_view fen, std::string_view moves = "") {
  Game game(Position::fromFen(fen));
  for (const auto word : splitWords(moves))
    game.play(parseLegalMove(game.position(), word).value());
  return game;
}

/// Up to `plies` random moves from `start`; fewer if the next would end the game.
inline Game randomGame(Random& random, int plies, const Position& start = Position::start()) {
  Game game(start);
  while (plies-- > 0 && game.outcome() == Outcome::ongoing) {
    game.play(random.pick(game.position().legalMoves()));
  }
  if (game.outcome() != Outcome::ongoing) game.undo();
  return game;
}

/// Two snails and `extra` other pieces of any kind on any cell, in a game that is not over.
inline Position randomSetup(Random& random, int extra) {
  while (true) {
    Setup setup;
    for (int placed = 0; placed < extra + 2;) {
      const Square square = Square::at(random.below(boardSize), random.below(boardSize));
      if (((setup.red | setup.blue) & square.bit()) != 0) continue;
      const Kind kind = placed < 2 ? Kind::snail : static_cast<Kind>(random.below(2));
      setup.place({static_cast<Side>(placed < 2 ? placed : random.below(2)), kind}, square);
      ++placed;
    }
    const auto position = Position::tryFromSetup(setup);
    if (position && !position->legalMoves().empty()) return *position;
  }
}

/// Throws if a move is illegal.
inline Game continued(Game game, const std::vector<Move>& moves) {
  for (const Move move : moves) game.play(move);
  return game;
}

inline bool endsInMate(const Game& game) {
  return game.outcome() == Outcome::redWins || game.outcome() == Outcome::blueWins;
}

inline Analysis analyse(const Game& game, const SearchLimits& limits) {
  return Engine({.hashMegabytes = 2}).search(game, limits);
}

}  // namespace pounce::snails
