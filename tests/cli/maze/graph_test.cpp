#include "cli/maze/maze_runs.hpp"

namespace pounce::testing {
namespace {

const std::string drawnGraph = "[[2,5],[3],[0,4,5],[1,4,5],[2,3],[0,2,3]]";
const std::string house = R"({
  "graph": {"hall": ["den", "door"], "den": ["hall"], "attic": ["den"], "door": []},
  "mouse": "hall", "cat": "attic", "exits": ["door"]})";

TEST(MazeGraph, AnswersAsTheProblemDoes) {
  EXPECT_EQ(mazeOutput("graph", drawnGraph + "\n[[1,3],[0],[3],[0,2]] [[2],[2],[0,1]]"),
            "0\n1\n2\n");
  EXPECT_EQ(mazeOutput("graph", "Example 1:\n\nInput: graph = " + drawnGraph + "\nOutput: 0\n"),
            "0\n");
  EXPECT_EQ(mazeOutput("graph --json", R"({"graph": [[2],[2],[0,1]], "expected": 2})"),
            "{\"answer\":2,\"winner\":\"cat\"}\n");
}

TEST(MazeGraph, NamesTheNodesOfALine) {
  EXPECT_EQ(mazeOutput("graph --line", house), "1 turns=1 line=[\"door\"]\n");
  EXPECT_EQ(mazeOutput("graph --line --mouse den --first cat", house),
            "2 turns=1 line=[\"den\"]\n");
  EXPECT_THAT(mazeOutput("graph --line --json", house), HasSubstr(R"("ending":"mouseEats")"));
  EXPECT_THAT(unwrapped(mazeOutput("graph --explain", house)),
              AllOf(HasSubstr("1 mouse goes to \"door\""),
                    HasSubstr("reaches the exit at \"door\" on turn 1.")));
  EXPECT_THAT(mazeOutput("graph --explain", drawnGraph), HasSubstr("play repeats"));
}

TEST(MazeGraph, TakesEachAnimalsOwnMovesAndTheSwitches) {
  const std::string race = R"({"graph": [[],[3],[],[0]], "catMoves": [[],[],[0],[]])";
  EXPECT_EQ(mazeOutput("graph", race + "}"), "1\n");
  EXPECT_EQ(mazeOutput("graph --line", race + R"(, "rules": {"catAtExit": "wins"}})"),
            "2 turns=2 line=[3,0]\n");
  EXPECT_EQ(mazeOutput("graph --line --cat-at-exit allowed", race + "}"),
            "2 turns=3 line=[3,0,0]\n");
  EXPECT_EQ(mazeOutput("graph", race + R"(, "rules": {"turnLimit": 2}})"), "0\n");
  EXPECT_EQ(mazeOutput("graph --turn-limit 2 --at-limit cat", race + "}"), "2\n");
}

TEST(MazeGraph, OptionsSetTheStartsAndExitsOfAnEdgeList) {
  const std::string rooms = "attic den\nden hall\nhall door\nden window\n";
  EXPECT_EQ(mazeOutput("graph --line --mouse hall --cat attic --exit window --exit door", rooms),
            "1 turns=1 line=[\"door\"]\n");
  expectRefusal(runMaze("graph --mouse hall --cat attic", rooms), 2, "--exit NODE");
  EXPECT_EQ(mazeOutput("graph --line --mouse (0,1) --cat 1,1 --exit 0,0",
                       R"({"edges": [[[0, 0], [0, 1]], [[0, 1], [1, 1]]]})"),
            "1 turns=1 line=[\"0,0\"]\n");
}

TEST(MazeGraph, SaysWhatIsWrongAndWhere) {
  const auto expectFault = [](const std::string& input, const std::string& message) {
    expectRefusal(runMaze("graph", input), 2, message);
  };
  expectFault("", "give an adjacency list");
  expectFault("M.C", "this looks like a maze");
  expectFault(drawnGraph + "\n[[1],[0],[9]]", "line 2, column 11: an edge leads from node 2 to 9");
  expectFault("[[1],[0],[1.5]]", "to 1.5");
  expectFault("[[1],[0],[1]", "is never closed");
  expectFault("[[1],[0]]", "the cat starts at node 2");
  expectFault(R"({"graph": {"a": ["b"]}})", R"(from "a" to "b", which is no node)");
  expectFault(R"({"graph": {"a": [], "a": []}})", R"(the key "a" is given twice)");
  expectFault(R"({"graph": {"a": []}})", R"(needs "mouse")");
  expectFault(R"({"graph": [[]], "exit": 0})", R"("exit" is no key)");
  expectFault(R"({"graph": [[]], "rules": {"first": 1}})", "cat or mouse");
  expectRefusal(runMaze("graph", std::string(10000, '[')), 3, "nested deeper");
  std::string large = "[[]";
  for (int node = 0; node < 50'000; ++node) large += ",[]";
  expectRefusal(runMaze("graph", large + "]"), 3, "at most 50,000");
}

}  // namespace
}  // namespace pounce::testing
