// PGN, as chess programs write it.
#include <gmock/gmock.h>

#include "input/reading.hpp"

namespace pounce::testing {
namespace {

using ::testing::HasSubstr;

const std::string threeMoves = "[0 0 3 0,6 0 4 0,3 0 4 0]";

TEST(Movetext, MarksAndResultsChangeNoMove) {
  for (const char* text : {
           "1. a1a4 a7a5 2. a4×a5",
           "1.a1-a4!? a7-a5?? 2.Ca4xa5+! 1-0",
           "1. a1a4 $1 a7a5 ?! 2. a4a5# +- 1/2-1/2",
           "1. a1a4 1... a7a5 2.\na4a5$18 *",
           "a1a4.a7a5.a4a5",
           "1 a1a4 a7a5 2 a4a5 1-0",
           "1 a1a4 1 ... a7a5 2\na4a5",
           "11. a1a4 11. .. a7a5 12. a4a5",
           "1. a1a4 1. ...a7a5 2. a4a5",
           "% by a tool (canMouseWin([MCF], 1, 1))\n1. a1a4 a7a5 2. a4a5",
           R"([Event "A \"test\" {1}"]
[White ""] [Round "1"]

% note
1. a1a4 a7a5
2. a4a5 0-1
)",
           "My best game\n\n```pgn\n> 1. a1a4 a7a5\n> 2. a4a5 ½-½\n```",
           R"({"moves": "1. a1a4 a7a5 2. a4a5 1-0"})",
       }) {
    EXPECT_EQ(gamesIn(text), threeMoves) << text;
    EXPECT_EQ(readGames(text).notes, "") << text;
  }
}

TEST(Movetext, VariationsStayOutOfTheMainLine) {
  for (const char* text : {
           "1. a1a4 a7a5 (1... g7g5 2. g1g4 (2. g1g3)) (1... a7a6) 2. a4a5",
           "1. a1a4 a7a5\n( 1... g7g5\n2. g1g4 (\n2. g1g3 $1)\n)\n(a7a6) 2. a4a5",
           "a1a4.a7a5(g7g5.g1g4(g1g3))(a7a6).a4a5",
           R"json({"moves": "a1a4 a7a5 (g7g5 g1g4 (g1g3)) (a7a6) a4a5"})json",
           "\"a1a4 a7a5 (g7g5 g1g4 (g1g3)) (a7a6) a4a5\"",
       }) {
    EXPECT_EQ(gamesIn(text),
              threeMoves + " (0@1 [6 6 4 6,0 6 3 6]) (1@2 [0 6 2 6]) (0@1 [6 0 5 0])")
        << text;
  }
  EXPECT_EQ(gamesIn("(0,0,3,0) (a7a5), (a4, a5)"), threeMoves);
}

TEST(Movetext, ACommentMayFollowTheFirstNumber) {
  EXPECT_EQ(gamesIn("1. { hi } a1a4"), gamesIn("{ hi } 1. a1a4"));
  EXPECT_EQ(gamesIn("1. {\"0 0 3 0\"}"), gamesIn("{\"0 0 3 0\"}"));
}

TEST(Movetext, CommentsAreKeptAsTheyWereWritten) {
  EXPECT_EQ(gamesIn("{A start} 1. a1a4 {+0.25/9 it's \"good\" — (g1g4\n<b>too</b>} a7a5 ; forced\n"
                    "({or} 1... g7g5\n{[%clk 0:01]}) 2. a4a5 1-0 {Blue resigns}"),
            threeMoves +
                " (0@1 [6 6 4 6]) {0@0 A start} {0@1 +0.25/9 it's \"good\" — (g1g4 <b>too</b>}"
                " {0@2 forced} {1@1 or} {1@2 [%clk 0:01]} {0@3 Blue resigns}");
  EXPECT_EQ(gamesIn("[Site \"?\"]\n{ \"1\": a1a2 } a1a4; a7a5 is next"),
            "[0 0 3 0] {0@0 \"1\": a1a2} {0@1 a7a5 is next}");
  EXPECT_EQ(gamesIn("a1a4; a7a5;a4a5;OK"), threeMoves);
}

TEST(Movetext, ACallInACommentIsNoCase) {
  for (const char* text : {R"(1. a1a4 { see playAnimalGame(["0 0 1 0"]) } a7a5 2. a4a5)",
                           "{ see playAnimalGame([\"0 0 1 0\"]) }\n1. a1a4 a7a5 2. a4a5",
                           "1. a1a4 a7a5 ; playAnimalGame([\"0 0 1 0\"])\n2. a4a5",
                           "[Event \"x\"]\n{playAnimalGame([a1a2])} a1a4 a7a5 a4a5"}) {
    EXPECT_TRUE(gamesIn(text).starts_with(threeMoves + " {")) << text << gamesIn(text);
  }
}

TEST(Movetext, TagsMarksAndNumbersAreKept) {
  input::SnailsReader reader(input::Source::ofText(
      "[White \"O’Neil \\\"–\\\" <b>\"]\n12. a1a4+!? a7a5 $2 13. {now} a4a5# -+ ½-½"));
  const input::SnailsCase game = reader.next().value();
  EXPECT_EQ(game.tags.at(0).value, "O’Neil \"–\" <b>");
  EXPECT_EQ(game.firstNumber, 12);
  EXPECT_EQ(game.result, "1/2-1/2");
  EXPECT_TRUE(game.comments.at(0).leadsMove);
  std::string glyphs;
  for (const auto& glyph : game.glyphs) glyphs += std::to_string(glyph.ply) + glyph.text + ' ';
  EXPECT_EQ(glyphs, "1!? 2$2 3-+ ");
}

TEST(Movetext, AResultOrATagPartsTwoGames) {
  for (const char* text : {"1. a1a4 1-0\n\n1. g1g4 *", "a1a4 * g1g4", "a1a4 0-1\nGame 2\ng1g4",
                           "[Event \"a\"]\n1. a1a4\n\n[Event \"b\"]\n1. g1g4"}) {
    EXPECT_EQ(gamesIn(text), "[0 0 3 0] | [0 6 3 6]") << text;
  }
  EXPECT_THAT(readGames("1. a1a4 a7a5\n1. g1g4 g7g5").notes, HasSubstr("line 2: a move number"));
  EXPECT_THAT(readGames("1. a1a4 a7a5\n3. g1g4 g7g5").notes, HasSubstr("line 2: a move number"));
}

TEST(Movetext, FaultsNameTheirPlace) {
  const std::vector<std::pair<const char*, const char*>> faults{
      {"1. a1a4 (1. g1g4\ng7g5", "line 1, column 9: this variation is never closed"},
      {"1. a1a4 () a7a5", "column 9: this variation has no moves"},
      {"1. a1a4 ) a7a5", "column 9: found \")\""},
      {"1. a1a4 {never a7a5", "column 9: this quote or comment is never closed"},
      {"1. a1a4 -- 2. g1g4", "column 9: found \"--\""},
      {"a1a4 ... a7a5", "column 6: found \"...\""},
      {"1. a1a4 [1. g1g4] a7a5", "column 9: found \"[\""},
      {"1. Ca4", "column 4: found \"Ca4\""},
      {"[a1a4 (g1g4), a7a5]", "column 7: found \"(\""},
      {"{moves [a1a4]}\n[g1g4]", "line 1, column 1: this is neither"},
      {"[Event \"a\"]", "column 1: no case goes with this"},
      {R"({"moves": "a1a4 * a7a5"})", "column 19: found \"a7a5\""},
  };
  for (const auto& [text, message] : faults) EXPECT_THAT(gamesIn(text), HasSubstr(message)) << text;
}

}  // namespace
}  // namespace pounce::testing
