// A problem's page pasted whole, and the rows of a table of tests.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "input/reading.hpp"

namespace pounce::testing {
namespace {

using ::testing::HasSubstr;

const std::string twoExamples = R"(
Example 1

moves = ["0 0 3 0"]return = ["OK"]

The cat's range is 3, so "0 0 3 0" is legal (but [0, 0] to [4, 0] isn't).

Example 2

moves = ["0 6 2 6"]
return = ["OK"]

Constraints

1 <= moves.length <= 200.
)";

TEST(Pages, GiveTheirExamplesWhereverTheSignatureStands) {
  for (const std::string signature : {
           "playAnimalGame(moves: String[]) → String[]",
           "String[] playAnimalGame(String[] moves)",
           "Implement `playAnimalGame(List<String> moves)`, which returns [\"OK\", ...].",
           "func playAnimalGame(moves []string) []string {\n\n}",
           "class Solution:\n    def playAnimalGame(self, moves: List[str]) -> List[str]:\n       "
           " ",
           "class Solution {\npublic:\n  vector<string> playAnimalGame(vector<string>& moves) {\n  "
           "}\n};",
           "var playAnimalGame = function(moves) {\n};",
           "char** playAnimalGame(char** moves, int movesSize, int* returnSize) {\n}",
       }) {
    const std::string title = "Animal game\n\nmoves: the requests, in order\n";
    EXPECT_EQ(gamesIn(fmt::format("{}{}{}", title, signature, twoExamples)),
              "[0 0 3 0] | [0 6 2 6]")
        << signature;
    EXPECT_EQ(gamesIn(fmt::format("{}{}{}", title, twoExamples, signature)),
              "[0 0 3 0] | [0 6 2 6]")
        << signature;
  }
  for (const std::string use : {"Write playAnimalGame(moves).", "playAnimalGame(moves)",
                                R"(So playAnimalGame(["0 0 1 0"]) gives ["OK"].)"}) {
    EXPECT_EQ(gamesIn(use + twoExamples), "[0 0 3 0] | [0 6 2 6]") << use;
  }
}

TEST(Pages, WithBothExamplesAndCallsAreRefused) {
  EXPECT_THAT(gamesIn(twoExamples + R"(print(playAnimalGame(["0 0 1 0"])))"),
              HasSubstr("paste either the examples or the calls"));
}

TEST(Pages, KeepASettingThatStandsAboveTheExamples) {
  EXPECT_EQ(mazesIn("canMouseWin(grid: String[], catJump: int, mouseJump: int)\nrules = chase\n"
                    "Example 1\ngrid = ['M.CF'], catJump = 1, mouseJump = 2"),
            "M.CF 1 2 chase");
}

TEST(Pages, ASignatureNeedsNoHeadingBelowIt) {
  EXPECT_EQ(mazesIn("boolean canMouseWin(String[] grid, int catJump, int mouseJump)\nM.CF\n1 2"),
            "M.CF 1 2");
}

TEST(TableRows, OfGoAreRead) {
  for (const std::string row : {
           R"({[]string{"M.F", "..C"}, 1, 2, true},)",
           R"({"narrow", []string{"M.F", "..C"}, 1, 2, true},)",
           R"({"1", args{[]string{"M.F", "..C"}, 1, 2}, true},)",
           "{\n\t[]string{\"M.F\", \"..C\"},\n\t1,\n\t2,\n\ttrue,\n},",
           R"({name: "a", grid: []string{"M.F", "..C"}, catJump: 1, mouseJump: 2, want: true},)",
           R"({name: "a", args: args{[]string{"M.F", "..C"}, 1, 2}, want: true},)",
           R"({name: "a", args: args{grid: []string{"M.F", "..C"}, mouseJump: 2, catJump: 1}},)",
       }) {
    const Reading reading = readMazes(fmt::format("{0}\n\t\t{0}", row));
    EXPECT_EQ(reading.cases, "M.F/..C 1 2 | M.F/..C 1 2") << row;
    EXPECT_EQ(reading.notes, "") << row;
  }
  for (const std::string row : {R"({[]string{"0 0 3 0"}, []string{"OK"}},)",
                                R"({"cat", []string{"0 0 3 0"}, []string{"OK"}},)",
                                R"({moves: []string{"0 0 3 0"}, want: []string{"OK"}},)"}) {
    EXPECT_EQ(gamesIn(fmt::format("{0}\n\t\t{0}", row)), "[0 0 3 0] | [0 0 3 0]") << row;
  }
}

}  // namespace
}  // namespace pounce::testing
