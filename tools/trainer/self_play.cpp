#include "trainer/self_play.hpp"

#include "base/random.hpp"
#include "parallel/thread_pool.hpp"
#include "snails/engine/network.hpp"
#include "snails/engine/tactics.hpp"
#include "snails/engine/threads.hpp"
#include "snails/rules/unchecked.hpp"
#include "trainer/files.hpp"

namespace pounce::snails {
namespace {

/// Long shuffles teach little, so a game is left after this many plies with no capture.
constexpr int quietPlyCutoff = 70;
/// Small endings would be half of all positions, yet are the soonest learnt. So only one game in
/// `playOutOdds` plays them out, and the rest are left sooner.
constexpr int smallEndingPieces = 6;
constexpr int smallEndingCutoff = 4;
constexpr int playOutOdds = 6;
/// One move in this many is random, to show the network what a good player avoids.
constexpr int randomMoveOdds = 30;
constexpr std::size_t gamesPerTask = 8;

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
    int plies = scattered ? 0 : random.between(4, 9);
    for (; plies > 0 && game.outcome() == Outcome::ongoing; --plies) {
      game.play(random.pick(game.position().legalMoves()));
    }
    if (game.outcome() == Outcome::ongoing) return game;
  }
}

Analysis searchSoftNodes(SearchThreads& engine, const Game& game, std::uint64_t nodes) {
  std::stop_source enough;
  const auto onDepth = [&](const Analysis& sofar) {
    if (sofar.nodes >= nodes) enough.request_stop();
  };
  return engine.search(game, {.nodes = 8 * nodes, .stop = enough.get_token(), .onDepth = onDepth});
}

Sample sampleOf(const Position& position, Value value, bool quiet, bool continues) {
  const Side us = position.toMove();
  return {position.pieces(us),
          position.pieces(opponent(us)),
          position.cats(),
          position.rabbits(),
          value,
          quiet,
          continues};
}

bool lacksMatingMaterial(const Position& position) {
  return !hasMatingMaterial(position, Side::red) && !hasMatingMaterial(position, Side::blue);
}

std::vector<Sample> playGame(SearchThreads& engine, std::uint64_t nodes, Random random) {
  engine.clear();
  Game game = randomOpening(random);
  const bool playsOut = random.below(playOutOdds) == 0;
  std::vector<Sample> samples;
  while (game.outcome() == Outcome::ongoing && !lacksMatingMaterial(game.position())) {
    const Position position = game.position();
    const Variation best = searchSoftNodes(engine, game, nodes).lines.front();
    const Value value = best.score.value * (best.score.matePlies ? 1 : rabbitValue / 100);
    const bool quiet = !inCheck(position) && !isCapture(position, best.moves.front());
    const bool randomMove = random.below(randomMoveOdds) == 0;
    const bool cutShort = !playsOut && std::popcount(position.occupied()) <= smallEndingPieces;
    const bool last =
        position.pliesSinceCapture() >= (cutShort ? smallEndingCutoff : quietPlyCutoff);
    samples.push_back(sampleOf(position, value, quiet, !randomMove && !last));
    if (last) return samples;
    game.play(randomMove ? random.pick(position.legalMoves()) : best.moves.front());
  }
  const bool mated = inCheck(game.position()) && !hasMove(game.position());
  samples.push_back(sampleOf(game.position(), mated ? matedIn(0) : drawValue, false, false));
  return samples;
}

}  // namespace

std::vector<Sample> playGames(const SelfPlayOptions& options) {
  const std::string weights = options.weights.empty() ? "" : readWeights(options.weights);
  const auto network = options.weights.empty() ? std::nullopt : std::optional(Network(weights));
  std::vector<std::vector<Sample>> games(options.games);
  const Budget budget{.threads = options.threads};
  ThreadPool(budget).forEachRange(
      games.size(), gamesPerTask, [&](std::size_t begin, std::size_t end) {
        SearchThreads engine({.hashMegabytes = 1}, network ? &*network : nullptr);
        for (std::size_t game = begin; game < end; ++game) {
          games[game] = playGame(engine, options.nodes, Random(options.seed, game));
        }
      });

  std::vector<Sample> samples;
  for (const auto& game : games) samples.insert(samples.end(), game.begin(), game.end());
  return samples;
}

}  // namespace pounce::snails
