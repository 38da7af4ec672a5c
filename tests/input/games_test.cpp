#include <gmock/gmock.h>

#include "input/reading.hpp"

namespace pounce::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

const std::string twoMoves = "[0 0 2 0,6 0 4 0]";

TEST(Games, ListsOfEveryLanguageAreTheSameGame) {
  for (const char* text : {
           R"(["0 0 2 0","6 0 4 0"])",
           R"({"moves": ["0 0 2 0", "6 0 4 0"], "expected": ["OK", "OK"], "id": {"a": [1]}})",
           R"({"source": "a “curly”, \"plain\" [ { # // quote", "Moves": ["0 0 2 0", "6 0 4 0"]})",
           "['0 0 2 0',\n '6 0 4 0',\n]",
           "moves = [\n  '0 0 2 0',  # the cat's move\n  '6 0 4 0',  #2\n]",
           R"(moves: list[str] = ("0 0 2 0", "6 0 4 0"))",
           R"(const std::vector<std::string> moves = {"0 0 2 0", /* up */ "6 0 4 0"}; // done)",
           R"(vector<string> moves{"0 0 2 0", "6 0 4 0"};)",
           R"(vector<string> v = {"0 0 2 0", "6 0 4 0"};)",
           R"(String[] moves = new String[]{"0 0 2 0", "6 0 4 0"};)",
           R"(String moves[] = {"0 0 2 0", "6 0 4 0"};)",
           R"(List<String> moves = new ArrayList<>(Arrays.asList("0 0 2 0", "6 0 4 0"));)",
           R"(var moves = List.of("0 0 2 0", "6 0 4 0");)",
           R"(assert Solution().playAnimalGame(["0 0 2 0", "6 0 4 0"]) == ["OK", "OK"])",
           R"(playAnimalGame({"0 0 2 0", "6 0 4 0"});)",
           "[0 0 2 0, 6 0 4 0]",
           "[[0,0,2,0],[6,0,4,0]]",
           "{{0, 0, 2, 0}, {6, 0, 4, 0}}",
           "[((0, 0), (2, 0)), ((6, 0), (4, 0))]",
           R"([["0","0","2","0"],["a7","a5"]])",
           R"([["0 0 2 0"],["6 0 4 0"]])",
           R"([["0 0 2 0","6 0 4 0"]])",
           R"(["a1a3", "A7-A5"])",
           R"(["0,0,2,0", " 6  0 4 0 "])",
           R"({"moves": "a1a3 a7a5"})",
           "[“0 0 2 0”, ‘6 0 4 0’]",
           "[\"0 0 2 0”, “6 0 4 0\"]",
           "[&quot;0&nbsp;0 2 0&quot;,&#39;6 0 4 0&#x27;]",
           "[&amp;quot;0 0 2 0&amp;quot;,&amp;quot;6 0 4 0&amp;quot;]",
           "```json\n[\"0 0 2 0\",\"6 0 4 0\"]\n```\n",
           "`[\"0 0 2 0\",\"6 0 4 0\"]`",
           R"("[\"0 0 2 0\",\"6 0 4 0\"]")",
           R"("["0 0 2 0","6 0 4 0"]")",
           R"('["0 0 2 0","6 0 4 0"]')",
           R"("[""0 0 2 0"",""6 0 4 0""]")",
           R"("moves = [\n\"0 0 2 0\",\n\"6 0 4 0\"]\n")",
       }) {
    EXPECT_EQ(gamesIn(text), twoMoves) << text;
  }
}

TEST(Games, BareLinesAreOneGame) {
  for (const char* text : {
           "0 0 2 0\n6 0 4 0",
           "\n\n0 0 2 0\r\r\r6\t0\t4\t0\r",
           "0,0,2,0\n,,,\n6,0,4,0,\n",
           "\"0\";\"0\";\"2\";\"0\"\n\"\";\"\";\"\";\"\"\n\"6\";\"0\";\"4\";\"0\"",
           "0.0,0.0,2.0,0.0\n6.0,0.0,4.0,0.0",
           "0 0 2 0, 6 0 4 0",
           "0,0,2,0; 6,0,4,0",
           R"("0 0 2 0", "6 0 4 0")",
           "\"0 0 2 0\",\n\"6 0 4 0\",\n",
           R"(0 0 2 0\n6 0 4 0)",
           R"("0 0 2 0\r\n6 0 4 0")",
           "\"0 0 2 0\n6 0 4 0\"",
           "moves = \"\"\"\n0 0 2 0\n6 0 4 0\n\"\"\"",
           "(0,0) -> (2,0)\n(6,0) → (4,0)",
           "[0,0,2,0]\n[6,0,4,0]",
           "1. 0 0 2 0\n2) 6 0 4 0",
           "0 0 2 0 OK\n6 0 4 0 -> OK",
           "1. a1a3 A7-A5",
           "1) a1a3 2) a7a5",
           "Move 1: 0 0 2 0\nMove 2: 6 0 4 0",
           "Move\na1a3\na7a5",
           "1.a1a3+\n1... a7xa5",
           "a1 a3\na7 - a5",
           "a1->a3, a7–a5",
           "from,to\na1,a3\na7,a5",
           "moves\n0 0 2 0\n6 0 4 0",
           "sep=;\nfromRow;fromColumn;toRow;toColumn\n0;0;2;0\n6;0;4;0",
           "My opening\n\nFrom Row\tFrom Col\tTo Row\tTo Col\n0\t0\t2\t0\n6\t0\t4\t0",
           "r1,c1,r2,c2\n0,0,2,0\n6,0,4,0",
           "from_col,from_row,to_col,to_row\n0,0,0,2\n0,6,0,4",
           "#,toRow,toColumn,fromRow,fromColumn,result\n1,2,0,0,0,OK\n2,4,0,6,0,OK",
           "0 0 2 0\n6 0 4 0\nOutput:\nOK\nOK\n",
       }) {
    EXPECT_EQ(gamesIn(text), twoMoves) << text;
  }
}

TEST(Games, SeveralComeWithTheirPage) {
  const std::string both = twoMoves + " | [0 6 1 6]";
  for (const char* text : {
           "[\"0 0 2 0\",\"6 0 4 0\"]\n\n[\"0 6 1 6\"]",
           "[\"0 0 2 0\",\"6 0 4 0\"] [\"0 6 1 6\"]",
           R"([["0 0 2 0","6 0 4 0"],["0 6 1 6"]])",
           "[\n {\"moves\": [\"0 0 2 0\",\"6 0 4 0\"]},\n {\"moves\": [\"0 6 1 6\"]}\n]",
           "moves = [\"0 0 2 0\",\"6 0 4 0\"]\nmoves = [\"0 6 1 6\"]\n",
           "Cats, Rabbits and Snails\n=====\nExample 1:\n\nInput: moves = [\"0 0 2 0\",\"6 0 4 "
           "0\"]\n"
           "Output: [\"OK\",\"OK\"]\nExplanation: Red's cat (the 5\" one) goes [up.\n"
           "\"6 0 4 0\": Blue replies.\n\n## Example 2\n**Input:** `moves = [\"0 6 1 6\"]`\n"
           "**Output:** `[\"OK\"]`\n\nConstraints:\n1 <= moves.length <= 200\n",
           "Input: moves = [a1a3, a7a5] Output: [OK, OK] Explanation: fine. Example 2: moves = "
           "[g1g2]",
           "Case 1\nmoves =\n[\"0 0 2 0\",\"6 0 4 0\"]\nOutput\n[]\nExpected\n[\"OK\",\"OK\"]\n"
           "Case 2\nmoves =\n[\"0 6 1 6\"]",
       }) {
    EXPECT_EQ(gamesIn(text), both) << text;
  }
}

TEST(Games, AnEmptyListIsAGame) {
  for (const char* text : {"[]", "moves = []", R"({"moves":[]})", "vector<string> moves = {};"}) {
    EXPECT_EQ(gamesIn(text), "[]") << text;
  }
}

TEST(Games, KeepCellsOffTheBoard) {
  EXPECT_EQ(gamesIn("-1 0 7 99999999999999999999\na1a8"), "[-1 0 7 2147483647,0 0 7 0]");
  EXPECT_EQ(gamesIn("−1 0 0 0"), "[-1 0 0 0]");
}

TEST(Games, MayBringTheirOwnStart) {
  const std::string fen = "s6/7/7/7/7/7/S5C w";
  EXPECT_EQ(gamesIn(R"({"format":1,"from":")" + fen + R"(","moves":["g1g2"]})"), "[0 6 1 6]" + fen);
  EXPECT_EQ(gamesIn("moves = [g1g2]\nFEN: " + fen + " - - 3 9"), "[0 6 1 6]" + fen);
}

TEST(Games, FaultsNameTheirPlaceAndCause) {
  const std::vector<std::pair<const char*, const char*>> faults{
      {"", "line 1, column 1: the input is empty"},
      {" \n\n", "line 3, column 1: the input is empty"},
      {"0 0 2 0\n6 0 2\n6 0 4 0", "line 2, column 1: this request has three numbers, not four"},
      {"0 0 2 0 6", "line 1, column 1: this request has five numbers"},
      {"0 0 2 0 6 0 4 0", "has 8 numbers"},
      {"0;;2;0;1", "line 1, column 3: found \";\""},
      {R"(["0 0 2 0", "0 0 x 0"])", "line 1, column 18: found \"x\" where there should be a whole"},
      {R"(["0 0 2.5 0"])", "column 7: found \"2.5\""},
      {R"(["0 0", "2 0"])", "column 3: this request has two numbers"},
      {R"([[0,0,2],[0,6,0,4,0]])", "column 3: this request has three numbers"},
      {R"(["0 0 2 0", ""])", "column 13: this item holds 0 requests"},
      {R"(["0 0 2 0",, "6 0 4 0"])", "column 12: found \",\""},
      {R"(["0 0 2 0", "6 0 4 0")", "column 1: this [ is never closed"},
      {R"(["0 0 2 0", "6 0 4 0])", "column 13: this quote or comment is never closed"},
      {R"(["0 0 2 0"})", "column 11: found } where a ] should close"},
      {R"(["0 0 2 0"] banana)", "column 13: found \"banana\""},
      {"0 0 2 0\nRed resigns\n6 0 4 0", "line 2, column 1: found \"Red\""},
      {"O O 2 O\n6 0 4 0", "line 1, column 1: found \"O\""},
      {"Red plays a1a3\na7a5", "line 1, column 1: found \"Red\""},
      {"a1 a3 a7", "column 7: this square has no target"},
      {"1. a1a3 2.", "column 9: no request follows"},
      {"x1,y1,x2,y2\n0,0,2,0", "x and y do not say which is the row"},
      {"From Col,From Row,Where,Why\n0,0,2,0", "line 1, column 1: this header lacks a column"},
      {"fromRow,fromCol,toRow,toCol,mood\n0,0,2,0,5", "or has one that is not known"},
      {"toRow,toCol,fromRow,fromCol\n0,0,2", "line 2, column 1: this row has 3 values"},
      {"0 0 2 0\n[\"6 0 4 0\"]", "line 2, column 1: bare lines and drawings are one case"},
      {"0 0 2 0\nGame 2\n6 0 4 0", "line 2, column 1: bare lines and drawings are one case"},
      {"moves =", "column 1: no case goes with this"},
      {"{}", "column 2: found \"}\""},
      {R"({"move": ["0 0 2 0"]})", "did you mean moves?"},
      {R"({"moves": [], "moves": []})", "column 15: moves is given twice"},
      {R"({"moves": 5})", "column 11: found \"5\""},
      {R"({"expected": []})", "has no \"moves\""},
      {R"({"moves": [], "from": "7/7 w"})", "column 23: FEN \"7/7 w\": the board has 2 ranks"},
      {"0 0 2 \x1b[31m", "found \"\\x1b\""},
  };
  for (const auto& [text, message] : faults) {
    EXPECT_THAT(gamesIn(text), StartsWith("error: case 1, line ")) << text;
    EXPECT_THAT(gamesIn(text), HasSubstr(message)) << text;
  }
}

TEST(Games, EarlierCasesStandAtAFault) {
  EXPECT_THAT(gamesIn("[\"0 0 2 0\"]\n[\"0 0 2\"]\n[]"),
              StartsWith("[0 0 2 0] | error: case 2, line 2, column 3"));
  EXPECT_THAT(gamesIn("moves = [a1a3]\nmoves = [a1]"), StartsWith("[0 0 2 0] | error: case 2"));
  EXPECT_THAT(gamesIn("[a1a3]\nsome stray words\n[a1a3]"), StartsWith("[0 0 2 0] | error: case 2"));
  EXPECT_THAT(gamesIn("[a1a3]\nOutput: [a1a2]"), StartsWith("[0 0 2 0] | error: case 2"));
}

TEST(Games, AMazeIsSentToItsCommand) {
  for (const char* text :
       {"[\"M.C...F\"]\n1\n4", R"({"grid":["M.CF"]})", "catJump = 1", "####\n#MF#", "m . f\nc . .",
        "type octile\nheight 1\nwidth 1\nmap\n.", R"([["M",".","C","F"]])"}) {
    EXPECT_THAT(gamesIn(text), HasSubstr("pounce maze solve")) << text;
  }
}

TEST(Positions, ComeAFenALine) {
  const std::string a = "s6/7/7/7/7/7/S5C w";
  const std::string b = "7/7/3sC2/7/7/7/S6 b";
  const std::vector<std::string> texts{
      a + "\r\n\r\n" + b + " - - 0 1", "FEN\n\"" + a + "\"\n'" + b + "',",
      "[\"" + a + "\", \"" + b + "\"]",
      R"({"fen":")" + a + R"(","plies":null})" + "\n" + R"({"fen":")" + b + R"("})"};
  const std::string both = "[]" + a + " | []" + b;
  for (const std::string& text : texts) EXPECT_EQ(gamesIn(text), both) << text;
  EXPECT_THAT(gamesIn(a + "\n7/7/7 w"),
              StartsWith("[]" + a + " | error: case 2, line 2, column 1"));
}

TEST(Positions, AreFollowedByTheirMovesInEveryForm) {
  const std::string fen = "s6/7/7/7/7/7/S5C w";
  for (const std::string& text :
       {fen + " g1g2", fen + " - - 0 1\n\n1. g1g2 *", fen + "\n[\"0 6 1 6\"]", fen + "\n0 6 1 6",
        "position fen " + fen + " moves g1g2", "Start: " + fen + "\nMoves: g1g2",
        "[FEN \"" + fen + "\"]\ng1g2", R"({"position":")" + fen + R"(","moves":["g1g2"]})",
        R"({"moves":["g1g2"],"start":")" + fen + R"("})"}) {
    EXPECT_EQ(readGames(text).cases, "[0 6 1 6]" + fen) << text;
  }
  EXPECT_EQ(gamesIn("position startpos moves a1a3 a7a5"),
            twoMoves + snails::Position::start().fen());
  EXPECT_EQ(gamesIn("Start:\na1a3 a7a5"), twoMoves);
}

TEST(Positions, ThatWereAnsweredInAPipeTakeNoMovesAfterwards) {
  for (const char* moves : {"g1g2\n", "[g1g2]\n"}) {
    std::vector<std::string> pieces{"", moves, "s6/7/7/7/7/7/S5C w\n"};
    const auto read = [&](char* buffer, std::size_t size) {
      const std::size_t count = pieces.back().copy(buffer, size);
      pieces.pop_back();
      return count;
    };
    input::SnailsReader reader({.name = "", .read = read, .awaitsEachFen = true});
    EXPECT_TRUE(reader.next());
    EXPECT_THROW(reader.next(), InputError) << moves;
  }
}

}  // namespace
}  // namespace pounce::testing
