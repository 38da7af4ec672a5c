#include "trainer/sparring.hpp"

#include <bit>
#include <cstdlib>

#include "snails/engine/tactics.hpp"
#include "snails/match/opening.hpp"
#include "trainer/partner.hpp"

namespace pounce::snails {
namespace {

/// The engine takes either side of a level start and the worse side of any other, since it wins
/// from the better side without contempt. Starts that are plainly lost are passed over.
constexpr Value levelStart = rabbitValue / 2;
constexpr Value lostStart = 3 * rabbitValue;
/// One of the engine's quiet moves in this many is random, to show the network what it avoids.
constexpr int experimentOdds = 50;
/// Only one game in this many is played to its end. The rest are left once they teach little.
constexpr int wholeGameOdds = 6;

struct Start {
  Game game;
  Side engineSide;
};

Start randomStart(SearchTeam& judge, std::uint64_t nodes, Random& random) {
  while (true) {
    const std::uint64_t seed = random.next();
    Game game = match::openingOf(seed, random.below(2));
    if (random.below(3) == 0) playRandomly(game, random.below(5), random);
    if (endOf(game)) continue;
    const Value value = think(judge, game, nodes).sample.value;
    if (std::abs(value) > lostStart) continue;
    const bool moves = std::abs(value) <= levelStart ? random.below(2) == 0 : value < 0;
    const Side mover = game.position().toMove();
    return {game, moves ? mover : opponent(mover)};
  }
}

/// Seldom one that gives a piece away, since the rest of the game would be wasted.
Move randomSoundMove(const Position& position, Random& random) {
  for (int tries = 3;; --tries) {
    const Move move = random.pick(position.legalMoves());
    if (tries == 0 || !losesMaterial(position, move)) return move;
  }
}

/// It is as good as decided, or has become a shuffle.
bool teachesLittle(const Sample& sample) {
  const int shuffle = std::popcount(sample.mover | sample.other) <= 6 ? 12 : 40;
  return std::abs(sample.value) > 5 * rabbitValue || sample.pliesSinceCapture >= shuffle;
}

std::vector<Sample> sparGame(const Evaluator& evaluator, const Network& worth, std::uint64_t nodes,
                             Random random) {
  const PartnerEvaluator judgement(worth, {6 * random.below(3), random.between(3, 5)});
  SearchTeam partner({.hashMegabytes = 1}, judgement);
  SearchTeam engine({.hashMegabytes = 1}, evaluator);
  auto [game, engineSide] = randomStart(engine, nodes, random);
  const int contempt = random.between(Contempt::fitted * 4 / 5, Contempt::fitted);
  const bool playsOut = random.below(wholeGameOdds) == 0;
  std::vector<Sample> samples;
  while (true) {
    const bool partnerMoves = game.position().toMove() != engineSide;
    const auto record = [&](Sample sample) {
      sample.partnerMoves = partnerMoves;
      samples.push_back(sample);
    };
    if (const auto end = endOf(game)) {
      record(*end);
      return samples;
    }
    auto [best, sample] =
        partnerMoves ? think(partner, game, nodes * 2 / 3) : think(engine, game, nodes, contempt);
    // Either side finds a mate that it has seen, but not always one that the other has.
    if (sample.value >= decisiveValue) {
      record(Sample::of(game.position(), sample.value));
      return samples;
    }
    const bool free = !partnerMoves && sample.quiet != 0;
    const bool last = free && !playsOut && teachesLittle(sample);
    const bool stray = free && random.below(experimentOdds) == 0;
    sample.continues = !last && !stray;
    record(sample);
    if (last) return samples;
    game.play(stray ? randomSoundMove(game.position(), random) : best);
  }
}

}  // namespace

std::vector<Sample> sparGames(const Series& series, const Network& worth,
                              const std::optional<Network>& contempt) {
  const NetworkEvaluator evaluator(worth, contempt);
  return recordSeries(
      series, [&](Random random) { return sparGame(evaluator, worth, series.nodes, random); });
}

}  // namespace pounce::snails
