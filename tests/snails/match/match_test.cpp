#include "snails/match/match.hpp"

#include <gmock/gmock.h>

#include <bit>
#include <cmath>
#include <csignal>
#include <nlohmann/json.hpp>
#include <set>

#include "base/random.hpp"
#include "snails/match/opening.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

namespace pounce::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;
using namespace snails::match;
using snails::Elo;
using snails::estimateElo;
using snails::Pentanomial;
using snails::Side;
using snails::Sprt;

std::string mockEngine(const std::string& manner) {
  return "bash '" + projectFile("tests/snails/match/mock_engine.sh").string() + "' " + manner;
}

/// The margin keeps a busy machine from causing forfeits.
Finished runMatch(std::vector<std::string> options) {
  options.insert(options.begin(), {"snails", "match", "--margin", "600000"});
  return runPounce(options);
}

TEST(MatchOpenings, AreSeededVariedAndHalfUneven) {
  std::set<std::string> seen;
  for (int pair = 0; pair < 100; ++pair) {
    const snails::Game game = openingOf(7, pair);
    EXPECT_EQ(game.moves().size(), 6U);
    EXPECT_EQ(game.outcome(), snails::Outcome::ongoing);
    EXPECT_EQ(std::popcount(game.positions()[0].rabbits()), pair % 2 == 0 ? 4 : 3);
    EXPECT_EQ(game.moves(), openingOf(7, pair).moves());
    seen.insert({game.position().fen(), openingOf(8, pair).position().fen()});
  }
  EXPECT_EQ(seen.size(), 200U);
}

TEST(MatchOpenings, OfOneSideDifferForAsLongAsTheyCan) {
  for (const auto& [moves, games] : {std::pair(1, 23), std::pair(2, 300)}) {
    std::set<std::string> seen;
    for (int number = 0; number < games; ++number) {
      RandomMoves random(7, Side::red, number);
      snails::Position position = snails::Position::start();
      std::string line;
      for (int turn = 0; turn < moves; ++turn) {
        const snails::Move move = random.next(position);
        line += toString(move);
        position = position.afterChecked(move);
        position = position.after(*position.legalMoves().begin());
      }
      seen.insert(line);
    }
    EXPECT_EQ(seen.size(), games);
  }
}

TEST(MatchStatistics, AgreesWithTheNormalApproximationForManyPairs) {
  // The mean score is 0.55 and its variance 0.0725 / 2000, which make 34.86 +/- 8.28 Elo.
  const Pentanomial pairs{100, 400, 800, 400, 300};
  const Elo elo = estimateElo(pairs);
  EXPECT_NEAR(elo.value, 34.86, 0.01);
  EXPECT_NEAR(elo.low, 34.86 - 8.28, 0.1);
  EXPECT_NEAR(elo.high, 34.86 + 8.28, 0.1);
  // 2000 (s1 - s0) (2 * 0.55 - s0 - s1) / (2 * 0.0725), with s0 = 0.54307 and s1 = 0.55021.
  EXPECT_NEAR((Sprt{30, 35}.logLikelihoodRatio(pairs)), 0.662, 0.02);
}

TEST(MatchStatistics, StaysUncertainWhenEveryPairIsAlike) {
  const Elo drawn = estimateElo({0, 0, 10, 0, 0});
  EXPECT_EQ(drawn.value, 0);
  EXPECT_GT(drawn.high, 30);
  EXPECT_NEAR(drawn.low, -drawn.high, 1e-6);
  // Ten wins in a row lose 1.92 in log likelihood at a score of 0.8253.
  const Elo swept = estimateElo({0, 0, 0, 0, 10});
  EXPECT_TRUE(std::isinf(swept.value));
  EXPECT_NEAR(swept.low, 269.6, 0.5);
}

TEST(MatchStatistics, TheSequentialTestIsSeldomWrong) {
  // Pairs of 0 or 2 points, won half the time for 0 Elo and three times in four for 191.
  const Sprt test{0, 191};
  Random random(1);
  for (const int winsInFour : {2, 3}) {
    int passes = 0;
    for (int trial = 0; trial < 100; ++trial) {
      Pentanomial pairs{};
      while (test.decision(pairs) == Sprt::Decision::undecided) {
        ++pairs[random.below(4) < winsInFour ? 4 : 0];
      }
      passes += test.decision(pairs) == Sprt::Decision::passed;
    }
    EXPECT_NEAR(passes, winsInFour == 2 ? 5 : 95, 5);
  }
}

TEST(MatchClocks, GiveOneSideOdds) {
  const Clocks fixed({.limit = FixedTime{30ms}, .margin = 5ms}, Side::blue, 10);
  EXPECT_EQ(fixed.goCommand(Side::red), "go movetime 30");
  EXPECT_EQ(fixed.goCommand(Side::blue), "go movetime 300");
  EXPECT_EQ(fixed.allowance(Side::blue), 305ms);
  EXPECT_EQ(Clocks({.limit = FixedNodes{7}}, Side::red, 3).goCommand(Side::red), "go nodes 21");
  Clocks running({.limit = GameClock{1000ms, 10ms}}, Side::red, 2);
  running.charge(Side::red, 500ms);
  EXPECT_EQ(running.goCommand(Side::blue), "go wtime 1520 btime 1000 winc 20 binc 10");
}

TEST(MatchClocks, ChargeRefillAndGrantTheMarginOnce) {
  Clocks clocks({.limit = GameClock{1000ms, 10ms, 2}, .margin = 100ms});
  EXPECT_EQ(clocks.goCommand(Side::red), "go wtime 1000 btime 1000 winc 10 binc 10 movestogo 2");
  clocks.charge(Side::red, 1060ms);
  EXPECT_EQ(clocks.goCommand(Side::red), "go wtime 1 btime 1000 winc 10 binc 10 movestogo 1");
  EXPECT_EQ(clocks.allowance(Side::red), 50ms);
  EXPECT_EQ(clocks.allowance(Side::blue), 1100ms);
  clocks.charge(Side::red, 20ms);
  EXPECT_EQ(clocks.goCommand(Side::red), "go wtime 940 btime 1000 winc 10 binc 10 movestogo 2");
}

TEST(MatchEngine, ForfeitsForEachFaultAndThenStartsAfresh) {
  const std::vector<std::tuple<std::string, ForfeitReason, std::string>> cases{
      {"crash", ForfeitReason::crash, "exited with code 7 after saying \"out of cheese\""},
      {"flood", ForfeitReason::crash, "without end"},
      {"cheat", ForfeitReason::illegalMove, "a1g7"},
      {"blank", ForfeitReason::illegalMove, "bestmove"},
      {"late", ForfeitReason::time, "no move in 20 ms"},
      {"hang", ForfeitReason::hang, "nor after"},
      {"chatter", ForfeitReason::hang, "nor after"}};
  for (const auto& [manner, reason, details] : cases) {
    // Only an engine that never answers is given a short wait.
    const Milliseconds grace = reason == ForfeitReason::hang ? 20ms : 600s;
    UciEngine engine({process::splitCommand(mockEngine(manner))},
                     {.responseTimeout = 600s, .graceAfterStop = grace});
    EXPECT_EQ(engine.name(), "Mock");
    const bool silent = reason == ForfeitReason::time || reason == ForfeitReason::hang;
    EXPECT_THAT([&] { engine.move(snails::Game(), "go", silent ? 20ms : 60s); },
                Throws<Forfeit>(AllOf(Property(&Forfeit::reason, reason),
                                      Property(&Forfeit::what, HasSubstr(details)))))
        << manner;
    EXPECT_NO_THROW(engine.beginGame()) << manner;
  }
}

TEST(MatchEngine, IsRefusedIfItNeverSpeaks) {
  const EngineConfig mute{process::splitCommand(mockEngine("mute"))};
  EXPECT_THAT([&] { UciEngine(mute, {.margin = 0ms, .responseTimeout = 30ms}).quit(); },
              ThrowsMessage<InputError>(HasSubstr("did not answer \"uci\"")));
}

TEST(Match, SavesTheSameGamesAtAnyConcurrencyAndTheRefereeReadsThem) {
  const ScratchFolder folder;
  for (const std::string workers : {"1", "3"}) {
    const Finished run = runMatch({"--games", "6", "--nodes", "300", "--concurrency", workers,
                                   "--save", folder / workers, "--json"});
    ASSERT_EQ(run.code, 0) << run;
    // An engine against itself plays the same game from both sides.
    const nlohmann::json result = parseJsonLines(run.out).at(0);
    EXPECT_EQ(result["pairs"], nlohmann::json({0, 0, 3, 0, 0}));
    EXPECT_EQ(result["elo"], 0);
  }
  EXPECT_EQ(readFile(folder / "1"), readFile(folder / "3"));
  const Finished refereed = runPounce({"snails", "referee", folder / "1"});
  EXPECT_THAT(parseJsonLines(refereed.out), SizeIs(6));
  EXPECT_THAT(refereed.out, Not(HasSubstr("INVALID")));
}

TEST(Match, TakesNoEvidenceFromARepeatedGame) {
  const auto resultOf = [](const std::string& games) {
    return parseJsonLines(
               runMatch({"--games", games, "--nodes", "20", "--random-moves", "0", "--json"}).out)
        .at(0);
  };
  const nlohmann::json once = resultOf("2");
  const nlohmann::json thrice = resultOf("6");
  EXPECT_EQ(thrice["games"], 6);
  EXPECT_EQ(thrice["repeatedPairs"], 2);
  for (const char* key : {"pairs", "elo", "eloLow", "eloHigh"}) EXPECT_EQ(thrice[key], once[key]);

  const Finished endless = runMatch(
      {"--first", mockEngine("cheat"), "--nodes", "1", "--random-moves", "0", "--sprt", "0,10"});
  EXPECT_THAT(endless.out, AllOf(HasSubstr("Repeats 20 more pairs"), HasSubstr("undecided")));
}

TEST(Match, CountsForfeitsApart) {
  const Finished run =
      runMatch({"--second", mockEngine("crash"), "--games", "4", "--nodes", "100", "--json"});
  const nlohmann::json result = parseJsonLines(run.out).at(0);
  EXPECT_EQ(result["wins"], 4);
  EXPECT_EQ(result["second"]["forfeits"],
            nlohmann::json({{"time", 0}, {"hang", 0}, {"crash", 4}, {"illegalMove", 0}}));
  EXPECT_EQ(result["first"]["forfeits"]["crash"], 0);
  EXPECT_THAT(run.err, HasSubstr("game 4: the second engine forfeits by crashing"));
}

TEST(Match, EndsIfAnEngineReportsAnError) {
  for (const auto& [manner, message] :
       {std::pair("decline", "game 1: the second engine refuses"), std::pair("decline", "no proof"),
        std::pair("abort", "no network")}) {
    const Finished run = runMatch({"--second", mockEngine(manner), "--nodes", "1"});
    EXPECT_EQ(run.code, 3) << run;
    EXPECT_THAT(run.err, HasSubstr(message));
    EXPECT_EQ(run.out, "");
  }
}

TEST(Match, PlaysOnTheClockUntilTheSequentialTestDecides) {
  const Finished run = runMatch(
      {"--first", mockEngine("cheat"), "--sprt", "-50.5,300", "--clock", "20", "--increment", "1"});
  EXPECT_EQ(run.code, 0) << run;
  EXPECT_THAT(run.out, AllOf(HasSubstr("won 0, drew 0 and lost 6"), HasSubstr("SPRT    failed"),
                             HasSubstr("6 by an illegal move")));
}

TEST(Match, SetsOptionsInOrderAndThenTheVariant) {
  const ScratchFolder folder;
  const std::string engine = "bash '" +
                             projectFile("tests/snails/match/variant_engine.sh").string() + "' " +
                             (folder / "heard").string();
  runMatch({"--first", engine, "--first-option", "VariantPath=my file.ini", "--option",
            "Clear Hash", "--games", "2", "--nodes", "50"});
  EXPECT_THAT(readFile(folder / "heard"),
              AllOf(StartsWith("uci\nsetoption name Clear Hash\n"
                               "setoption name VariantPath value my file.ini\nuci\n"
                               "setoption name UCI_Variant value snails\nisready\nucinewgame\n"),
                    HasSubstr("\ngo nodes 50\n")));
}

TEST(Match, PrintsTheResultSoFarOnCtrlC) {
  const ScratchFolder folder;
  process::Child match({.command = {programPath(), "snails", "match", "--games", "100000",
                                    "--nodes", "50", "--margin", "600000", "--second",
                                    mockEngine("interrupt " + (folder / "moves").string())}});
  std::string output;
  EXPECT_EQ(match.readToEnd(output, process::after(60s)), process::Wait::ended);
  EXPECT_THAT(output, HasSubstr("Games   2: the first won 2"));
  EXPECT_EQ(match.end().signal, SIGINT);
}

TEST(Match, RefusesWhatWouldMeasureNothing) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"--first", "no-such-engine"}, "cannot start \"no-such-engine\""},
      {{"--first", "false"}, "does not work as a UCI engine: it exited with code 1"},
      {{"--second", mockEngine("chess")}, "does not offer the variant"},
      {{"--second", "a 'b"}, "--second: the command"},
      {{"--option", "Hsah=1"}, "has no option \"Hsah\""},
      {{"--option", "Hash=1\nquit"}, "on one line"},
      {{"--games", "3"}, "must be even"},
      {{"--time", "5", "--nodes", "5"}, "only one of"},
      {{"--increment", "5"}, "need --clock"},
      {{"--sprt", "5,0"}, "two rising"},
      {{"--save", "."}, "cannot save games"}};
  for (const auto& [options, message] : cases) {
    const Finished run = runMatch(options);
    EXPECT_EQ(run.code, 2) << run;
    EXPECT_THAT(run.err, HasSubstr(message));
  }
}

}  // namespace
}  // namespace pounce::testing
