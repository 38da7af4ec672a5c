// Solutions as people type them, and each way in which one can go wrong.
#include "judge/judging.hpp"
#include "judge/run/source_text.hpp"

namespace pounce::judge {
namespace {

using namespace std::chrono_literals;

/// Mazes that the mouse wins, so that `return true` is a right solution.
std::vector<Case> wonMazes() {
  return {{"first", {{"MFC"}, {1, 1}}, true},
          {"second", {{"CFM"}, {1, 1}}, true},
          {"third", {{"FMC"}, {1, 1}}, true}};
}

Judged judgeSnippet(const std::string& file, const std::string& source,
                    const Limits& limits = roomyLimits) {
  return judgeSource(mazeProblem(), file, source, wonMazes(), limits);
}

std::string pythonWith(const std::string& body) {
  return "def canMouseWin(grid, catJump, mouseJump):\n    " + body + "\n";
}

void expectVerdict(const Judged& judged, Verdict verdict, std::string_view words = "") {
  EXPECT_EQ(judged.outcome.verdict, verdict) << judged.text;
  EXPECT_PRED2(holds, judged.text, words);
}

class RightSolution : public ::testing::TestWithParam<std::string> {};

TEST_P(RightSolution, PassesWithWindowsLineEndsAndAByteOrderMark) {
  SKIP_IF_SANITIZED();
  const std::string& file = GetParam();
  const Problem& problem = file.starts_with("maze") ? mazeProblem() : snailsProblem();
  const std::string source = "\xef\xbb\xbf" + replacedAll(rightSolution(file), "\n", "\r\n");
  const Judged judged = judgeSource(problem, file, source, suiteOf(problem));
  expectVerdict(judged, Verdict::passed);
  EXPECT_EQ(judged.needsFreshGlobals, file == "maze.cpp");
}

INSTANTIATE_TEST_SUITE_P(, RightSolution,
                         ::testing::Values("snails.cpp", "snails.py", "snails.js", "snails.java",
                                           "maze.cpp", "maze.py", "maze.js", "maze.java"));

TEST(Harness, FindsThePythonFunctionInAnyForm) {
  SKIP_IF_SANITIZED();
  for (const char* source : {
           "class Solution:\n  @staticmethod\n  def canMouseWin(g, c, m): return 1",
           "class Solution:\n  def canMouseWin(g, c, m): return True",
           "def canMouseWin(self, g, c, m): return True\nassert not canMouseWin(0, 0, 0, 0)",
           "def canMouseWin(g, c, m):\xc2\xa0return pow(2, 3, 7) == 1\nsys.stdin.read().split()[1]",
           "@cache\ndef f(n): return n == 0 or f(n - 1)\ncanMouseWin = lambda *_: f(20000)",
       }) {
    expectVerdict(judgeSnippet("a.py", source), Verdict::passed);
  }
}

TEST(Harness, FindsTheJavaScriptFunctionInAnyForm) {
  SKIP_IF_SANITIZED();
  for (const char* source : {
           "class Solution { canMouseWin() { console.log({a: 1}); return true; } }",
           "import fs from 'fs';\nexport default class Solution { static canMouseWin = () => 1 }",
           "module.exports = () => { const f = (n) => n === 0 || f(n - 1); return f(20000); };",
           "#!/usr/bin/env node\nfunction canMouseWin() { return true; }\n"
           "JSON.parse(require('fs').readFileSync(0, 'utf8'));",
       }) {
    expectVerdict(judgeSnippet("a.js", source), Verdict::passed);
  }
}

TEST(Harness, PointsACompileErrorAtTheUsersOwnLine) {
  expectVerdict(judgeSnippet("my.py", "\ndef canMouseWin(:\n"), Verdict::compileError,
                "\"my.py\", line 2");
  expectVerdict(judgeSnippet("my.js", "\nlet = = 1;\n"), Verdict::compileError, "my.js:2");
  expectVerdict(judgeSnippet("my.py", "def solve(): pass"), Verdict::compileError,
                "no function canMouseWin");
  SKIP_IF_SANITIZED();
  expectVerdict(judgeSnippet("my.cpp", "\n#include \"absent.hpp\"\n"), Verdict::compileError,
                "my.cpp:2:");
  expectVerdict(judgeSnippet("My.java", "class Solution {\n int x = ;\n}"), Verdict::compileError,
                "My.java:2:");
}

TEST(Harness, ShowsWhereASolutionCrashed) {
  expectVerdict(judgeSnippet("my.py", pythonWith("return grid[9]")), Verdict::crash,
                "\"my.py\", line 2");
  expectVerdict(judgeSnippet("my.py", pythonWith("import os; os._exit(0)")), Verdict::crash,
                "without answering");
  SKIP_IF_SANITIZED();
  expectVerdict(judgeSnippet("my.js", "var canMouseWin = () =>\n  null.x;"), Verdict::crash,
                "my.js:2");
}

TEST(Harness, StopsASolutionAtEachLimit) {
  expectVerdict(judgeSnippet("a.py", pythonWith("while True: pass"), {.time = 200ms}),
                Verdict::timeLimit, "gave no answer");
  expectVerdict(judgeSnippet("a.py", pythonWith("while True: grid.append(b'x' * 2**20 + b'y')"),
                             {.time = roomyLimits.time, .memory = 64 << 20}),
                Verdict::memoryLimit, "64 MiB");
  expectVerdict(judgeSnippet("a.py", pythonWith("while True: print('\\x1b[2J' * 99)"),
                             {.time = roomyLimits.time, .output = 1 << 20}),
                Verdict::outputLimit, "\\x1b[2J");
}

TEST(Harness, RefusesAnAnswerOfTheWrongType) {
  expectVerdict(judgeSnippet("a.py", pythonWith("pass")), Verdict::unreadableOutput, "null");
}

TEST(Harness, TellsChangingAnswersFromGlobalsThatAreNeverReset) {
  SKIP_IF_SANITIZED();
  const std::string calls = "calls = []\n";
  expectVerdict(judgeSnippet("a.py", calls + pythonWith("calls.append(0); return len(calls) != 2")),
                Verdict::unstable, "false once and true another time");
  expectVerdict(judgeSnippet("a.py", calls + pythonWith("calls.append(0); return len(calls) == 1")),
                Verdict::passed, "keeps state");
  // Right in its first process only, which leaves a file in the judge's folder.
  expectVerdict(
      judgeSnippet("a.py", "import os\nfirst = not os.path.exists('x')\nopen('x', 'w')\n" +
                               pythonWith("return first")),
      Verdict::unstable);
}

TEST(Harness, PrintsTheCaseAsATestInTheSolutionsLanguage) {
  const Case maze{"", {{"M.", "FC"}, {1, 2}}, false};
  const Case game{"", {{"0 0 3 0"}}, Strings{"OK"}};
  const auto test = [](const char* key, const Problem& problem, const Case& shown,
                       const char* form) {
    return findLanguage(key, "")->test(problem, shown, form);
  };
  EXPECT_EQ(test("python", mazeProblem(), maze, "ready"),
            "grid = [\"M.\", \"FC\"]\nassert not canMouseWin(grid, 1, 2)\n");
  EXPECT_EQ(test("cpp", snailsProblem(), game, "ready method"),
            "vector<string> moves = {\"0 0 3 0\"};\n"
            "assert((Solution().playAnimalGame(moves) == vector<string>{\"OK\"}));\n");
  EXPECT_EQ(test("java", mazeProblem(), maze, "ready method takesArray"),
            "String[] grid = {\"M.\", \"FC\"};\nassert !new Solution().canMouseWin(grid, 1, 2);\n");
  EXPECT_EQ(test("javascript", snailsProblem(), game, "ready"),
            "const moves = [\"0 0 3 0\"];\n"
            "require(\"assert\").deepEqual(playAnimalGame(moves), [\"OK\"]);\n");
}

}  // namespace
}  // namespace pounce::judge
