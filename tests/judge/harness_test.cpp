// Solutions as people type them, and each way in which one can go wrong.
#include <fmt/format.h>

#include "judge/judging.hpp"

namespace pounce::judge {
namespace {

using namespace std::chrono_literals;

std::string pythonWith(const std::string& body) {
  return "def canMouseWin(grid, catJump, mouseJump):\n    " + body + "\n";
}

TEST(Harness, FindsThePythonFunctionInAnyForm) {
  SKIP_IF_SANITIZED();
  for (const char* source : {
           "class Solution:\n  @staticmethod\n  def canMouseWin(g, c, m): return 1",
           "class Solution:\n  def canMouseWin(g, c, m): return True",
           "def canMouseWin(self, g, c, m): return True\nassert not canMouseWin(0, 0, 0, 0)",
           "def canMouseWin(g, c, m):\xc2\xa0return pow(2, 3, 7) == 1\nsys.stdin.read().split()[1]",
           "@cache\ndef f(n): return n == 0 or f(n - 1)\ncanMouseWin = lambda *_: f(20000)",
       }) {
    expectStatus(judgeSnippet("a.py", source), Status::passed);
  }
}

TEST(Harness, TakesNoHarmFromALeftoverMain) {
  SKIP_IF_SANITIZED();
  const std::string function = pythonWith("return YES");
  for (const std::string main :
       {"n = int(input())", "a, b = open(0).read().split()", "rows = open('input.txt').readlines()",
        "jump = int(sys.argv[1])", "sys.stdout.close(); exit()", "with open(0) as f: pass"}) {
    expectStatus(judgeSnippet("a.py", fmt::format("{0}\n{1}{0}\nYES = True", main, function)),
                 Status::passed);
  }
  const std::string endlessLoops =
      "while sys.stdin.readline() != 'END': pass\n"
      "f = open(0, 'rb')\nwhile not f.read(): pass\n"
      "while True:\n  try: input()\n  except Exception: pass\n";
  expectStatus(judgeSnippet("a.py", endlessLoops + pythonWith("return True")), Status::passed);
  expectStatus(judgeSnippet("a.py", "YES = 1 / 0\n" + function), Status::crash,
               "ZeroDivisionError");
  expectStatus(judgeSnippet("a.js",
                            "var canMouseWin = () => true;\n"
                            "require('fs').readFileSync(process.argv[2]);"),
               Status::passed);
}

TEST(Harness, GoesOnAfterJavaScriptThatReadsInput) {
  SKIP_IF_SANITIZED();
  for (const char* source : {
           "const [n] = JSON.parse(require('fs').readFileSync(0)) // a; b\n"
           "if (n) {}\nelse throw n; const yes = [true]\n[0]\nvar canMouseWin = () => yes",
           "import fs from 'fs'; export { solve as canMouseWin }; fs.readFileSync('input.txt');\n"
           "await new Promise(() => {}); await new Promise(() => {});\nconst solve = () => true;",
       }) {
    expectStatus(judgeSnippet("a.js", source), Status::passed);
  }
}

TEST(Harness, BlamesNoCaseForAStatementThatFailedWhileLoading) {
  SKIP_IF_SANITIZED();
  const std::string start = "\nconst yes = true, n = JSON.parse('');\nvar canMouseWin = (grid) => ";
  const Judged judged = judgeSnippet("my.js", start + "grid[0] == 'MFC' || yes");
  expectStatus(judged, Status::compileError, "my.js:2");
  EXPECT_FALSE(judged.failing);
  expectStatus(judgeSnippet("my.js", start + "misspelt"), Status::crash, "my.js:3");
}

TEST(Harness, LoadsAJavaScriptModuleAsOne) {
  SKIP_IF_SANITIZED();
  expectStatus(judgeSnippet("a.mjs",
                            "import path, { sep } from 'node:path';\n"
                            "const { EOL } = await import('os');\n"
                            "const solve = () => path.sep == sep && !!EOL && !import.meta.main;\n"
                            "export { solve as default };"),
               Status::passed);
  expectStatus(judgeSnippet("my.mjs", "import 'fs';\nlet = = 1;"), Status::compileError,
               "my.mjs:2");
  expectStatus(judgeSnippet("my.mjs", "export const canMouseWin = () =>\n  null.x;"), Status::crash,
               "my.mjs:2");
}

TEST(Harness, NamesPython2) {
  expectStatus(judgeSnippet("a.py", rightSolution("site/python2.py")), Status::crash, "Python 2");
  expectStatus(judgeSnippet("a.py", pythonWith("print grid")), Status::compileError, "Python 2");
}

TEST(Harness, CountsTheMemoryOfAChildOfAnyThread) {
  // The harness calls the function on a thread of its own.
  expectStatus(judgeSnippet("a.py",
                            pythonWith("import subprocess; subprocess.run([sys.executable, '-c', "
                                       "'import time; x = b\"x\" * 2**27; time.sleep(600)'])"),
                            {.time = roomyLimits.time, .memory = 96 << 20}),
               Status::memoryLimit);
}

TEST(Harness, DoesNotCountWhatEarlierCasesLeaked) {
  expectStatus(
      judgeSnippet("a.py",
                   "kept = []\n" + pythonWith("kept.append(b'x' * 2**26); time.sleep(0.1); "
                                              "return True"),
                   {.time = roomyLimits.time, .memory = 128 << 20}),
      Status::passed);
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
    expectStatus(judgeSnippet("a.js", source), Status::passed);
  }
}

TEST(Harness, PointsACompileErrorAtTheUsersOwnLine) {
  expectStatus(judgeSnippet("my.py", "\ndef canMouseWin(:\n"), Status::compileError,
               "\"my.py\", line 2");
  expectStatus(judgeSnippet("my.js", "\nlet = = 1;\n"), Status::compileError, "my.js:2");
  expectStatus(judgeSnippet("my.py", "def solve(): pass"), Status::compileError,
               "no function canMouseWin");
}

TEST(Harness, ShowsWhereASolutionCrashed) {
  expectStatus(judgeSnippet("my.py", pythonWith("return grid[9]")), Status::crash,
               "\"my.py\", line 2");
  expectStatus(judgeSnippet("my.py", pythonWith("import os; os._exit(0)")), Status::crash,
               "without answering");
  expectStatus(judgeSnippet("my.py", pythonWith("pass") + "import os; os._exit(0)"), Status::crash,
               "assert canMouseWin(");
  SKIP_IF_SANITIZED();
  expectStatus(judgeSnippet("my.js", "var canMouseWin = () =>\n  null.x;"), Status::crash,
               "my.js:2");
}

TEST(Harness, StopsASolutionAtEachLimit) {
  expectStatus(judgeSnippet("a.py", pythonWith("while True: pass"), {.time = 200ms}),
               Status::timeLimit, "gave no answer");
  expectStatus(judgeSnippet("a.py", pythonWith("while True: grid.append(b'x' * 2**20 + b'y')"),
                            {.time = roomyLimits.time, .memory = 64 << 20}),
               Status::memoryLimit, "64 MiB");
  expectStatus(judgeSnippet("a.py", pythonWith("while True: print('\\x1b[2J' * 99)"),
                            {.time = roomyLimits.time, .output = 1 << 20}),
               Status::outputLimit, "\\x1b[2J");
}

TEST(Harness, RefusesAnAnswerOfTheWrongType) {
  expectStatus(judgeSnippet("a.py", pythonWith("pass")), Status::unreadableOutput, "null");
}

TEST(Harness, TellsChangingAnswersFromGlobalsThatAreNeverReset) {
  SKIP_IF_SANITIZED();
  const std::string calls = "calls = []\n";
  expectStatus(judgeSnippet("a.py", calls + pythonWith("calls.append(0); return len(calls) != 2")),
               Status::unstable, "false once and true another time");
  expectStatus(judgeSnippet("a.py", calls + pythonWith("calls.append(0); return len(calls) == 1")),
               Status::wrongAnswer, "you keep state");
  // Right in its first process only, which leaves a file in the judge's folder.
  expectStatus(judgeSnippet("a.py", "import os\nfirst = not os.path.exists('x')\nopen('x', 'w')\n" +
                                        pythonWith("return first")),
               Status::unstable);
}

TEST(Harness, PrintsTheCaseAsATestInTheSolutionsLanguage) {
  const TestCase maze{"", {{"M.", "FC"}, {1, 2}}, false};
  const TestCase game{"", {{"0 0 3 0"}}, Strings{"OK"}};
  const auto test = [](const char* key, const Problem& problem, const TestCase& shown,
                       const char* form) {
    return testText(*findLanguage(key, ""), problem, shown, form);
  };
  EXPECT_EQ(test("python", mazeProblem(), maze, "ready"),
            "grid = [\"M.\", \"FC\"]\nassert not canMouseWin(grid, 1, 2)\n");
  EXPECT_EQ(test("cpp", snailsProblem(), game, "ready method"),
            "vector<string> moves = {\"0 0 3 0\"};\n"
            "assert((Solution().playAnimalGame(moves) == vector<string>{\"OK\"}));\n");
  EXPECT_EQ(test("java", mazeProblem(), maze, "ready method takesArray"),
            "String[] grid = {\"M.\", \"FC\"};\nassert !new Solution().canMouseWin(grid, 1, 2);\n");
  EXPECT_EQ(test("c", mazeProblem(), maze, "ready"),
            "char* grid[] = {\"M.\", \"FC\"};\nassert(!canMouseWin(grid, 2, 1, 2));\n");
  EXPECT_EQ(test("rust", snailsProblem(), game, "ready method"),
            "let moves = [\"0 0 3 0\"].map(String::from).to_vec();\n"
            "assert_eq!(Solution::play_animal_game(moves), [\"OK\"]);\n");
  EXPECT_EQ(test("javascript", snailsProblem(), game, "ready"),
            "const moves = [\"0 0 3 0\"];\n"
            "require(\"assert\").deepEqual(playAnimalGame(moves), [\"OK\"]);\n");
}

}  // namespace
}  // namespace pounce::judge
