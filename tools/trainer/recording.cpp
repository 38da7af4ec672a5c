#include "trainer/recording.hpp"

#include <atomic>
#include <future>

#include "base/resources.hpp"
#include "snails/engine/tactics.hpp"

namespace pounce::snails {

std::vector<Sample> recordSeries(const Series& series, const GameRecorder& record) {
  std::vector<std::vector<Sample>> games(series.games);
  std::atomic<int> next = 0;
  const auto play = [&] {
    for (int game = next++; game < series.games; game = next++) {
      games[game] = record(Random(series.seed, game));
    }
  };
  std::vector<std::future<void>> players(threadsOf({.threads = series.threads}));
  for (auto& player : players) player = std::async(std::launch::async, play);
  for (auto& player : players) player.get();

  std::vector<Sample> samples;
  for (const auto& game : games) samples.insert(samples.end(), game.begin(), game.end());
  return samples;
}

Thought think(SearchTeam& team, const Game& game, std::uint64_t nodes, int contempt) {
  std::stop_source enough;
  const auto onDepth = [&](const Analysis& sofar) {
    if (sofar.nodes >= nodes) enough.request_stop();
  };
  const Analysis analysis = team.search(
      game,
      {.nodes = 8 * nodes, .contempt = contempt, .stop = enough.get_token(), .onDepth = onDepth});
  const Score score = analysis.lines.front().score;
  const Move best = analysis.lines.front().moves.front();
  Sample sample =
      Sample::of(game.position(), score.value * (score.matePlies ? 1 : rabbitValue / 100));
  sample.quiet = !inCheck(game.position()) && !isCapture(game.position(), best);
  return {best, sample};
}

std::optional<Sample> endOf(const Game& game) {
  const Position& position = game.position();
  const bool armed = isArmed(position, Side::red) || isArmed(position, Side::blue);
  if (game.outcome() == Outcome::ongoing && armed) return std::nullopt;
  return Sample::of(position, inCheck(position) && !hasMove(position) ? matedAt(0) : drawValue);
}

void playRandomly(Game& game, int plies, Random& random) {
  for (; plies > 0 && game.outcome() == Outcome::ongoing; --plies) {
    game.play(random.pick(game.position().legalMoves()));
  }
}

}  // namespace pounce::snails
