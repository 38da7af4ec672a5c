// What self-play and sparring share: quick moves, the end of a game, and all cores.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "base/random.hpp"
#include "snails/engine/team.hpp"
#include "trainer/samples.hpp"

namespace pounce::snails {

struct Series {
  int games = 1000;
  /// Each move is searched until a depth ends with at least this many nodes spent.
  std::uint64_t nodes = 600;
  std::uint64_t seed = 1;
  int threads = 0;  ///< 0 means every core. The games do not depend on it.
};

/// Plays one game, which must depend on nothing but the random numbers.
using GameRecorder = std::function<std::vector<Sample>(Random)>;

/// The samples of all games in order. The recorder is called from several threads at once.
std::vector<Sample> recordSeries(const Series& series, const GameRecorder& record);

struct Thought {
  Move best;
  Sample sample;
};

Thought think(SearchTeam& team, const Game& game, std::uint64_t nodes, int contempt = 0);

/// The last sample, if the game is over or nobody has the pieces to force mate.
std::optional<Sample> endOf(const Game& game);

/// Fewer if the game ends.
void playRandomly(Game& game, int plies, Random& random);

}  // namespace pounce::snails
