// Solutions in several files, in notebooks, and between an editor's marks.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "judge/judging.hpp"
#include "pounce/errors.hpp"

namespace pounce::judge {
namespace {

using NamedTexts = std::vector<std::pair<std::string, std::string>>;

/// The first file is the entry. A right solution returns true.
Judged judgeFirstOf(const NamedTexts& files) {
  const testing::ScratchFolder folder;
  for (const auto& [name, text] : files) {
    std::filesystem::create_directories((folder / name).parent_path());
    testing::writeFile(folder / name, text);
  }
  return judgeSnippet(folder / files[0].first, files[0].second);
}

#define EXPECT_PASSES(...)                                                        \
  do {                                                                            \
    const Judged judged = judgeFirstOf({__VA_ARGS__});                            \
    SKIP_IF_LACKING(judged.result.status == Status::missingProgram, judged.text); \
    expectStatus(judged, Status::passed);                                         \
  } while (false)

// Each folder below also holds somebody else's solution, which is wrong.

TEST(OutsideHelpers, c_BuildsTheSourceBehindAHeader) {
  EXPECT_PASSES({"mine.c",
                 "#include \"rules.h\"\nbool canMouseWin(char** g, int n, int c, int m) {\n"
                 "return wins(); }\nint main() {}"},
                {"rules.h", "int wins(void);"},
                {"rules.c", "int wins(void) { return 1; }\nint main() {}"},
                {"other.c", "int wins(void) { return 0; }\nint canMouseWin() { return wins(); }"});
}

TEST(OutsideHelpers, cpp_BuildsTheSourceBehindAHeader) {
  EXPECT_PASSES({"src/mine.cpp",
                 "#include \"game.hpp\"\nstruct Solution {\n"
                 "bool canMouseWin(vector<string>&, int, int) { return Game().wins(); } };"},
                {"include/game.hpp", "struct Game { bool wins(); };"},
                {"src/game.cpp", "#include \"game.hpp\"\nbool Game::wins() { return true; }"},
                {"src/main.cpp", "#include \"game.hpp\"\nint main() { return Game().wins(); }"},
                {"src/other.cpp", "struct Solution { bool canMouseWin() { return absent; } };"});
}

TEST(OutsideHelpers, csharp_TakesAClassBesideIt) {
  EXPECT_PASSES({"Mine.cs",
                 "public class Solution {\n"
                 "public bool CanMouseWin(string[] g, int c, int m) => Rules.Wins; }"},
                {"Rules.cs", "static class Rules { public static bool Wins = true; }"},
                {"Other.cs", "class Solution { bool CanMouseWin() { return false; } }"});
}

TEST(OutsideHelpers, go_TakesItsPackageAndThoseOfItsModule) {
  EXPECT_PASSES(
      {"mine.go", "package maze\nfunc canMouseWin(g []string, c, m int) bool { return wins() }"},
      {"wins.go",
       "package maze\nimport \"school/maze/rules\"\n"
       "func wins() bool { return rules.Yes }"},
      {"rules/rules.go", "package rules\nconst Yes = true"}, {"go.mod", "module school/maze\n"},
      {"mine_test.go", "package maze\nfunc wins() {}"},
      {"other.go", "package maze\nfunc canMouseWin() bool { return wins() }\nfunc wins() {}"});
}

TEST(OutsideHelpers, go_TakesASetUpThatNothingNamesUnlessItMayBeAnothers) {
  const std::string function = "\nfunc canMouseWin(g []string, c, m int) bool { return wins }";
  EXPECT_PASSES({"mine.go", "var wins = false" + function},
                {"setup.go", "func init() {\nwins = true\n}"});
  EXPECT_PASSES({"mine.go", "var wins = true" + function},
                {"setup.go", "func init() {\nwins = false\n}"},
                {"other.go", "var wins bool" + function});
}

TEST(OutsideHelpers, java_TakesClassesBesideItAndInOtherPackages) {
  EXPECT_PASSES(
      {"game/Solution.java",
       "package game;\npublic class Solution {\n"
       "boolean canMouseWin(String[] g, int c, int m) {\n"
       "return new Board().wins; } }"},
      {"game/Board.java",
       "package game;\nimport game.rules.Rule;\n"
       "class Board { boolean wins = Rule.YES != null; }"},
      {"game/rules/Rule.java", "package game.rules;\npublic enum Rule { YES }"},
      {"game/BoardTest.java", "package game;\nimport org.junit.Test;\nclass BoardTest {}"},
      {"game/Other.java", "class Board {}\nclass Solution { void canMouseWin() {} }"});
}

TEST(OutsideHelpers, javascript_TakesScriptsAndModules) {
  EXPECT_PASSES({"mine.js",
                 "import { wins } from './lib/rules.js';\n"
                 "export const canMouseWin = () => wins;"},
                {"lib/rules.js", "import yes from '../yes.cjs';\nexport const wins = yes;"},
                {"yes.cjs", "module.exports = require('./solution').yes;"},
                {"solution.js", "exports.yes = true;"},
                {"other.js", "var canMouseWin = () => false;"});
}

TEST(OutsideHelpers, kotlin_TakesAFunctionBesideIt) {
  EXPECT_PASSES({"Mine.kt",
                 "class Solution {\n"
                 "fun canMouseWin(g: Array<String>, c: Int, m: Int) = wins() }"},
                {"Rules.kt", "fun wins() = true"},
                {"Other.kt", "class Solution { fun canMouseWin() = false }"});
}

TEST(OutsideHelpers, python_TakesAPackageAndANeighbourOfAnyName) {
  const std::string function = "\ndef canMouseWin(*_): return WINS";
  EXPECT_PASSES({"game/mine.py", "from .rules.wins import WINS" + function},
                {"game/__init__.py", ""}, {"game/rules/wins.py", "from ..yes import YES as WINS"},
                {"game/yes.py", "YES = True"}, {"game/other.py", "WINS = False" + function});
  for (const std::string name : {"solution", "harness", "queue"}) {
    EXPECT_PASSES({"mine.py", fmt::format("from {} import WINS{}", name, function)},
                  {name + ".py", "WINS = True"}, {"random.py", "raise SystemExit"});
  }
}

TEST(OutsideHelpers, python_FollowsItsOwnSearchPath) {
  EXPECT_PASSES({"queue.py",
                 "import queue\nsys.path.append('lib')\nimport rules\n"
                 "def canMouseWin(*_): return queue.Queue().empty() and rules.WINS"},
                {"lib/rules.py", "WINS = True"});
}

TEST(OutsideHelpers, rust_TakesItsModules) {
  EXPECT_PASSES({"mine.rs",
                 "mod rules;\nimpl Solution {\n"
                 "pub fn can_mouse_win(_: Vec<String>, _: i32, _: i32) -> bool { rules::WINS } }"},
                {"rules/mod.rs", "mod yes;\npub const WINS: bool = yes::YES;"},
                {"rules/yes.rs", "pub const YES: bool = true;"},
                {"other.rs", "fn can_mouse_win() {}"});
}

TEST(OutsideHelpers, typescript_TakesItsImports) {
  EXPECT_PASSES({"mine.ts",
                 "import { wins } from './lib/rules';\n"
                 "function canMouseWin(): boolean { return wins; }"},
                {"lib/rules.ts", "export { yes as wins } from '../yes.js';"},
                {"yes.ts", "export const yes: boolean = true;"},
                {"other.ts", "function canMouseWin() { return false; }"});
}

TEST(Helpers, AreNamedInMessagesAsTheUserKnowsThem) {
  const Judged judged =
      judgeFirstOf({{"mine.py", "from lib import rules\ndef canMouseWin(*_): rules.wins()"},
                    {"lib/rules.py", "def wins():\n  1 / 0"}});
  expectStatus(judged, Status::crash, "lib/rules.py\", line 2");
  EXPECT_FALSE(holds(judged.text, "pounce-files")) << judged.text;
}

TEST(Helpers, AreNeverAnotherSolution) {
  SKIP_IF_LACKING(whyNoConfinement(), *whyNoConfinement());
  expectStatus(judgeFirstOf({{"mine.py", "import other\ndef canMouseWin(*_): return other.WINS"},
                             {"other.py", "WINS = True\ndef canMouseWin(*_): return WINS"}}),
               Status::crash, "other.py, which is another solution");
}

/// A cell that starts with "#" is Markdown.
std::string notebookOf(const Strings& cells) {
  nlohmann::json notebook{{"nbformat", 4}};
  for (const std::string& cell : cells) {
    notebook["cells"].push_back(
        {{"cell_type", cell.starts_with('#') ? "markdown" : "code"}, {"source", Strings{cell}}});
  }
  return notebook.dump(1);
}

TEST(Notebook, RunsItsCellsInOrderWithoutJupytersOwnLines) {
  expectStatus(
      judgeSnippet("a.ipynb", notebookOf({"# My answer\nIt's this", "!pip install x\n%time 1",
                                          "%%bash\nls -l", "def canMouseWin(*_): return False",
                                          "left half (", "%%time\nWINS = True",
                                          "def canMouseWin(*_): return WINS", "input()"})),
      Status::passed);
}

TEST(Notebook, NamesTheCellOfAnError) {
  expectStatus(judgeSnippet("my.ipynb", notebookOf({"# Title", "def canMouseWin(*_):\n  1 / 0"})),
               Status::crash, "my.ipynb, cell 2\", line 2");
  EXPECT_THROW(judgeSnippet("my.ipynb", R"({"cells": [)"), InputError);
}

TEST(EditorMarks, LeaveOutTheRestAndKeepTheLineNumbers) {
  const std::string start = "from plugin import *\nnot Python at all\n# @lc code=start\n";
  const std::string end = "# @lc code=end\ndef canMouseWin(*_): return False\n";
  expectStatus(judgeSnippet("my.py", start + "def canMouseWin(*_): return True\n" + end),
               Status::passed);
  expectStatus(judgeSnippet("my.py", start + "def canMouseWin(*_): 1 / 0\n" + end), Status::crash,
               "\"my.py\", line 4");
}

}  // namespace
}  // namespace pounce::judge
