// The starters as programs of their own. languages_test.cpp judges them, which also compiles the
// main of the two that are left out here for their slow compilers, C# and Kotlin.
#include "base/text.hpp"
#include "judge/judging.hpp"

namespace pounce::judge {
namespace {

/// Scripts that run the file "a" with the language's extension.
const std::map<std::string, std::string> starterScripts{
    {"c", "gcc -Wall -Werror a.c && ./a.out"},
    {"cpp", "g++ -Wall -Werror a.cpp && ./a.out"},
    {"go", "go run a.go"},
    {"java", "java a.java"},
    {"javascript", "node a.js"},
    {"python", "python3 a.py"},
    {"rust", "rustc a.rs && ./a"},
    {"typescript", "tsc a.ts && node a.js"}};

class OutsideStarter : public ::testing::TestWithParam<std::string> {};

TEST_P(OutsideStarter, RunsTheExamplesByItself) {
  const Language& language = *findLanguage(GetParam(), "");
  for (const auto& [problem, verdicts] : {std::pair(&snailsProblem(), "right WRONG "),
                                          std::pair(&mazeProblem(), "WRONG WRONG right ")}) {
    const testing::ScratchFolder folder;
    testing::writeFile(folder / ("a" + language.extensions[0]), starterText(language, *problem));
    const testing::Finished run = runIn(folder, starterScripts.at(GetParam()));
    SKIP_IF_LACKING(run.code == 127, run.err);
    std::string said;
    for (const std::string_view line : splitAt(run.out, "\n")) said.append(line, 0, 5) += ' ';
    EXPECT_EQ(said, verdicts) << run;
  }
}

INSTANTIATE_TEST_SUITE_P(Most, OutsideStarter,
                         ::testing::Values("c", "cpp", "go", "java", "javascript", "python", "rust",
                                           "typescript"),
                         [](const auto& test) { return test.param; });

TEST(Starter, HasTheExamplesOfItsStage) {
  const std::string text = starterText(*findLanguage("python", ""), snailsStage(1));
  EXPECT_PRED2(holds, text, "pounce judge snails FILE --stage 1");
  EXPECT_PRED2(holds, text, "\"6 6 2 6\"");
  EXPECT_FALSE(holds(text, "\"3 0 6 0\"")) << "That is a capture.";
}

}  // namespace
}  // namespace pounce::judge
