#include "trainer/self_play.hpp"

#include "snails/engine/evaluation.hpp"
#include "snails/rules/unchecked.hpp"

namespace pounce::snails {
namespace {

/// Long shuffles teach little, so a game is left after this many plies with no capture.
constexpr int patience = 70;
/// Small endings would be half of all positions, yet are the soonest learnt. So only one game in
/// `playOutOdds` plays them out, and the rest are left sooner.
constexpr int smallEndingPieces = 6;
constexpr int smallEndingPatience = 4;
constexpr int playOutOdds = 6;
/// One move in this many is random, to show the network what a good player avoids.
constexpr int strayOdds = 30;

/// The start with about one piece missing.
Setup thinnedStart(Random& random) {
  Setup setup = setupOf(Position::start());
  for (const Square square : Squares(setup.cats | setup.rabbits)) {
    if (random.below(contains(setup.cats, square) ? 16 : 8) != 0) continue;
    for (Bitboard* cells : {&setup.red, &setup.blue, &setup.cats, &setup.rabbits}) {
      *cells &= ~square.bit();
    }
  }
  return setup;
}

/// Most of the pieces, anywhere that a game could bring them.
Setup scatteredSetup(Random& random) {
  Setup setup;
  const auto drop = [&](Piece piece) {
    while (true) {
      const Square square = Square::at(random.below(boardSize), random.below(boardSize));
      const bool odd = (square.row() + square.column()) % 2 == 1;
      if (contains(setup.red | setup.blue, square) || (piece.kind == Kind::rabbit && !odd))
        continue;
      return setup.place(piece, square);
    }
  };
  for (const Side side : {Side::red, Side::blue}) {
    drop({side, Kind::snail});
    for (const Kind kind : {Kind::cat, Kind::cat, Kind::rabbit, Kind::rabbit}) {
      if (random.below(6) != 0) drop({side, kind});
    }
  }
  return setup;
}

Game randomOpening(Random& random) {
  while (true) {
    const bool scattered = random.below(4) == 0;
    const auto start =
        Position::tryFromSetup(scattered ? scatteredSetup(random) : thinnedStart(random));
    if (!start) continue;
    Game game(*start);
    if (!scattered) playRandomly(game, random.between(4, 9), random);
    if (game.outcome() == Outcome::ongoing) return game;
  }
}

std::vector<Sample> playGame(const Evaluator& evaluator, std::uint64_t nodes, Random random) {
  SearchTeam team({.hashMegabytes = 1}, evaluator);
  Game game = randomOpening(random);
  const bool playsOut = random.below(playOutOdds) == 0;
  std::vector<Sample> samples;
  while (true) {
    if (const auto end = endOf(game)) {
      samples.push_back(*end);
      return samples;
    }
    const Position position = game.position();
    Thought thought = think(team, game, nodes);
    const bool stray = random.below(strayOdds) == 0;
    const bool cutShort = !playsOut && std::popcount(position.occupied()) <= smallEndingPieces;
    const bool last = position.pliesSinceCapture() >= (cutShort ? smallEndingPatience : patience);
    thought.sample.continues = !stray && !last;
    samples.push_back(thought.sample);
    if (last) return samples;
    game.play(stray ? random.pick(position.legalMoves()) : thought.best);
  }
}

}  // namespace

std::vector<Sample> playGames(const Series& series, const std::optional<Network>& worth) {
  const NetworkEvaluator evaluator(worth);
  return recordSeries(series,
                      [&](Random random) { return playGame(evaluator, series.nodes, random); });
}

}  // namespace pounce::snails
