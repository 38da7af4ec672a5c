// Pasted source code.
#include <gmock/gmock.h>

#include "input/reading.hpp"

namespace pounce::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

TEST(Calls, AreFoundInEveryLanguage) {
  for (
      const char* text : {
          R"(print(s.canMouseWin(["M.F", "..C"], 1, 2))#yes)",
          R"(assertTrue(new Solution().canMouseWin(new String[] {"M.F", "..C"}, 1, 2));)",
          R"(cout << "is=" << p->canMouseWin({"M.F", "..C"}, 1, 2) << '\n';)",
          R"(if !canMouseWin([]string{"M.F", "..C"}, 1, 2) { t.Error("no") })",
          R"(assert!(Solution::can_mouse_win(vec!["M.F".to_string(), String::from("..C")], 1, 2));)",
          R"(expect(canMouseWin(arrayOf("M.F", "..C"), 1, 2)).toBe(true))",
          R"(XCTAssert(canMouseWin(grid: ["M.F", "..C"], mouseJump: 2, catJump: 1)))",
          R"x("canMouseWin([\"M.F\", \"..C\"], 1, 2)")x",
          R"(print(f"canMouseWin(g, 3, 3), {n}: {Solution().canMouseWin(['M.F', '..C'], 1, 2)}"))",
          "let grid: [String] = [\"M.F\", \"..C\"]\nprint(Solution().canMouseWin(grid, 1, 2))",
          "// String[] g = {\"M.F\", \"..C\"};\n// a.canMouseWin(g, 1, 2);",
          "char* grid[] = {\"M.F\", \"..C\"};\nassert(!canMouseWin(grid, 2, 1, 2));",
          "char* grid[] = {\"M.F\", \"..C\"};\nint n = 2;\ncanMouseWin(grid, n, 1, 2);",
          ">>> g = ['M.F', '..C']\n>>> canMouseWin(g, 1, 2)",
          "log(`canMouseWin(g, 3, 3) is ${canMouseWin(['M.F', '..C'], 1, 2)}`)",
          "Run `canMouseWin(['M.F', '..C'], 1, 2)` to see.",
          "- grid = ['M.F', '..C']\n- canMouseWin(grid, 1, 2)",
          "let g = vec![\"M.F\", \"..C\"];\nassert!(can_mouse_win(&g, 1, 2));",
          R"(>>> can_mouse_win([M.F, ..C], 1, 2))",
          "[Fact]\npublic void T() {\n var g = new string[]\n {\n \"M.F\",\n \"..C\"\n };\n"
          " Assert.True(s.CanMouseWin(g, 1, 2));\n}",
          "{\n vector<string> rows{\"M.F\", \"..C\"};\n int a = 1, b = 2;\n"
          " assert((s.canMouseWin(rows, a, b) == true));\n}",
          "class S:\n  def canMouseWin(self, grid: List[str], a: int, b: int) -> bool:\n"
          "    return a // 2 > len(grid[0])  # it's a guess\n\n"
          "#print(S().canMouseWin([\"MFC\"], 9, 9))\n"
          "grid: List[str] = [\n  'M.F',  # top\n  '..C',\n]\ncat, mouse = 1, 2\nprint(1, "
          "end='')\n"
          "got = S().canMouseWin(\n  grid,\n  cat,\n  mouseJump=mouse,\n)",
          "#[test]\nfn one<'a>() {\n let grid = [\"M.F\", \"..C\"];\n"
          " let grid: Vec<String> = grid\n .iter().map(|r| r.to_string()).collect::<Vec<_>>();\n"
          " let jump: i32 = 1;\n assert_eq!(true, Solution::can_mouse_win(grid.clone(), jump, "
          "2));\n}",
          "func T(t *testing.T) {\n g := []string{\"M.F\", \"..C\"}\n c, m := 1, 2\n "
          "canMouseWin(g, c, m)\n}",
          "var canMouseWin = function (grid, a, b) { return a < b; };\n"
          "const grid = [\"M.F\", \"..C\"];\nrequire(\"assert\").deepEqual(canMouseWin(grid, 1, "
          "2), true);",
          "String[] grid = {\"M.F\", \"..C\"};\nassert !new Solution().canMouseWin(grid, 1, 2);\n"
          "public boolean canMouseWin(String[] grid, int a, int b) { return true; }",
      }) {
    EXPECT_EQ(mazesIn(text), "M.F/..C 1 2") << text;
    EXPECT_EQ(readMazes(text).notes, "") << text;
  }
}

TEST(Calls, IncludeTheJudgesTests) {
  for (const char* text : {
           "vector<string> moves = {\"0 0 2 0\"};\n"
           "assert((Solution().playAnimalGame(moves) == vector<string>{\"OK\"}));",
           "moves = [\"0 0 2 0\"]\nassert Solution().play_animal_game(moves) == [\"OK\"]",
           "var moves = new ArrayList<>(List.of(\"0 0 2 0\"));\n"
           "assert List.of(\"OK\").equals(List.of(new Solution().playAnimalGame(moves)));",
           "char* moves[] = {\"0 0 2 0\"};\nchar** got = playAnimalGame(moves, 1, &size);",
           "let moves = [\"0 0 2 "
           "0\"].map(String::from).to_vec();\nassert_eq!(Solution::play_animal_game(moves), "
           "[\"OK\"]);",
           "playAnimalGame([[0, 0, 2, 0]])",
       }) {
    EXPECT_EQ(gamesIn(text), "[0 0 2 0]") << text;
  }
  EXPECT_EQ(gamesIn("playAnimalGame(new String[]{})"), "[]");
  EXPECT_THAT(gamesIn("canMouseWin(g, 1, 2)"), HasSubstr("pounce maze solve"));
}

TEST(Calls, TakeTheValueThatANameWasLastGiven) {
  const Reading reading = readMazes(
      "g = ['MC.F']\ng = ['M.CF']\nj = 2\ncanMouseWin(g, j, j)\nj = 3\ncanMouseWin(g, 1, j)\n");
  EXPECT_EQ(reading.cases, "M.CF 2 2 | M.CF 1 3");
  EXPECT_THAT(reading.notes, StartsWith("line 1: no call takes"));
  EXPECT_THAT(readMazes("rules = chase\ncanMouseWin(['MCF'], 1, 1)").notes, StartsWith("line 1: "));
}

TEST(Calls, TakeANameThatIsAssignedOnceFromAnyBlock) {
  EXPECT_EQ(mazesIn("J = 2\nclass T:\n  def setUp(self):\n    self.g = ['M.CF']\n"
                    "  def test(self):\n    for _ in range(2):\n"
                    "      check(canMouseWin(self.g, 1, J))"),
            "M.CF 1 2");
}

TEST(Calls, TakeEachFunctionsOwnVariable) {
  EXPECT_EQ(mazesIn("def a():\n  j = 1\n  s = Solution()\n  assert s.canMouseWin(['MCF'], 1, j)\n"
                    "  assert s.canMouseWin(['MFC'], j, j)\n"
                    "def b():\n  j = 2\n  if canMouseWin(['MCF'], 1, j):\n    print('yes')"),
            "MCF 1 1 | MFC 1 1 | MCF 1 2");
  EXPECT_EQ(mazesIn("void check(bool b) { }\nint main() {\n  int j = 1;\n"
                    "  check(canMouseWin({\"MCF\"}, 1, j));\n  j = 3; puts(\"next\");\n"
                    "  check(canMouseWin({\"MCF\"}, 1, j));\n}"),
            "MCF 1 1 | MCF 1 3");
}

TEST(Calls, AreRefusedWhereABranchALoopOrAFunctionMayChangeAName) {
  for (const std::string text : {
           "j = 4\ndef a():\n  j = 1\ndef b():\n  return @",
           "j = 4\nif easy:\n  j = 1\n@",
           "j = 4\nif easy: j = 1\n@",
           "j = 4\nif easy: k = 0; j = 1\n@",
           "if easy:\n  j = 1\nelse:\n  j = 4\n@",
           "int j = 4;\nif (easy) { j = 1; }\n@;",
           "int j = 4;\nif (easy) j = 1;\n@;",
           "int j = 4;\nif (easy)\nj = 1;\n@;",
           "int j = 4;\nif (easy)\n  j = 1;\n  @;",
           "int j = 4;\nif (easy) f();\nelse\nj = 1;\n@;",
           "int j = 4;\n{\nint j = 1;\n}\n@;",
           "int j = 4;\nswitch (k) {\ncase 1:\nj = 1;\nbreak;\ncase 2:\n@;\n}",
           "int j = 4;\n#if 0\nj = 1;\n#endif\n@;",
           "j = 1\nwhile True:\n  @\n  j = 4",
           "int j = 1;\nwhile (!@) j++;",
           "j = 1\nprint([@ for j in range(1, 5)])",
           "j = 1\nf = lambda: @\nj = 4\nf()",
           "def bump():\n  global j\n  j = 4\nj = 1\nbump()\n@",
           "let j = 1;\nbump();\n@;\nfunction bump() { j = 4; }",
           "const bump = () => j++;\nlet j = 1;\n[0].forEach(bump);\n@;",
           "int j;\nint& r = j;\nj = 1;\nr = 4;\n@;",
           "j = 1\nself.j = 4\n@",
           "j = 1\nprint(`${j++}`)\n@",
           "def f(j=1):\n  return @",
           "def f(j):\n  return @",
       }) {
    std::string code = text;
    code.replace(code.find('@'), 1, R"(canMouseWin(["M.C...F"], 1, j))");
    EXPECT_THAT(mazesIn(code), HasSubstr("mouseJump cannot be told without running the code; "
                                         "write its value in the call"))
        << code;
  }
}

TEST(Calls, AreRefusedWhereOnlyRunningThemWouldTell) {
  for (const std::string change : {"j += 1",
                                   "j++",
                                   "int k = ++j;",
                                   "print(j ++)",
                                   "cin >> j;",
                                   "cin>>i>>j;",
                                   "scanf(\"%d\", &j);",
                                   "read(&mut g);",
                                   "del g[0]",
                                   "last = g.pop()",
                                   "h = g; h.append('....')",
                                   "g = mirror_list(['M.CF'])",
                                   "g = vec!['M.CF'; 2]",
                                   "j = -j",
                                   "j = ~1",
                                   "h = g = ['M.CF']; h.append('....')",
                                   "j = j * 2",
                                   "j = j+1",
                                   "j = 1 if x else 2",
                                   "for j in range(3):",
                                   "if x: j += 3",
                                   "j = 8 // 2",
                                   "j = 8 //2  # half",
                                   "log(j=2)",
                                   "xs.forEach(j =>",
                                   "for (int j = 1; j < 3; ++j)",
                                   "(i, j) = f()",
                                   "g[0] = 'MFC.'",
                                   "g.append('....')",
                                   "g = g[::-1]",
                                   "g = reversed(g)",
                                   "g = g + ['....']",
                                   "std::reverse(g.begin(), g.end());",
                                   "g = ['M' + '.' * 2 + 'CF']",
                                   "g = 'M.CF', '....'",
                                   "g = ['M.CF', rest]",
                                   "g = ['M.CF', strings]"}) {
    EXPECT_THAT(mazesIn("g = ['M.CF']\nj = 1\n" + change + "\ncanMouseWin(g, j, 1)"),
                StartsWith("error: case 1, line 4, "))
        << change;
  }
  for (const std::string sum : {"3\n  + 1", "3 *\n  2", "3 +\n  1", "x\n  ? 1 : 2"}) {
    EXPECT_THAT(mazesIn("g = ['M.CF']\nint j = " + sum + ";\ncanMouseWin(g, j, 1)"),
                StartsWith("error: case 1, line 4, "))
        << sum;
  }
  for (const std::string rest :
       {", 1)", ", 1, 2, 3)", ", 1 2)", ", 2 * 2, 1)", ", 1, speed=2)", ", 1, 2"}) {
    EXPECT_THAT(mazesIn("canMouseWin(['M.CF']" + rest), StartsWith("error: case 1, line 1, "))
        << rest;
  }
  EXPECT_THAT(mazesIn("def f(g):\n  return canMouseWin(g, 1, 1)\ncanMouseWin(['MCF'], 1, 2)"),
              StartsWith("error: case 1, line 2, column 22: grid cannot be told"));
}

TEST(Calls, WithinTheSolutionAreNoCases) {
  for (const std::string solution :
       {"bool canMouseWin(vector<string>& grid, int a, int b) {\n"
        "  return canMouseWin(grid, cat, hash(x), 0);\n}\n",
        "def canMouseWin(grid, a, b):\n  if a:\n    return canMouseWin(grid, 0, b)\n\n",
        "class Solution {\n  canMouseWin(grid, a, b) { return this.canMouseWin(grid, 0, b); "
        "}\n}\n"}) {
    const Reading reading = readMazes(solution + "grid = ['MCF']\ncanMouseWin(grid, 1, 2)");
    EXPECT_EQ(reading.cases, "MCF 1 2") << solution;
    EXPECT_EQ(reading.notes, "") << solution;
  }
  EXPECT_EQ(mazesIn("@Test void canMouseWin() {\n  assertTrue(s.canMouseWin(['MCF'], 1, 2));\n}"),
            "MCF 1 2");
}

TEST(Calls, InStringsAreNone) {
  for (const std::string string :
       {R"("@")", R"("{@}")", R"(f"{{@}} {n} @")", R"(f'is @')", "'''\n@\n'''", "`@`", "`\n@`"}) {
    std::string text = "print(" + string + ")\nprint(canMouseWin(['MCF'], 1, 2))";
    for (std::size_t at = 0; (at = text.find('@')) != std::string::npos;)
      text.replace(at, 1, "canMouseWin([MFC], 3, 3)");
    EXPECT_EQ(mazesIn(text), "MCF 1 2") << text;
  }
}

TEST(Calls, OfOtherFunctionsGetNoAnswerWithDefaultJumps) {
  EXPECT_THAT(mazesIn("grid = ['M..C..F']\nprint(solve(grid, 1, 6))"),
              StartsWith("error: case 1, line 2, "));
}

TEST(Calls, CannotMakeHugeValuesOutOfNames) {
  std::string text = "a = ['MCF']\n";
  for (int i = 0; i < 40; ++i) text += "a = [a, a]\n";
  EXPECT_THAT(readMazes(text + "canMouseWin(a, 1, 1)").cases, HasSubstr("cannot be told"));
}

TEST(Calls, InCommentsAndDataAreNone) {
  EXPECT_EQ(mazesIn("// canMouseWin(['MFC'], 3, 3)\ngrid = [M.CF], catJump = 1, mouseJump = 2"),
            "M.CF 1 2");
  EXPECT_EQ(mazesIn(R"x(Cases
{"source": "canMouseWin(g, 1, 2)", "grid": ["M.CF"]})x"),
            "M.CF 1 1");
}

}  // namespace
}  // namespace pounce::testing
