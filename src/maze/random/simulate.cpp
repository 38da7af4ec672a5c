// Random games. Game n of a seed draws from stream n of that seed, one number a turn, so it is the
// same game whichever thread plays it.
#include <algorithm>
#include <mutex>
#include <utility>

#include "base/resources.hpp"
#include "maze/paths.hpp"
#include "maze/random/check.hpp"
#include "maze/random/move_picker.hpp"
#include "parallel/thread_pool.hpp"

namespace pounce::maze {
namespace {

/// About a millisecond of play.
constexpr int turnsBetweenCheckpoints = 1 << 17;

/// Whether each animal can reach anything that would end the game. A game that can no longer end
/// need not be played out to its limit, which may be a billion turns away.
struct ReachableEndings {
  bool cat = true;
  bool mouse = true;

  /// Searches the grid only if that costs less than playing `mostTurns` turns would. Otherwise both
  /// animals are assumed to reach an ending.
  static ReachableEndings of(const Puzzle& puzzle, double mostTurns) {
    const Grid& grid = puzzle.grid;
    if (mostTurns <= grid.rows() * grid.columns()) return {};
    const auto reachesFood = [&](Cell from) {
      return puzzle.food && joinedByFloor(grid, from, *puzzle.food);
    };
    if (joinedByFloor(grid, puzzle.cat, puzzle.mouse) || reachesFood(puzzle.cat)) return {};
    return {false, reachesFood(puzzle.mouse)};
  }

  bool areOutOfReach(const Puzzle& puzzle, const State& state) const {
    return !cat && (!mouse || sticksAt(puzzle, state.mouse));
  }
};

/// Plays games of one puzzle, on one thread.
class RandomPlayer {
 public:
  RandomPlayer(const Puzzle& puzzle, ReachableEndings endings)
      : puzzle_(puzzle),
        endings_(endings),
        mouse_(puzzle, Animal::mouse),
        cat_(puzzle, Animal::cat) {}

  /// Plays one game, and records the cells of its first `turnsKept` turns. Calls
  /// `pause(turnsPlayed)` every `turnsBetweenCheckpoints` turns, counted across games.
  template <class Pause>
  Line play(Random random, int turnsKept, const Pause& pause) {
    Line line;
    State state = startOf(puzzle_);
    std::optional<Ending> ending;
    while (!ending) {
      const Cell to = state.toMove == Animal::cat ? cat_.pick(state.cat, random)
                                                  : mouse_.pick(state.mouse, random);
      state = after(state, to);
      if (state.turnsPlayed <= turnsKept) line.cells.push_back(to);
      ending = endingOf(puzzle_, state);
      if (!ending && state.turnsPlayed >= turnsKept && endings_.areOutOfReach(puzzle_, state)) {
        ending = Ending::turnLimit;
      }
      if (++turns_ % turnsBetweenCheckpoints == 0) pause(state.turnsPlayed);
    }
    line.ending = *ending;
    line.winner = winnerOf(puzzle_.rules, *ending);
    line.turns = *ending == Ending::turnLimit ? puzzle_.rules.turnLimit : state.turnsPlayed;
    line.cut = line.turns > turnsKept;
    return line;
  }

 private:
  const Puzzle& puzzle_;
  ReachableEndings endings_;
  MovePicker mouse_;
  MovePicker cat_;
  std::uint64_t turns_ = 0;
};

/// A run of games that threads share.
class Simulation {
 public:
  Simulation(const Puzzle& puzzle, std::uint64_t games, std::uint64_t seed, const Budget& budget,
             ReachableEndings endings)
      : puzzle_(puzzle), games_(games), seed_(seed), budget_(budget), endings_(endings) {}

  /// Plays the games whose numbers leave the remainder `share` when divided by `shares`.
  void playShare(int share, int shares) {
    RandomPlayer player(puzzle_, endings_);
    Tally unreported;
    const auto report = [&](int) { add(std::exchange(unreported, {})); };
    const std::uint64_t count = games_ / shares + (std::cmp_less(share, games_ % shares) ? 1 : 0);
    for (std::uint64_t i = 0; i < count; ++i) {
      const Winner winner = player.play(Random(seed_, i * shares + share), 0, report).winner;
      ++(winner == Winner::mouse ? unreported.mouse
         : winner == Winner::cat ? unreported.cat
                                 : unreported.draw);
    }
    add(unreported);
  }

  const Tally& tally() const { return tally_; }

 private:
  void add(const Tally& part) {
    const std::lock_guard lock(mutex_);
    tally_ = {tally_.mouse + part.mouse, tally_.cat + part.cat, tally_.draw + part.draw};
    checkpoint(budget_, {"Playing games", tally_.mouse + tally_.cat + tally_.draw, games_});
  }

  const Puzzle& puzzle_;
  std::uint64_t games_;
  std::uint64_t seed_;
  const Budget& budget_;
  ReachableEndings endings_;
  std::mutex mutex_;
  Tally tally_;
};

}  // namespace

Line randomLine(const Puzzle& puzzle, std::uint64_t seed, const Budget& budget) {
  const int limit = checkForRandomPlay(puzzle);
  RandomPlayer player(puzzle, ReachableEndings::of(puzzle, limit));
  return player.play(Random(seed, 0), maxLineTurns, [&](int turnsPlayed) {
    checkpoint(budget, {"Playing turns", static_cast<std::uint64_t>(turnsPlayed)});
  });
}

Tally simulate(const Puzzle& puzzle, std::uint64_t games, std::uint64_t seed,
               const Budget& budget) {
  const double mostTurns = static_cast<double>(games) * checkForRandomPlay(puzzle);
  Simulation simulation(puzzle, games, seed, budget, ReachableEndings::of(puzzle, mostTurns));
  if (threadsOf(budget) == 1 || mostTurns <= turnsBetweenCheckpoints) {
    simulation.playShare(0, 1);
  } else {
    const ThreadPool pool(budget);
    pool.forEachRange(pool.size(), 1, [&](std::size_t share, std::size_t) {
      simulation.playShare(static_cast<int>(share), pool.size());
    });
  }
  return simulation.tally();
}

}  // namespace pounce::maze
