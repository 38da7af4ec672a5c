#include <fmt/format.h>
#include <gmock/gmock.h>

#include "base/text.hpp"
#include "cli/snails/positions.hpp"
#include "pounce/notation.hpp"
#include "process/child.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

namespace pounce::testing {
namespace {

using namespace std::chrono_literals;
using namespace ::testing;

/// `pounce-uci` with its input held open, as a graphical interface runs it.
class Conversation {
 public:
  void say(const std::string& lines) { child_.send(lines + '\n'); }

  /// All that it says up to and including a line that holds `text`.
  std::string hear(const std::string& text) {
    std::string heard;
    for (std::string line; line.find(text) == std::string::npos; heard += line + '\n') {
      if (child_.readLine(line, process::after(60s)) != process::Wait::line) {
        throw std::runtime_error(
            fmt::format("{} never came, only:\n{}{}", text, heard, child_.errors()));
      }
    }
    return heard;
  }

  /// All that it says in the next moment.
  std::string overhear() {
    std::string heard;
    EXPECT_EQ(child_.readToEnd(heard, process::after(150ms)), process::Wait::timedOut);
    return heard;
  }

 private:
  process::Child child_{{.command = {programPath() + "-uci"}}};
};

std::string answersTo(const std::string& input) {
  const Finished run = runPounce({"uci"}, input);
  EXPECT_EQ(run.code, 0) << run;
  EXPECT_EQ(run.err, "");
  return run.out;
}

std::vector<std::string> bestMovesIn(const std::string& output) {
  std::vector<std::string> moves;
  for (const std::string_view line : splitAt(output, "\n")) {
    if (line.starts_with("bestmove ")) moves.emplace_back(splitWords(line).at(1));
  }
  return moves;
}

MATCHER(IsFirstMove, "") { return parseLegalMove(snails::Position::start(), arg).has_value(); }

/// Processor time never exceeds the time on the wall, and a busy machine does not add to it.
std::chrono::microseconds processorTimeFor(const std::string& input) {
  const process::Finished run = process::run({.command = {programPath(), "uci"}}, input, 120s);
  EXPECT_THAT(bestMovesIn(run.output), AllOf(Not(IsEmpty()), Each(IsFirstMove())));
  return run.exit.cpuTime;
}

TEST(Uci, IntroducesItself) {
  const std::string output = answersTo("uci\n");
  EXPECT_THAT(output, AllOf(StartsWith("id name Pounce"), EndsWith("uciok\n")));
  for (const char* option :
       {"Hash type spin", "Threads type spin", "MultiPV type spin", "Move Overhead type spin",
        "Skill Level type spin", "Contempt type spin",
        "UCI_Variant type combo default snails var snails",
        "TablesPath type string default <empty>"}) {
    EXPECT_THAT(output, HasSubstr(std::string("option name ") + option));
  }
}

TEST(Uci, HasContemptInGamesAndNotInAnalysis) {
  // Trading the cats leaves a dead draw, and Red is otherwise worse.
  const std::string output = answersTo(
      "setoption name Contempt value 500\nposition fen 7/3s3/7/2c1c2/7/2C4/SR5 w\n"
      "go depth 4\ngo depth 4 movetime 60000\n");
  EXPECT_THAT(bestMovesIn(output), ElementsAre("c2c4", Ne("c2c4")));
}

TEST(Uci, AnswersIsReadyDuringASearch) {
  Conversation engine;
  engine.say("go infinite");
  engine.hear("info depth 2 ");
  engine.say("isready");
  EXPECT_THAT(engine.hear("readyok"), Not(HasSubstr("bestmove")));
  engine.say("stop");
  EXPECT_THAT(bestMovesIn(engine.hear("bestmove")), ElementsAre(IsFirstMove()));
}

TEST(Uci, InfiniteWaitsForStopEvenWithNothingLeftToFind) {
  for (const auto& [fen, move] : {std::pair{mateInOne, "e7b7"}, {blueIsMated, "(none)"}}) {
    Conversation engine;
    engine.say("position fen " + fen + "\ngo infinite");
    engine.hear("score mate");
    EXPECT_THAT(engine.overhear(), Not(HasSubstr("bestmove")));
    engine.say("stop");
    EXPECT_THAT(bestMovesIn(engine.hear("bestmove")), ElementsAre(move));
  }
}

TEST(Uci, AnEarlierStopDoesNotEndTheNextSearch) {
  EXPECT_THAT(answersTo("stop\ngo depth 7\n"), HasSubstr("info depth 7 "));
  const std::string output = answersTo("go infinite\nstop\nstop\ngo depth 7\n");
  EXPECT_THAT(output.substr(output.find("bestmove")), HasSubstr("info depth 7 "));
  EXPECT_THAT(bestMovesIn(output), SizeIs(2));
}

TEST(Uci, MovesWhateverTheLimits) {
  for (const std::string limits :
       {"movetime 0", "movetime -5", "wtime 0 btime 0", "wtime -100 btime 9999999 winc -1",
        "wtime 1 btime 1 movestogo 0", "btime 9999999", "depth 0", "depth -1", "nodes 0", "mate 0",
        "movetime", "depth x", "depth 2 nodes 99999999999999999999999", "nonsense depth 2"}) {
    EXPECT_THAT(bestMovesIn(answersTo("go " + limits + '\n')), ElementsAre(IsFirstMove()))
        << limits;
  }
}

TEST(Uci, KeepsTimeBackOnTheLastMoveOfAPeriod) {
  const auto spent = processorTimeFor(
      "setoption name Move Overhead value 2900\ngo wtime 3000 btime 900000 movestogo 1\n");
  EXPECT_LT(spent, 1s);
}

TEST(Uci, DoesNotSpendAnIncrementThatItHasNotGot) {
  EXPECT_LT(processorTimeFor("go wtime 50 btime 50 winc 60000 binc 60000\n"), 1s);
}

TEST(Uci, StillSavesTimeLateInALongGame) {
  std::string input = "position startpos moves";
  for (int i = 0; i < 300; ++i) input += " a1a2 a7a6 a2a1 a6a7";
  EXPECT_LT(processorTimeFor(input + "\ngo wtime 2000 btime 2000\n"), 1s);
}

TEST(Uci, TakesAnEmptyMoveListAndCrLf) {
  const std::string output =
      answersTo("uci\r\n\r\nisready\r\nposition  startpos\tmoves\r\ngo depth 2\r\n");
  EXPECT_THAT(output, AllOf(HasSubstr("readyok\n"), Not(HasSubstr("info string"))));
  EXPECT_THAT(bestMovesIn(output), ElementsAre(IsFirstMove()));
}

TEST(Uci, SaysWhenThereIsNoMove) {
  EXPECT_EQ(answersTo("position fen " + blueIsMated + "\ngo depth 3\n"),
            "info depth 0 score mate 0\nbestmove (none)\n");
  EXPECT_EQ(answersTo("position fen " + blueIsStalemated + " - - 0 1 moves\ngo movetime 9000\n"),
            "info depth 0 score cp 0\nbestmove (none)\n");
}

TEST(Uci, EndsAtTheEndOfInputOrOnQuit) {
  EXPECT_EQ(answersTo(""), "");
  EXPECT_THAT(answersTo("go depth 5"), HasSubstr("info depth 5 "));
  for (const char* input : {"go infinite\n", "go\n", "go ponder wtime 900000 btime 900000\n",
                            "go movetime 900000\nquit\ngo depth 1\n"}) {
    EXPECT_THAT(bestMovesIn(answersTo(input)), ElementsAre(IsFirstMove())) << input;
  }
}

TEST(Uci, EndsQuietlyWhenNobodyListens) {
  const Finished run = runShell("echo go movetime 900000 | pounce uci | true");
  EXPECT_EQ(run.code, 0) << run;
}

TEST(Uci, KeepsTheLastGoodPosition) {
  for (const auto& [bad, cause] : {std::pair{"fen 7/7/7/7/7/7/7 w", "snail"},
                                   {"fen", "FEN"},
                                   {"startpos moves a1a2 a2a3", "move 2, \"a2a3\", is illegal"},
                                   {"startpos a1a2", "moves"},
                                   {"", "startpos"}}) {
    const std::string output =
        answersTo("position fen " + mateInOne + "\nposition " + bad + "\ngo depth 3\n");
    EXPECT_THAT(output.substr(0, output.find('\n')),
                AllOf(StartsWith("info string position is ignored"), HasSubstr(cause)));
    EXPECT_THAT(bestMovesIn(output), ElementsAre("e7b7"));
  }
}

TEST(Uci, ToleratesWhatItDoesNotKnow) {
  const std::string output = answersTo(
      "setoption name Mood value 9\nsetoption name hash value 0\nsetoption\n\x1b[2J\n"
      "setoption name UCI_Variant value chess\ndebug on\njoho isready\n");
  EXPECT_THAT(
      splitAt(output, "\n"),
      ElementsAre(HasSubstr("no option \"Mood"), HasSubstr("from 1 to"), HasSubstr("name NAME"),
                  Not(HasSubstr("\x1b")), HasSubstr("must be snails"), "readyok"));
}

TEST(Uci, CountsMatesInMoves) {
  const std::string output = answersTo("position fen " + mateInTwo + "\ngo mate 2\n");
  EXPECT_THAT(output, HasSubstr("score mate 2 "));
  EXPECT_THAT(answersTo("position fen " + mateInTwo + " moves " + bestMovesIn(output).at(0) +
                        "\ngo depth 6\n"),
              HasSubstr("score mate -1 "));
}

TEST(Uci, SearchesSeveralLinesOfChosenMovesOnSeveralThreads) {
  const std::string output = answersTo(
      "setoption name multipv value 3\nsetoption name Threads value 2\n"
      "go searchmoves a1b1 g1f1 a1g7 depth 4\n");
  EXPECT_THAT(output, AllOf(HasSubstr("is not a legal move"), HasSubstr("depth 4 multipv 2 "),
                            Not(HasSubstr("multipv 3"))));
  EXPECT_THAT(bestMovesIn(output), ElementsAre(AnyOf("a1b1", "g1f1")));
}

TEST(Uci, PondersUntilTheHit) {
  Conversation engine;
  engine.say("go ponder movetime 1");
  EXPECT_THAT(engine.hear("info depth 3 "), Not(HasSubstr("bestmove")));
  EXPECT_THAT(engine.overhear(), Not(HasSubstr("bestmove")));
  engine.say("ponderhit");
  EXPECT_THAT(bestMovesIn(engine.hear("bestmove")), ElementsAre(IsFirstMove()));
}

TEST(Uci, ANewGameForgetsTheLast) {
  const std::string output = answersTo("go depth 6\nucinewgame\ngo depth 6\n");
  const auto nodesAt = [&](std::size_t at) { return splitWords(output.c_str() + at).at(9); };
  EXPECT_EQ(nodesAt(output.find("info depth 6")), nodesAt(output.rfind("info depth 6")));
}

// A change that is meant to alter the search or the weights changes this count, and needs a match.
TEST(Uci, TheBenchHasItsRecordedNodeCount) {
  EXPECT_THAT(answersTo("bench\n"), StartsWith("652292 nodes"));
}

TEST(Uci, BenchCountsTheSameNodesAsTheCommand) {
  const std::string command = runPounce({"snails", "bench", "--depth", "4"}).out;
  EXPECT_THAT(command, MatchesRegex("[1-9][0-9]+ nodes [0-9]+ nps\n"));
  EXPECT_THAT(answersTo("bench 4\n"), StartsWith(command.substr(0, command.find("nodes"))));
}

TEST(Uci, OutlivesATableThatIsTruncatedWhileInUse) {
  const ScratchFolder folder;
  ASSERT_EQ(runPounce({"snails", "tables", "build", "SCCvS", "--dir", folder.path()}).code, 0);
  Conversation engine;
  engine.say("setoption name TablesPath value " + folder.path().string() +
             "\nposition fen 7/7/3s3/7/7/7/CS2C2 w\ngo depth 3");
  EXPECT_THAT(engine.hear("bestmove"), HasSubstr("score mate 5 "));
  std::filesystem::resize_file(folder / "SCCvS.ptb", 0);
  engine.say("position fen s6/7/7/2CC3/7/7/6S w\ngo depth 3");
  EXPECT_THAT(engine.hear("bestmove"),
              AllOf(HasSubstr("SCCvS.ptb is damaged"), HasSubstr("without tables"),
                    ContainsRegex("bestmove [a-g]")));
}

TEST(Uci, UsesTablesAndOutlivesDamagedOnes) {
  const ScratchFolder data;
  const std::filesystem::path folder = data / "pounce/tables";
  ASSERT_EQ(runPounce({"snails", "tables", "build", "SCvS", "--dir", folder}).code, 0);
  const auto search = [&](const std::string& options) {
    return runShell("XDG_DATA_HOME=" + data.path().string() + " pounce uci",
                    options + "position fen 3s3/7/7/7/7/7/C2S3 w\ngo depth 3\n")
        .out;
  };
  EXPECT_THAT(search(""), ContainsRegex("tbhits [1-9]"));
  EXPECT_THAT(search("setoption name TablesPath value <empty>\n"),
              AllOf(HasSubstr("tbhits 0"), Not(ContainsRegex("tbhits [1-9]"))));
  for (const auto& file : std::filesystem::directory_iterator(folder)) writeFile(file, "damaged");
  EXPECT_THAT(search(""), AllOf(HasSubstr("without tables"), ContainsRegex("bestmove [a-g]")));
}

}  // namespace
}  // namespace pounce::testing
