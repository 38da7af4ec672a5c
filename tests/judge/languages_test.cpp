// Each language with its real toolchain. CMakeLists.txt makes a ctest entry of the tests whose
// names begin or end with one key.
#include "judge/judging.hpp"

namespace pounce::judge {
namespace {

#define SKIP_IF_NOT_JUDGED(judged) \
  SKIP_IF_LACKING((judged).result.status == Status::missingProgram, (judged).text)

Judged judgeMazeFile(const std::string& file) {
  return judgeSource(mazeProblem(), file, rightSolution(file), suiteOf(mazeProblem()));
}

/// Enough cases to show that the arguments and the answers get through.
Suite sampleSuiteOf(const Problem& problem) {
  const std::vector<TestCase> aimed = problem.aimedCases(1);
  std::vector<TestCase> sample;
  for (std::size_t i = 0; i < aimed.size(); i += 8) sample.push_back(aimed[i]);
  return Suite(sample);
}

class OutsideLanguage : public ::testing::TestWithParam<std::string> {
 protected:
  const Language& language() const { return *findLanguage(GetParam(), ""); }
  std::string fileFor(const Problem& problem) const {
    return std::string(problem.game) + language().extensions.front();
  }
};

TEST_P(OutsideLanguage, PassesARightSolutionWithWindowsLineEnds) {
  for (const Problem* problem : {&mazeProblem(), &snailsProblem()}) {
    const std::string file = fileFor(*problem);
    const bool isThere =
        std::filesystem::exists(testing::projectFile("tests/judge/solutions/" + file));
    if (problem == &snailsProblem() && !isThere) continue;
    const std::string source = "\xef\xbb\xbf" + replacedAll(rightSolution(file), "\n", "\r\n");
    const Judged judged = judgeSource(*problem, file, source, sampleSuiteOf(*problem));
    SKIP_IF_NOT_JUDGED(judged);
    expectStatus(judged, Status::passed);
  }
}

TEST_P(OutsideLanguage, HasStartersThatRun) {
  const Suite games({{"first", {{"0 0 3 0", "0 0 3 0"}}, Strings{"OK", "OK"}}});
  const Judged snails = judgeSource(snailsProblem(), fileFor(snailsProblem()),
                                    starterText(language(), snailsProblem()), games);
  SKIP_IF_NOT_JUDGED(snails);
  expectStatus(snails, Status::passed);
  const Judged maze = judgeSnippet(fileFor(mazeProblem()), starterText(language(), mazeProblem()));
  expectStatus(maze, Status::wrongAnswer, language().functionFor(mazeProblem()));
}

INSTANTIATE_TEST_SUITE_P(Every, OutsideLanguage, ::testing::ValuesIn(languageKeys()),
                         [](const auto& test) { return test.param; });

/// Judges a snippet, and skips the test if its toolchain is absent.
#define EXPECT_JUDGED(file, source, wanted, words)    \
  do {                                                \
    const Judged judged = judgeSnippet(file, source); \
    SKIP_IF_NOT_JUDGED(judged);                       \
    expectStatus(judged, wanted, words);              \
  } while (false)

TEST(OutsideHabit, cpp_RunsUnderTheSanitizers) {
  EXPECT_JUDGED("a.cpp", rightSolution("site/no-return.cpp"), Status::crash, "without a return");
  expectStatus(judgeMazeFile("site/past-the-array.cpp"), Status::crash, "past-the-array.cpp:9");
  expectStatus(judgeMazeFile("site/room-for-49-cells.cpp"), Status::crash, "out_of_range");
  EXPECT_JUDGED("my.cpp", "\n#include \"absent.hpp\"\n", Status::compileError, "my.cpp:2:");
}

TEST(OutsideHabit, cpp_FindsASolutionInANamespace) {
  EXPECT_JUDGED("a.cpp",
                "namespace other { char brace = '{'; }  // {\n"
                "namespace site { namespace maze { struct Solution {\n"
                "bool canMouseWin(vector<string>&, int, int) { return true; } }; } }",
                Status::passed, "");
}

TEST(OutsideHabit, cpp23) {
  EXPECT_JUDGED("a.cpp", rightSolution("site/cpp23.cpp"), Status::passed, "");
}

TEST(OutsideHabit, c_RunsUnderTheSanitizers) {
  const std::string start = "bool canMouseWin(char** grid, int rows, int cat, int mouse) {\n";
  EXPECT_JUDGED("my.c", start + "return grid[0][4]; }", Status::crash,
                "heap-buffer-overflow my.c:2");
  EXPECT_JUDGED("my.c", start + "if (rows) return 1; }", Status::compileError, "without a return");
}

TEST(OutsideHabit, java_TakesAnInnerClassAndJavaFxPairs) {
  EXPECT_JUDGED("A.java",
                "import javafx.util.Pair;\nclass Outer { class Solution {\n"
                "boolean canMouseWin(String[] g, int c, int m) {\n"
                "return Set.of(new Pair<>(c, m)).contains(new Pair<>(c, m)); } } }",
                Status::passed, "");
  EXPECT_JUDGED("A.java", rightSolution("site/InnerClass.java"), Status::passed, "");
  EXPECT_JUDGED("My.java", "class Solution {\n int x = ;\n}", Status::compileError, "My.java:2:");
}

TEST(OutsideHabit, go_NamesTheUsersOwnLine) {
  const std::string start = "func canMouseWin(grid []string, cat, mouse int) bool {\n";
  EXPECT_JUDGED("my.go", start + "return grid[9] == \"\" }", Status::crash, "my.go:2");
  EXPECT_JUDGED("my.go", start + "return absent }", Status::compileError, "my.go:2");
  EXPECT_JUDGED("my.go", "func solve() {}", Status::compileError, "no function canMouseWin");
}

TEST(OutsideHabit, go_LeavesTheUserEveryNameAndBuildTag) {
  EXPECT_JUDGED("a.go",
                "//go:build ignore\n\nvar debug, os = 1, 2\n"
                "func canMouseWin(grid []string, cat, mouse int) bool {\n"
                "return bits.Len(uint(os)) > debug }",
                Status::passed, "");
}

TEST(OutsideHabit, rust_TakesTheUsersOwnStruct) {
  EXPECT_JUDGED(
      "my.rs",
      "pub struct Solution {}\nimpl Solution { fn can_mouse_win(grid: Vec<String>, _: i32, "
      "_: i32) -> bool {\ngrid[9].is_empty() } }",
      Status::crash, "my.rs:3");
}

TEST(OutsideHabit, csharp_NamesTheUsersOwnLine) {
  EXPECT_JUDGED("my.cs", "class Solution {\n int x = ;\n}", Status::compileError, "my.cs(2,");
}

TEST(OutsideHabit, typescript_NamesTheUsersOwnLine) {
  EXPECT_JUDGED("my.ts",
                "interface A {\n  a: 1;\n}\nenum E { one }\nexport function canMouseWin(g: any) {\n"
                "  return g[9].length; }",
                Status::crash, "my.ts:6");
  EXPECT_JUDGED("my.ts", "\nlet x: = 1;", Status::compileError, "my.ts(2,");
}

TEST(OutsideHabit, javascript_HasTheGlobalObjectAsThis) {
  expectStatus(judgeMazeFile("site/global-this.js"), Status::passed);
  EXPECT_JUDGED("a.js", "var canMouseWin = (g) => { for (_ of g) return true; }", Status::passed,
                "");
  // No test installs this library.
  expectStatus(judgeSnippet("a.js", "var canMouseWin = (g) => g[0] != 'FMC' || !!new Trie();"),
               Status::missingProgram, "npm install --global @datastructures-js/trie");
}

TEST(OutsideHabit, javascriptLibraries) {
  EXPECT_JUDGED("a.js",
                "var canMouseWin = () => new Queue(_.range(3)).dequeue() === 0 && "
                "new PriorityQueue((a, b) => a - b).isEmpty() && require('lodash') === _;",
                Status::passed, "");
}

TEST(OutsideHabit, python_HasThePreloadedNames) {
  EXPECT_JUDGED("a.py",
                "def canMouseWin(*_):\n  return array('b', [1]) == array.array('b', [median([1])]) "
                "and statistics.mean([inf]) > 0 and gcd(4, 6) == 2",
                Status::passed, "");
  EXPECT_JUDGED("a.py", rightSolution("site/leftover-input-loop.py"), Status::passed, "");
}

TEST(OutsideHabit, python_GoesDeepThroughCachesAndBuiltins) {
  // Python 3.12 and 3.13 have a limit of their own for this, so any that pyenv holds are tried too.
  const testing::ScratchFolder folder;
  testing::writeFile(folder / "a.py",
                     "@cache\ndef f(n): return n == 0 or any(f(m) for m in [n - 1])\n"
                     "def canMouseWin(*_): raise ValueError(f'came back {f(2000)}')");
  const testing::Finished run = runIn(folder, R"(shopt -s nullglob
    for bin in /usr/bin ~/.pyenv/versions/3.1[23]*/bin; do
      PATH=$bin:$PATH pounce judge maze a.py --quick --json | grep -c 'came back True'
    done | sort -u)");
  EXPECT_EQ(run.out, "1\n") << run;
}

TEST(OutsideHabit, rust_DoesNotBlameASolutionForTheCompilersAge) {
  // A stand-in for Debian 12's compiler, with that one's messages.
  const auto judgedWith = [](const std::string& error) {
    const testing::ScratchFolder folder;
    std::filesystem::create_directory(folder / "bin");
    testing::writeFile(folder / "a.rs", "fn can_mouse_win() {}");
    testing::writeFile(folder / "bin/rustc", R"(#!/bin/sh
      case $1 in
        --print) echo "${0%/bin/*}" ;;
        --version) echo rustc 1.63.0 ;;
        *) printf '%s\n --> pounce-files/top/a.rs:1:1\n' ')" +
                                                 error + R"(' >&2; exit 1 ;;
      esac)");
    return runIn(folder, "chmod +x bin/rustc; PATH=$PWD/bin:$PATH pounce judge maze a.rs --quick");
  };
  const testing::Finished newer = judgedWith("error[E0658]: `let...else` statements are unstable");
  EXPECT_EQ(newer.code, 2) << newer;
  EXPECT_PRED2(holds, newer.out, "Rust 1.63.0 is too old");
  EXPECT_PRED2(holds, newer.out, "rustup.rs");
  const testing::Finished wrong = judgedWith("error[E0425]: cannot find value `x` in this scope");
  EXPECT_EQ(wrong.code, 1) << wrong;
  EXPECT_PRED2(holds, wrong.out, "Compile error");
}

TEST(OutsideHabit, pythonLibraries) {
  EXPECT_JUDGED("a.py", rightSolution("site/site-library.py"), Status::passed, "");
}

}  // namespace
}  // namespace pounce::judge
