// Nothing that could change an answer is passed over without a word.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "input/reading.hpp"

namespace pounce::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

TEST(Notes, NameEachUnknownKeyOnce) {
  const std::string line =
      R"({"grid":["M.CF"],"catJump":1,"mouseSpeed":4,"options":{"a":1},"name":"x","expected":true})";
  EXPECT_EQ(readMazes(line + '\n' + line).notes,
            "line 1: the key \"mouseSpeed\" is not read, and changes nothing\n"
            "line 1: the key \"options\" is not read, and changes nothing\n"
            "line 1: mouseJump is not given, and is taken as 1\n");
  EXPECT_THAT(readMazes(R"({"grid":["M.CF"],"start":[0,1]})").notes, HasSubstr("\"start\""));
  EXPECT_THAT(readMazes("M.CF\nmouseJump = 2").notes, HasSubstr("catJump is not given"));
  EXPECT_THAT(readGames(R"({"moves":[],"side":"blue"})").notes, HasSubstr("\"side\""));
  EXPECT_EQ(readGames(R"({"format":1,"moves":[],"side":"blue","level":"easy"})").notes, "");
  EXPECT_EQ(readGames(R"({"format":1,"moves":[],"number":1,"red":"first","winner":"draw",)"
                      R"("ending":"repetition","engines":["a","b"]})")
                .notes,
            "");
}

TEST(Notes, AreFewHoweverManyKeysThereAre) {
  std::string text;
  for (int i = 0; i < 500; ++i) text += R"({"moves":[],"k)" + std::to_string(i) + "\":0}\n";
  const std::string notes = readGames(text).notes;
  EXPECT_EQ(std::ranges::count(notes, '\n'), 101);
  EXPECT_THAT(notes, HasSubstr("further notes are left out"));
}

TEST(Notes, TheTablesOwnAnswersAreStillPositions) {
  const Reading reading = readGames(R"({"fen":"s6/7/7/7/7/7/S5C w","moves":[{"move":"g1g2"}]})");
  EXPECT_EQ(reading.cases, "[]s6/7/7/7/7/7/S5C w");
  EXPECT_THAT(reading.notes, HasSubstr("\"moves\""));
}

TEST(RuledLines, AreAnErrorInsideADrawingAndANoteBesideIt) {
  for (const std::string row :
       {"----", "====", "____", "~~~~", "-", "-=-=", "- - - -", ">>>>", "////", "––––"}) {
    EXPECT_THAT(mazesIn("M..C\n" + row + "\nF..."), StartsWith("error: case 1, line 2, ")) << row;
  }
  EXPECT_THAT(mazesIn("M . -\nF C -"), StartsWith("error: case 1, line 1, column 5"));
  EXPECT_THAT(mazesIn("M..C\ntrue\nF..."), StartsWith("error: case 1, line 3, "));
  for (const char* text : {"----\nM.CF", "M.CF\n----", "M.CF\n---- catJump: 1"}) {
    EXPECT_EQ(mazesIn(text), "M.CF 1 1");
    EXPECT_THAT(readMazes(text).notes, HasSubstr("ruled line")) << text;
  }
  EXPECT_THAT(readGames("a1a4\n----\na1a3").notes, StartsWith("line 2: this ruled line"));
}

TEST(LinesWithNoCells, AreANoteInsideADrawing) {
  for (const std::string row : {"", "    ", ";;;;", ",,,", "````", "// ...."}) {
    const Reading reading = readMazes("M..C\n" + row + "\nF...\n1 1");
    EXPECT_EQ(reading.cases, mazesIn("M..C\nF...")) << row;
    EXPECT_THAT(reading.notes, StartsWith("line 2: a line with no cells")) << row;
  }
}

TEST(Markup, OfHtmlAndMarkdownIsNoPartOfACase) {
  for (const char* text : {
           "<p><strong class=\"example\">Example 1:</strong></p>\n<img alt=\"\" src=\"a.png\" />\n"
           "<pre><strong>Input:</strong> grid = [&quot;M.F&quot;,\"..C\"], catJump = 1, "
           "mouseJump = 2<br><b>Output:</b> true</pre>",
           "**Example 1:**\n\n![a|5](a.png){.dark}\n\n> Input: `grid = [\"M.F\",\"..C\"], catJump "
           "= 1, "
           "mouseJump = 2`\n>\n> - Output: `true`",
           R"(**Input:** grid = \["M.F","..C"\], catJump = 1, mouseJump = 2)",
           "> M.F\n> > ..C\n> 1 2",
           R"({"description": "<p>a<br>b</p>", "grid": ["M.F", "..C"], "mouseJump": 2})",
       }) {
    EXPECT_EQ(mazesIn(text), "M.F/..C 1 2") << text;
  }
  EXPECT_THAT(mazesIn("<pre>M.x</pre>"), StartsWith("error: case 1, line 1, column 8"));
}

TEST(Notes, NameAStatementThatComesBeforeTheExamples) {
  std::string statement;
  for (int i = 0; i < 30; ++i) statement += "- `catJump` is how far the cat's jump goes (at most\n";
  const std::string example = "**Example 1:**\nInput: grid = ['M.CF'], catJump = 1, mouseJump = 2";
  const Reading reading = readMazes(statement + example);
  EXPECT_EQ(reading.cases, "M.CF 1 2");
  EXPECT_EQ(reading.notes, "line 1: the text before the first example is passed over\n");
  EXPECT_EQ(mazesIn(statement + "['MCF']\n" + example), "MCF 1 1 | M.CF 1 2");
}

TEST(Comments, AreReadIfTheyAreTheWholeText) {
  for (const char* margin : {"//", "  /// ", " * ", "# "}) {
    const std::string text = fmt::format(
        "{0}Example 1:\n{0}\n{0}Input: grid = ['#MF',\n{0}'#.C'], catJump = 1, mouseJump = 2",
        margin);
    EXPECT_EQ(mazesIn(text), "#MF/#.C 1 2") << text;
  }
  EXPECT_EQ(mazesIn("# The \"small\" one\n#MF\n#.C"), "#MF/#.C 1 1");
}

TEST(TablesOfNumbers, AreNotTakenForMoves) {
  for (const char* text :
       {"[[2,5],[3],[0,4,5],[1,4,5],[2,3],[0,2,3]]", "[[1,2,3,4],[0],[0],[0],[0]]",
        "[[0,1,0,0],[1,1,0,0]]", "0 1 0 0\n0 0 0 1", "0 1 0 0 1", R"(["0100"])",
        R"({"grid":[[0,1],[1,0]]})", "graph = [[1,3],[0],[3],[0,2]]"}) {
    EXPECT_THAT(mazesIn(text), StartsWith("error: case 1, line 1")) << text;
    EXPECT_THAT(mazesIn(text), Not(HasSubstr("Snails"))) << text;
  }
}

}  // namespace
}  // namespace pounce::testing
