// When the search stops, and how it is set up.
#include <gtest/gtest.h>

#include <limits>
#include <stdexcept>
#include <thread>

#include "pounce/errors.hpp"
#include "snails/engine/games.hpp"
#include "snails/engine/time_management.hpp"

namespace pounce::snails {
namespace {

using namespace std::chrono_literals;
using std::chrono::milliseconds;

TEST(Limits, NoTimeStillBringsAMoveAtOnce) {
  Random random(3);
  for (const Game& game : {Game(), Game(randomSetup(random, 36))}) {
    for (const SearchLimits& limits :
         std::vector<SearchLimits>{{.time = 0ms},
                                   {.time = -5ms},
                                   {.time = milliseconds::min()},
                                   {.clock = Clock{0ms, 1000ms}},
                                   {.clock = Clock{-100ms, -100ms, -1}},
                                   {.nodes = 0}}) {
      const Analysis analysis = analyse(game, limits);
      EXPECT_NO_THROW(continued(game, {analysis.bestMove.value()}));
      EXPECT_LE(analysis.nodes, 600U);
    }
  }
}

TEST(Limits, HugeTimesDoNotOverflow) {
  const milliseconds most = milliseconds::max();
  EXPECT_EQ(analyse(Game(), {.depth = 5, .time = most, .clock = Clock{most, most}}).depth, 5);
}

TEST(Limits, NodesAreKeptTo) {
  for (const std::uint64_t nodes : {1, 100, 20'000}) {
    const std::uint64_t spent = analyse(Game(), {.nodes = nodes}).nodes;
    EXPECT_GE(spent, nodes);
    EXPECT_LE(spent, nodes + 30);
  }
}

TEST(Limits, EachDepthIsReportedOnTheCallersThread) {
  std::vector<int> depths;
  const auto onDepth = [&, caller = std::this_thread::get_id()](const Analysis& analysis) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    depths.push_back(analysis.depth);
  };
  Engine({.threads = 3}).search(Game(), {.depth = 4, .onDepth = onDepth});
  EXPECT_EQ(depths, (std::vector{1, 2, 3, 4}));
}

TEST(Limits, AStopEndsOnlyItsOwnSearch) {
  Engine engine({.threads = 2});
  std::stop_source source;
  const auto stopFromAnotherThread = [&](const Analysis& analysis) {
    if (analysis.depth == 5) std::thread([&] { source.request_stop(); }).join();
  };
  EXPECT_EQ(
      engine.search(Game(), {.stop = source.get_token(), .onDepth = stopFromAnotherThread}).depth,
      5);
  EXPECT_EQ(engine.search(Game(), {.depth = 6}).depth, 6);
}

TEST(Limits, AThrowingCallbackEndsAllThreads) {
  Engine engine({.threads = 3});
  const auto refuse = [](const Analysis&) { throw std::domain_error("enough"); };
  EXPECT_THROW(engine.search(Game(), {.onDepth = refuse}), std::domain_error);
  EXPECT_EQ(engine.search(Game(), {.depth = 3}).depth, 3);
}

TEST(Limits, AnUnlimitedSearchEndsWhenItCanGoNoDeeper) {
  EXPECT_EQ(analyse(gameOf("s6/3C3/7/2C4/7/7/6S w"), {}).lines.front().score.matePlies, 1);
}

TEST(Timing, TheClockNeverRunsOutEvenIfEveryMoveTakesTheMost) {
  constexpr milliseconds overhead = 10ms;
  for (const Clock& start : {Clock{1000ms, 10ms}, Clock{50ms, 5000ms}, Clock{100ms, 0ms, 1},
                             Clock{1000ms, 0ms, 40}, Clock{60'000ms, 0ms}}) {
    Clock clock = start;
    // With nothing coming in, no plan can pay the overhead for ever.
    const bool isRefilled = start.increment > 0ms || start.movesToGo > 0;
    for (int move = 0; move < 1000; ++move) {
      const TimeAllocation allocation = allocateTime({.clock = clock}, overhead);
      ASSERT_LE(allocation.optimum.value(), allocation.maximum.value());
      clock.remaining -=
          std::chrono::ceil<milliseconds>(*allocation.maximum) + (isRefilled ? overhead : 0ms);
      ASSERT_GE(clock.remaining, 0ms) << "move " << move << " of " << start.remaining.count();
      clock.remaining += clock.increment;
      if (clock.movesToGo == 0) continue;
      if (--clock.movesToGo > 0) continue;
      clock = {clock.remaining + start.remaining, start.increment, start.movesToGo};
    }
  }
}

TEST(Timing, UsesAFairShareAndTheTighterLimit) {
  const Clock minute{60'000ms};
  EXPECT_GT(allocateTime({.clock = minute}, 10ms).optimum.value(), 1000ms);
  EXPECT_LT(allocateTime({.clock = minute}, 10ms).maximum.value(), 10'000ms);
  EXPECT_EQ(allocateTime({.time = 30ms, .clock = minute}, 10ms).maximum, 30ms);
  EXPECT_FALSE(allocateTime({.depth = 3}, 10ms).maximum);
}

TEST(Options, AreChecked) {
  for (const EngineOptions& options : std::vector<EngineOptions>{{.hashMegabytes = 0},
                                                                 {.threads = 0},
                                                                 {.skill = -1},
                                                                 {.skill = 21},
                                                                 {.moveOverhead = -1ms}}) {
    EXPECT_THROW(Engine{options}, InputError);
  }
  EXPECT_THROW(Engine({.hashMegabytes = std::numeric_limits<std::size_t>::max()}), ResourceError);
}

TEST(Repeatability, ClearingForgetsEverything) {
  Engine engine;
  const std::uint64_t first = engine.search(Game(), {.depth = 9}).nodes;
  EXPECT_NE(engine.search(Game(), {.depth = 9}).nodes, first);
  engine.clear();
  EXPECT_EQ(engine.search(Game(), {.depth = 9}).nodes, first);
}

}  // namespace
}  // namespace pounce::snails
