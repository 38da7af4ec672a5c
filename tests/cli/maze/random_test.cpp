#include <nlohmann/json.hpp>

#include "cli/maze/maze_runs.hpp"

namespace pounce::testing {
namespace {

TEST(MazeOdds, GivesTheChancesOfTheCases) {
  std::string input;
  for (const auto& each : loadCases("maze.jsonl")) {
    if (each["expected"].contains("odds")) input += each.dump() + '\n';
  }
  const auto cases = parseJsonLines(input);
  const auto answers = parseJsonLines(mazeOutput("odds --json", input));
  ASSERT_EQ(answers.size(), cases.size());
  for (std::size_t i = 0; i < cases.size(); ++i) {
    for (const char* key : {"mouse", "cat", "draw"}) {
      EXPECT_NEAR(answers[i][key], cases[i]["expected"]["odds"][key], 2e-12) << cases[i];
    }
  }
}

TEST(MazeOdds, PrintsThreeChances) {
  EXPECT_THAT(mazeOutput("odds --rules chase"),
              ::testing::StartsWith("mouse 0 cat 0.914291371453 draw 0.085708628547"));
  EXPECT_THAT(mazeOutput("odds --rules chase --explain"), HasSubstr("91.4291%"));
}

TEST(MazeOdds, PointsToSimulateOnALargeMap) {
  const Finished run = runMaze("odds --mouse 0,0 --cat 9,9 --food 5,5", emptyField(256));
  expectRefusal(run, 3, "pounce maze simulate");
  EXPECT_LT(run.peakKilobytes, 1 << 20);
}

TEST(MazeRandomPlay, NotesTheGamesThatTheDefaultLimitGivesToTheCat) {
  for (const std::string command : {"odds", "simulate --seed 1", "simulate --seed 1 --games 5"}) {
    const Finished bare = runMaze(command, "M#C#F\n");
    const Finished given = runMaze(command + " --turn-limit 1000", "M#C#F\n");
    EXPECT_EQ(bare.out, given.out);
    EXPECT_THAT(bare.err, HasSubstr("only by the default limit of 1000 turns")) << command;
    EXPECT_EQ(given.err, "");
  }
}

TEST(MazeRandomPlay, NamesTheCaseThatHasNoLimit) {
  const std::string input = R"({"grid":["M.C.F"]}
                               {"grid":["M.C.F"],"rules":{"turnLimit":null}})";
  for (const char* command : {"odds", "simulate --seed 1"}) {
    const Finished run = runMaze(command, input);
    expectRefusal(run, 2, "case 2: random play needs a turn limit");
    EXPECT_EQ(linesIn(run.out), 1);
  }
}

TEST(MazeSimulate, ShowsTheSameGameInEveryForm) {
  const std::string command = "simulate --seed 1 --mouse-jump 2";
  EXPECT_EQ(mazeOutput(command), "false\n");
  const auto game = parseJsonLines(mazeOutput(command + " --json")).at(0);
  EXPECT_EQ(game["cat"], 1);
  EXPECT_EQ(game["turns"], 33);
  EXPECT_EQ(game["line"].size(), 33U);
  EXPECT_THAT(
      mazeOutput(command + " --explain"),
      AllOf(HasSubstr("1  mouse goes right 2 to (2,2)\n"), HasSubstr("32  cat stays at (1,1)\n"),
            HasSubstr("The mouse runs into the cat at (1,1) on turn 33.")));
}

TEST(MazeSimulate, CountsSeveralGames) {
  EXPECT_EQ(mazeOutput("simulate --seed 1 --games 5", "M#C#F\n"), "mouse 0 cat 5 draw 0\n");
  EXPECT_EQ(mazeOutput("simulate --seed 1 --games 5 --at-limit draw --json", "M#C#F\n"),
            "{\"mouse\":0,\"cat\":0,\"draw\":5,\"games\":5,\"seed\":1}\n");
  expectRefusal(runMaze("simulate --games 0"), 2, "--games");
}

TEST(MazeSimulate, NamesTheSeedThatItChose) {
  const Finished run = runMaze("simulate --games 10000");
  const std::vector<std::string_view> words = splitWords(run.err);
  ASSERT_GE(words.size(), 3U);
  EXPECT_EQ(words[1], "--seed");
  EXPECT_EQ(mazeOutput("simulate --games 10000 --seed " + std::string(words[2])), run.out);
}

}  // namespace
}  // namespace pounce::testing
