// The chances under random play: the chance of every pair of places is carried forward a turn at a
// time, and what reaches an ending is taken out.
//
// An ending can be reached from every pair that is kept, so the chance of an undecided game decays
// geometrically. The work stops once that is negligible, however far off the turn limit is. Work is
// counted and not timed, so every machine refuses the same puzzles.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/resources.hpp"
#include "base/text.hpp"
#include "maze/random/check.hpp"
#include "maze/random/forward_distribution.hpp"
#include "pounce/maze.hpp"

namespace pounce::maze {
namespace {

/// The most work allowed, which takes less than a minute on one core.
constexpr double mostOddsWork = 1.5e11;
/// After this much work, the rate at which games end is trusted to forecast the rest.
constexpr double trialWork = mostOddsWork / 16;
/// A turn with at least this much work is shared among threads.
constexpr double parallelWork = 1e6;
constexpr std::size_t mostWalkMoves = std::size_t{1} << 25;
/// An undecided chance below this can no longer change the digits of the results.
constexpr double negligibleChance = 1e-15;
constexpr int turnsBetweenSums = 32;

[[noreturn]] void refuseWork(const WalkPair& walks, double work) {
  throw ResourceError(fmt::format(
      "exact odds must follow {} pairs of places, and would take {} the most work allowed",
      grouped(static_cast<std::uint64_t>(walks.mouse.size()) * walks.cat.size()),
      work < 2 * mostOddsWork
          ? "more than"
          : grouped(static_cast<std::uint64_t>(work / mostOddsWork)) + " times"));
}

/// If the animals cannot meet, one that cannot reach the food has no effect on the result, so it is
/// held still.
WalkPair walksOf(const Puzzle& puzzle, const Budget& budget) {
  const auto explore = [&](Animal animal, std::uint64_t bytesInUse) {
    std::optional<RandomWalk> walk =
        RandomWalk::explore(puzzle, animal, mostWalkMoves, budget, bytesInUse);
    if (walk) return std::move(*walk);
    throw ResourceError(fmt::format("exact odds follow at most {} moves, and the {} has more",
                                    grouped(mostWalkMoves), nameOf(animal)));
  };
  WalkPair walks{explore(Animal::mouse, 0), {}};
  walks.cat = explore(Animal::cat, walks.mouse.bytes());
  walks.meet = std::any_of(walks.mouse.cells.begin(), walks.mouse.cells.end(),
                           [&](Cell cell) { return walks.cat.reaches(cell); });
  for (RandomWalk* walk : {&walks.mouse, &walks.cat}) {
    if (!walks.meet && !walk->reaches(puzzle.food)) walk->holdStill();
  }
  return walks;
}

/// A low estimate of the work. The undecided chance needs about as many turns to become negligible
/// as the longer walk has cells, or more.
double leastWork(const WalkPair& walks, const Rules& rules) {
  const int turns =
      std::min(rules.turnLimit.value(), std::max(walks.mouse.size(), walks.cat.size()));
  double work = 0;
  for (int turn = 1; turn <= turns; ++turn) work += walks.workOfTurn(turn, rules);
  return work;
}

/// The turn in which the undecided chance will become negligible at its mean rate of decay so far,
/// or the limit if that comes first.
int expectedTurns(int turnsPlayed, double undecided, int limit) {
  if (undecided >= 1) return limit;
  const double turns = turnsPlayed * std::log(negligibleChance) / std::log(undecided);
  return turns < limit ? static_cast<int>(std::ceil(turns)) : limit;
}

/// Plays to the limit, or until next to nothing is undecided. Returns the chance that the game
/// reaches the limit.
double playOut(ForwardDistribution& distribution, const WalkPair& walks, const Rules& rules,
               const Budget& budget) {
  const int limit = rules.turnLimit.value();
  const ThreadPool pool(budget);
  int expected = limit;
  double spent = 0;
  for (int turn = 1; turn <= limit; ++turn) {
    const double work = walks.workOfTurn(turn, rules);
    spent += work;
    distribution.playTurn(work >= parallelWork ? &pool : nullptr);
    if (turn % turnsBetweenSums == 0 && turn < limit) {
      const double undecided = distribution.undecided();
      if (undecided < negligibleChance) return 0;
      expected = expectedTurns(turn, undecided, limit);
      const double forecast = spent + work * (expected - turn);
      if (spent > trialWork && forecast > mostOddsWork) refuseWork(walks, forecast);
    }
    if (turn % turnsBetweenSums == 0 || work >= parallelWork) {
      checkpoint(budget, {"Computing the odds", static_cast<std::uint64_t>(turn),
                          static_cast<std::uint64_t>(std::max(turn, expected))});
    }
  }
  return distribution.undecided();
}

}  // namespace

Odds odds(const Puzzle& puzzle, const Budget& budget) {
  checkForRandomPlay(puzzle);
  const WalkPair walks = walksOf(puzzle, budget);
  const Winner atLimit = winnerOf(puzzle.rules, Ending::turnLimit);
  Odds chances;
  if (!walks.meet && !walks.mouse.reaches(puzzle.food) && !walks.cat.reaches(puzzle.food)) {
    chanceOf(chances, atLimit) = 1;
    return chances;
  }
  if (const double work = leastWork(walks, puzzle.rules); work > mostOddsWork) {
    refuseWork(walks, work);
  }
  requireMemory(budget, walks.bytesWithDistribution(), "computing these odds");

  ForwardDistribution distribution(puzzle, walks);
  const double leftToLimit = playOut(distribution, walks, puzzle.rules, budget);
  chances = distribution.decided();
  chanceOf(chances, atLimit) += leftToLimit;
  // Shares such as a third are rounded, so the sum drifts from 1 over many turns.
  const double sum = chances.mouse + chances.cat + chances.draw;
  return {chances.mouse / sum, chances.cat / sum, chances.draw / sum};
}

}  // namespace pounce::maze
