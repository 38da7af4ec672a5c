#include <nlohmann/json.hpp>

#include "cli/maze/maze_runs.hpp"

namespace pounce::testing {
namespace {

/// The mouse needs 1199 turns to reach the food, and the cat is shut away.
const std::string longCorridor = "C#M" + std::string(599, '.') + "F\n";

std::string explained(const std::string& options, const std::string& input) {
  return unwrapped(mazeOutput("solve --explain " + options, input));
}

TEST(MazeSolve, AnswersThePresetsQuestion) {
  EXPECT_EQ(mazeOutput("solve --mouse-jump 2"), "true\n");
  EXPECT_EQ(mazeOutput("solve"), "false\n");
  EXPECT_EQ(mazeOutput("solve --rules chase"), "true\n");
  EXPECT_EQ(mazeOutput("solve --rules chase --json"), "{\"answer\":true,\"winner\":\"cat\"}\n");
  EXPECT_EQ(mazeOutput("solve --line --mouse-jump 2", "C#M..F\n"),
            "true turns=3 line=[[0,3],[0,0],[0,5]]\n");
}

TEST(MazeSolve, GivesTheWinnersAndTurnsOfTheCases) {
  const auto cases = loadCases("maze.jsonl");
  const auto answers = parseJsonLines(
      mazeOutput("solve --line --json", readFile(projectFile("tests/cases/maze.jsonl"))));
  ASSERT_EQ(answers.size(), cases.size());
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const auto& turns = cases[i]["expected"]["turns"];
    EXPECT_EQ(answers[i]["winner"], cases[i]["expected"]["winner"]) << cases[i];
    EXPECT_EQ(answers[i]["turns"], turns) << cases[i];
    EXPECT_TRUE(turns.is_null() || turns == answers[i]["line"].size()) << cases[i];
  }
}

TEST(MazeSolve, LetsEachOptionWinOverTheFile) {
  const auto text = explained(
      "--cat-jump 3 --mouse-jump 4 --first cat --no-stay --sticky-walls --turn-limit 9 "
      "--at-limit draw --mouse 0,1 --cat 0,3 --food 0,5",
      R"({"grid":["M.C...F"],"catJump":1,"mouseJump":1,"rules":{"turnLimit":null}})");
  EXPECT_THAT(text, HasSubstr("The cat starts; staying put is not allowed; walls hold a mouse "
                              "beside them; after 9 turns it is a draw. The cat jumps up to 3 and "
                              "the mouse up to 4."));
  EXPECT_THAT(text, HasSubstr("0 . M . C . F ."));
}

TEST(MazeSolve, RefusesBadOptions) {
  expectRefusal(runMaze("solve --mouse 1"), 2, "--mouse is \"1\", and must be a row and a column");
  expectRefusal(runMaze("solve --cat 0,0"), 2, "wall");
  expectRefusal(runMaze("solve --turn-limit never"), 2, "or none");
  expectRefusal(runMaze("solve --turn-limit 1000000001"), 3, "the limit is 1,000,000,000");
  expectRefusal(runMaze("solve --mouse-jump 0"), 2, "from 1 to 4096");
}

TEST(MazeSolve, NotesItsAssumptionsOnce) {
  const std::string bare = "{\"grid\":[\"M.C...F\"]}\n";
  const Finished run = runMaze("solve", bare + bare + bare);
  EXPECT_THAT(run.err, AllOf(HasSubstr("classic"), HasSubstr("--rules chase")));
  EXPECT_EQ(linesIn(run.err), 1);
  EXPECT_EQ(runMaze("solve --rules classic", bare).err, "");
  EXPECT_EQ(runMaze("solve --cat-jump 1 --mouse-jump 1", bare).err, "");
  EXPECT_THAT(runMaze("solve --cat-jump 1", bare).err, HasSubstr("mouseJump is not given"));
}

TEST(MazeSolve, NotesWhenTheDefaultLimitAloneCostsTheMouse) {
  for (const std::string options : {"", "--line", "--json"}) {
    const Finished run = runMaze("solve --rules classic " + options, longCorridor);
    EXPECT_THAT(run.out, HasSubstr("false"));
    EXPECT_THAT(run.err, AllOf(HasSubstr("1000 turns alone"), HasSubstr("--turn-limit none")));
  }
  EXPECT_EQ(runMaze("solve --rules classic --turn-limit 1000", longCorridor).err, "");
  EXPECT_EQ(runMaze("solve --rules classic", "M#C#F\n").err, "");
}

TEST(MazeSolve, NotesWhenTheDefaultLimitAloneCostsTheCat) {
  const std::string pursuit = "C" + std::string(60, '.') + "M\n";
  for (const std::string options : {"", "--line", "--json"}) {
    const Finished run = runMaze("solve --rules chase " + options, pursuit);
    EXPECT_THAT(run.err, HasSubstr("70 turns alone cost the cat")) << options;
  }
  EXPECT_EQ(mazeOutput("solve --rules chase --json", pursuit),
            R"({"answer":false,"winner":"draw","defaultLimit":{"turns":70,"winnerWithout":"cat"}})"
            "\n");
  const Finished given = runMaze("solve --rules chase --json --turn-limit 70", pursuit);
  EXPECT_EQ(given.out + given.err, "{\"answer\":false,\"winner\":\"draw\"}\n");
}

TEST(MazeSolve, KeepsThoseNotesBriefInABatch) {
  const nlohmann::json line{{"grid", {longCorridor.substr(0, longCorridor.size() - 1)}}};
  std::string batch;
  for (int i = 0; i < 10; ++i) batch += line.dump() + '\n';
  const Finished run = runMaze("solve --rules classic", batch);
  EXPECT_EQ(linesIn(run.err), 4);
  EXPECT_THAT(run.err, AllOf(HasSubstr("case 3:"), HasSubstr("7 later cases")));
}

TEST(MazeExplain, TellsTheEndingsApart) {
  EXPECT_THAT(explained("--mouse-jump 2", sampleDrawing),
              HasSubstr("The mouse reaches the food at (0,4) on turn 5."));
  EXPECT_THAT(explained("", "M..CF\n"), HasSubstr("The cat reaches the food at (0,4) on turn 2."));
  EXPECT_THAT(explained("--rules chase", sampleDrawing),
              HasSubstr("The cat catches the mouse at (2,0) on turn 3."));
  EXPECT_THAT(explained("--no-stay", "MC.F\n"), HasSubstr("The mouse runs into the cat at (0,1)"));
  EXPECT_THAT(explained("", "M#C#F\n"),
              AllOf(HasSubstr("No path leads the mouse to the food"), Not(HasSubstr("lift"))));
  EXPECT_THAT(explained("--rules chase --no-sticky-walls", "M..\n.*.\n..C\n"),
              HasSubstr("There is no food, and the cat can never force a capture."));
}

TEST(MazeExplain, AsksAboutCaptureWhereThereIsNoFood) {
  EXPECT_THAT(explained("--rules chase", "M..C\n"), HasSubstr("Can the cat catch the mouse? true"));
  EXPECT_THAT(explained("--at-limit draw", "M..\n.*.\n..C\n"),
              HasSubstr("Can the cat catch the mouse? false"));
}

TEST(MazeExplain, TellsABlockFromTheLimit) {
  // Whichever animal goes for the food first loses it to the other.
  const std::string standoff = "F..C...#\n#..M....\n";
  for (const std::string limit : {"1000", "none"}) {
    const std::string text = explained("--mouse-jump 4 --turn-limit " + limit, standoff);
    EXPECT_THAT(text, AllOf(HasSubstr("a block that holds for ever"), Not(HasSubstr("lift"))));
    EXPECT_LT(text.size(), 2000U);
  }
  const Finished run = runMaze("solve --cat-jump 1 --mouse-jump 4 --line --json", standoff);
  EXPECT_THAT(run.out, HasSubstr(R"("withoutLimit":{"winner":"draw","turns":null})"));
  EXPECT_EQ(run.err, "");
}

TEST(MazeExplain, SaysWhenTheLimitAloneDecidesAndHowToLiftIt) {
  EXPECT_THAT(explained("", longCorridor),
              AllOf(HasSubstr("The turn limit alone stops the mouse"),
                    HasSubstr("--turn-limit none or --turn-limit 1199")));
  EXPECT_EQ(mazeOutput("solve --turn-limit 1199", longCorridor), "true\n");
  EXPECT_THAT(explained("--rules chase --turn-limit 2", sampleDrawing),
              HasSubstr("The turn limit alone saves the mouse: without it, the cat wins in 3"));
  EXPECT_THAT(explained("--turn-limit 1", "M..CF\n"),
              AllOf(HasSubstr("costs the mouse nothing"), Not(HasSubstr("lift"))));
}

TEST(MazeExplain, FitsAScreenWhateverTheGame) {
  const std::string field = emptyField(200);
  for (const std::string& text :
       {mazeOutput("solve --explain", longCorridor), mazeOutput("solve --explain", "M#C#F\n"),
        mazeOutput("solve --explain --turn-limit 1000000000", "M#C#F\n"),
        mazeOutput("simulate --explain --seed 1 --turn-limit 50000 --mouse 0,0 --cat 199,199 "
                   "--food 100,100",
                   field)}) {
    EXPECT_LT(linesIn(text), 100) << text;
    for (const std::string_view line : splitAt(text, "\n")) EXPECT_LE(line.size(), 100U) << line;
  }
  EXPECT_THAT(explained("", "M#C#F\n"),
              HasSubstr("1-1000 mouse stays at (0,0); cat stays at (0,2)"));
  EXPECT_THAT(explained("--mouse 50,50 --cat 50,54 --food 51,50", emptyField(60)),
              HasSubstr("Rows 47-54 and columns 47-57 of a 60x60 grid."));
}

}  // namespace
}  // namespace pounce::testing
