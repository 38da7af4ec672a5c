#include <fmt/format.h>
#include <gmock/gmock.h>

#include "input/reading.hpp"

namespace pounce::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

const std::string sampleMaze = "####F/#C.../M.... 1 2";

TEST(Mazes, EveryFormIsTheSameCase) {
  for (const char* text : {
           R"({"grid":["####F","#C...","M...."],"catJump":1,"mouseJump":2,"expected":true})",
           R"({"Mouse_Jump":"2","board":"####F\n#C...\nM....","CatJump":1.0,"turns":5})",
           R"({'grid': ['####F', '#C...', 'M....'], 'cat_jump': 1, 'mouse_jump': 2,})",
           R"({grid: [####F, #C..., M....], mouseJump: 2})",
           R"(["####F","#C...","M...."] 1 2)",
           R"(["####F","#C...","M...."], 1, 2 -> true)",
           R"([["####F","#C...","M...."],1,2])",
           R"((["####F","#C...","M...."], 1, 2))",
           R"(["####F","#C...","M...."]\n1\n2)",
           R"("[\"####F\",\"#C...\",\"M....\"]\n1\n2")",
           "\"[\"####F\",\"#C...\",\"M....\"]\n1\n2\"\n",
           "grid,catJump,mouseJump\n\"[\"\"####F\"\",\"\"#C...\"\",\"\"M....\"\"]\",1,2\n",
           R"(Input: grid = ["####F","#C…","M…."], catJump = 1, mouseJump = 2)",
           "输入：grid = [\"####F\",\"#C...\",\"M....\"], catJump = 1, mouseJump = 2\n输出：true",
           "mouse_jump=2; cat_jump=1; board=[####F,\n#C...,\nM....]",
           "grid =\n[####F,#C...,M....]\n\ncatJump =\n1\n\nmouseJump =\n2\nOutput\nfalse",
           "grid\n[\"####F\",\"#C...\",\"M....\"]\nCat jump: 1\nMouse jump: 2",
           "auto grid = {\"####F\",\n\"#C...\", // cat\n\"M....\"};\nint catJump=1, mouseJump=2;",
           R"(sol.canMouseWin(new String[]{"####F","#C...","M...."}, 1, 2);)",
           R"(print(canMouseWin(grid=["####F","#C...","M...."], catJump=1, mouseJump=2)))",
           R"([["#","#","#","#","F"],["#","C",".",".","."],["M",".",".",".","."]] 1 2)",
           R"([["####F"],["#C..."],["M...."]] 1 2)",
           R"(["# # # # F", "# c . . .", "m . . . ."] 1 2)",
           "####F\n#C...\nM....\n1 2",
           "  ####f\r\n\r\n#c…  \r\nm....\r\nmouseJump = 2",
           "# # # # F\n# C . . .\nM . . . .\n1\n2",
           "#\t#\t#\t#\tF\n#\tC\t.\t.\t.\nM\t.\t.\t.\t.\t\t\n1\t2",
           "#,#,#,#,F\n#,C,.,.,.\n,,,,\nM,.,.,.,.\n1,2,,,",
           "\"####F\",\n\"#C...\",\n\"M....\"\n1 2",
           "####F,#C...,M.... 1 2",
           R"("####F\n#C...\nM....\n1\n2")",
           "# The sample\n```text\n####F\n#C...\nM....\n```\ncatJump: 1\nmouseJump: 2\n",
           "1728. Cat and Mouse II\n\ngrid:\n####F\n#C...\nM....\nmouseJump 2",
       }) {
    EXPECT_EQ(mazesIn(text), sampleMaze) << text;
  }
}

// A text that comes a byte at a time is always read by the grammar, and `mazesIn` compares the two.
TEST(Mazes, PlainLinesOfABatchAreReadAsTheGrammarReadsThem) {
  for (const std::string line :
       {"{\"grid\":[\"#*F\",\"MC.\"],\"catJump\":1,\"mouseJump\":12}\n",
        "{\"grid\": [\"#*F\", \"MC.\"], \"catJump\": 1, \"mouseJump\": 12}\r\n"}) {
    EXPECT_EQ(mazesIn(fmt::format("{0}{0}{0}", line)),
              "#*F/MC. 1 12 | #*F/MC. 1 12 | #*F/MC. 1 12");
    for (std::size_t at = 0; at < line.size(); ++at) {
      for (const char* const other : {"", "M", ".", "0", "-", " ", "\"", "\n", "9999"}) {
        const std::string changed = std::string(line).replace(at, 1, other);
        EXPECT_THAT(mazesIn(fmt::format("{0}{1}{0}{0}", line, changed)),
                    StartsWith("#*F/MC. 1 12 | "))
            << changed;
      }
    }
  }
}

TEST(Mazes, SeveralFollowEachOther) {
  for (const char* text : {
           "[\"M.CF\"]\n1\n4\n[\"MC.F\"]\n2\n3\n",
           "[\"M.CF\"] 1 4 true\n[\"MC.F\"] 2 3 false\n",
           R"([[["M.CF"],1,4],[["MC.F"],2,3]])",
           "grid=[M.CF], catJump=1, mouseJump=4\nmouseJump=3, catJump=2, grid=[MC.F]",
           "catJump=1\nmouseJump=4\ngrid=[M.CF]\ncatJump=2\nmouseJump=3\ngrid=[MC.F]",
           "grid =\nM.CF\ncatJump = 1, mouseJump = 4\ngrid =\nMC.F\ncatJump = 2, mouseJump = 3",
           "Example 1:\nInput: grid = [\"M.CF\"], catJump = 1, mouseJump = 4\nOutput: true\n"
           "Explanation: Cat cannot catch Mouse on its turn nor can it get the food before Mouse.\n"
           "Example 2:\nInput: grid = [\"MC.F\"], catJump = 2, mouseJump = 3\nOutput: false\n\n"
           "Constraints:\nrows == grid.length\ngrid[i][j] consist only of 'C', 'M', 'F'.\n"
           "1 <= rows, cols <= 8\n1 <= catJump, mouseJump <= 8",
       }) {
    EXPECT_EQ(mazesIn(text), "M.CF 1 4 | MC.F 2 3") << text;
  }
}

TEST(Mazes, ASettingStaysWithTheCaseThatItStandsBy) {
  EXPECT_EQ(mazesIn("grid=[M.CF]\nrules=chase, grid=[MC.F]"), "M.CF 1 1 | MC.F 1 1 chase");
  EXPECT_EQ(mazesIn("grid=[M.CF]\nrules=chase\ngrid=[MC.F]"), "M.CF 1 1 chase | MC.F 1 1");
  EXPECT_EQ(mazesIn("grid=[M.CF]\ncatJump=1\nmouseJump=1\n\nrules=chase\ngrid=[MC.F]"),
            "M.CF 1 1 | MC.F 1 1 chase");
}

TEST(Mazes, RulesComeAsAPresetOrAsSwitches) {
  EXPECT_EQ(mazesIn(R"({"grid":["M.C"],"rules":"chase"})"), "M.C 1 1 chase");
  const std::string switches =
      R"({"grid":["M.CF"],"rules":{"first":"cat","stay":false,"turnLimit":null,"at_limit":"draw"}})";
  EXPECT_EQ(mazesIn(switches), "M.CF 1 1 cat,false,false,0,draw");
  EXPECT_EQ(mazesIn(switches, {.catJump = 3, .turnLimit = 9}), "M.CF 3 1 cat,false,false,9,draw");
  EXPECT_EQ(mazesIn(switches, {.preset = maze::Preset::chase}), "M.CF 1 1 chase");
  EXPECT_EQ(mazesIn("M.CF\nturnLimit = 1e9"), "M.CF 1 1 mouse,true,false,1000000000,cat");
}

TEST(Mazes, CellsMayBeNamed) {
  EXPECT_EQ(mazesIn(R"({"grid":["...."],"mouse":[0,1],"cat":[0,3],"food":[0,0]})"), "FM.C 1 1");
  EXPECT_EQ(mazesIn("M.CF", {.mouse = maze::Cell{0, 1}}), ".MCF 1 1");
}

TEST(Mazes, MapsTakeTheirAnimalsFromOptions) {
  const input::MazeSettings cells{
      .mouse = maze::Cell{0, 0}, .cat = maze::Cell{0, 1}, .food = maze::Cell{0, 2}};
  const std::string header = "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n";
  EXPECT_EQ(mazesIn(header + ".GS.\r\n@OTW", cells), "MCF./#### 1 1");
  EXPECT_THAT(mazesIn(header + "....\r\n....\r\n"), HasSubstr("--mouse R,C"));
  EXPECT_THAT(mazesIn(header + "....\r\n", cells), HasSubstr("line 6, column 1: the map ends"));
  EXPECT_THAT(mazesIn(header + "....\r\n...", cells),
              HasSubstr("line 6, column 1: this row has 3"));
  EXPECT_THAT(mazesIn(header + "....\r\n..x.", cells), HasSubstr("line 6, column 3: \"x\""));
  EXPECT_THAT(mazesIn(header + "....\n....\n....", cells), HasSubstr("line 7, column 1"));
  EXPECT_THAT(mazesIn(header + "@...\n....", cells), StartsWith("error: "));
  EXPECT_THAT(mazesIn("type octile\nheight 9999\n", cells), StartsWith("limit: case 1, line 2"));
  EXPECT_EQ(input::readBareMap(input::Source::ofText(header + "....\n....")), maze::Grid(2, 4));
  EXPECT_FALSE(input::readBareMap(input::Source::ofText("M.CF")));
}

TEST(Mazes, FaultsNameTheirPlaceAndCause) {
  const std::vector<std::pair<const char*, const char*>> faults{
      {"M...F\n#..C.\n......", "line 3, column 1: this row has 6 cells where the others have 5"},
      {"M.C\nC.F", "line 2, column 1: a second cat, in cell (1,0); the first is in cell (0,2)"},
      {R"(["M…x.CF"])", "line 1, column 5: \"x\" in"},
      {"..CF", "no mouse"},
      {"[\"M..C\"]\n1\n1", "no food, which classic rules need"},
      {"[\"M.CF\"]\n4", "line 2, column 1: one jump where two are needed"},
      {"[\"M.CF\"]\n4\n[\"M.CF\"]\n1\n1", "line 2, column 1: one jump where two are needed"},
      {"[\"M.CF\"] 1 2 3", "column 14: this number has no meaning"},
      {"[\"M.CF\"], catJump = 1, 2", "this number has no meaning"},
      {"[\"M.CF\"] 0 1", "column 10: catJump is \"0\", and must be a whole number from 1 up"},
      {"[\"M.CF\"] 1 -2", "mouseJump is \"-2\""},
      {"[\"M.CF\"] 1.5 2", "catJump is \"1.5\""},
      {R"({"grid":["M.CF"],"catJump":null})", "catJump is \"null\""},
      {R"({"grid":["M.CF"],"turnLimit":1.000})", "turnLimit is \"1.000\""},
      {R"({"grid":["M.CF"],"catJmup":2})", "did you mean catJump?"},
      {R"({"grid":["M.CF"],"jumps":[1,2]})", "the name \"jumps\" is not known"},
      {R"({"grid":["M.CF"],"rule":"chase"})", "did you mean rules?"},
      {R"({"grid":["M.CF"],"rules":"fast"})", "classic or chase"},
      {R"({"grid":["M.CF"],"rules":{"stai":true}})", "should be a switch"},
      {R"({"grid":["M.CF",""]})", "column 17: found \"\""},
      {R"({"grid":[]})", "the grid has no rows"},
      {"grid = [M.CF], speed = 2", "column 16: the name \"speed\" is not known"},
      {"Speed: 2\nM.CF", "line 1, column 1: the name \"Speed\" is not known"},
      {"Use the chase rules\nM.CF", "line 1, column 1"},
      {"XXOX\nM.CF", "line 1, column 1: \"X\""},
      {"#M F#\n# C.#", "line 1, column 4: a gap inside a row"},
      {"M   F\n# C", "uneven spaces may stand for floor"},
      {"M\t\tF\n\tC\t.", "a gap inside a row"},
      {"M,,F\n,C,.", "a gap inside a row"},
      {"2 2\nM.\nCF", "line 1, column 1: found \"2\""},
      {"M.CF\n\nM.CF", "line 3, column 1: a second mouse"},
      {"M.CF\n1 1\n....", "line 3, column 1: bare lines and drawings are one case"},
  };
  for (const auto& [text, message] : faults) {
    EXPECT_THAT(mazesIn(text), StartsWith("error: case 1, line ")) << text;
    EXPECT_THAT(mazesIn(text), HasSubstr(message)) << text;
  }
}

TEST(Mazes, MovesAreSentToTheirCommand) {
  for (const char* text : {R"(["0 0 2 0"])", R"({"moves":[]})", "moves = []", "0 0 2 0", "1. a1a3",
                           "c2d3", "[[0,0,2,0]]", "fromRow,fromColumn,toRow,toColumn\n0,0,2,0"}) {
    EXPECT_THAT(mazesIn(text), HasSubstr("pounce snails referee")) << text;
  }
}

}  // namespace
}  // namespace pounce::testing
