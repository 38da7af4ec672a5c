// `pounce judge` and `pounce cases`, run as a user would.
#include <nlohmann/json.hpp>

#include "judge/judging.hpp"

namespace pounce::judge {
namespace {

using testing::Finished;
using testing::runPounce;
using testing::ScratchFolder;

TEST(JudgeCommand, NamesWhatEachStarterLacks) {
  SKIP_IF_SANITIZED();
  const Finished snails =
      runPounce({"judge", "snails", "--quick", testing::projectFile("examples/snails.py")});
  EXPECT_EQ(snails.code, 1) << snails;
  for (const char* part : {"Diagnosis: you let a move leave the mover's own snail threatened",
                           "INVALID is expected, but got \"OK\"", "row 6", "be threatened by",
                           "assert Solution().playAnimalGame(moves) =="}) {
    EXPECT_PRED2(holds, snails.out, part);
  }
  const Finished maze =
      runPounce({"judge", "maze", "--quick", testing::projectFile("examples/maze.py")});
  EXPECT_PRED2(holds, maze.out, "Diagnosis: you only race");
}

TEST(JudgeCommand, ReportsAFailingCommandAsJson) {
  const Finished run =
      runPounce({"judge", "maze", "--json", "--quick", "--", "printf", " TRUE\r\n"});
  ASSERT_EQ(run.code, 1) << run;
  const auto json = nlohmann::json::parse(run.out);
  EXPECT_EQ(json["passed"], false);
  EXPECT_EQ(json["expected"], false);
  EXPECT_EQ(json["got"], true);
  EXPECT_TRUE(json["diagnosis"].is_null());
  const auto& shown = json["case"];
  const Call call{shown["grid"].get<Strings>(), {shown["catJump"], shown["mouseJump"]}};
  EXPECT_EQ(mazeProblem().solve(call), Value(false));
}

TEST(JudgeCommand, PassesARightCommand) {
  SKIP_IF_SANITIZED();
  const Finished run = runPounce({"judge", "maze", "--quick", "--rules", "chase", "--",
                                  testing::programPath(), "maze", "solve", "--rules", "chase"});
  EXPECT_EQ(run.code, 0) << run;
  EXPECT_PRED2(holds, run.out, "Passed all");
}

TEST(JudgeCommand, GivesEachTroubleOfACommandItsVerdict) {
  const auto statusOf = [](const Strings& command, const Limits& limits = roomyLimits) {
    return judge(mazeProblem(), suiteOf(mazeProblem()), *commandSubmission(command), limits)
        .result.status;
  };
  EXPECT_EQ(statusOf({"false"}), Status::crash);
  EXPECT_EQ(statusOf({"cat"}), Status::unreadableOutput);
  EXPECT_EQ(statusOf({"yes"}, {.time = roomyLimits.time, .output = 1 << 20}), Status::outputLimit);
  EXPECT_EQ(statusOf({"sleep", "60"}, {.time = std::chrono::milliseconds(50)}), Status::timeLimit);
  EXPECT_EQ(statusOf({"./no such program"}), Status::missingProgram);
}

TEST(JudgeCommand, SaysWhichCompilerIsMissing) {
  SKIP_IF_SANITIZED();
  const ScratchFolder folder;
  const Finished run = runIn(
      folder, "touch A.java; program=$(type -P pounce); PATH= $program judge maze --quick A.java");
  EXPECT_EQ(run.code, 2) << run;
  EXPECT_PRED2(holds, run.out, "needs javac");
  EXPECT_PRED2(holds, run.out, "apt-get install default-jdk-headless");
  EXPECT_TRUE(std::filesystem::is_empty(folder / "tmp"));
}

TEST(JudgeCommand, RefusesBadUsage) {
  const std::string starter = testing::projectFile("examples/maze.py");
  for (const Strings& words :
       std::vector<Strings>{{"judge", "maze"},
                            {"judge", "maze", "absent.py"},
                            {"judge", "maze", "absent", "--csv"},
                            {"judge", "maze", starter, "--quick", "--thorough"},
                            {"judge", "maze", starter, "--starter", "go"},
                            {"judge", "snails", starter, "--rules", "chase"},
                            {"judge", "maze", starter, "--", "true"},
                            {"judge", "maze", starter, "--time-limit", "0"},
                            {"judge", "maze", testing::projectFile("CMakeLists.txt")}}) {
    const Finished run = runPounce(words);
    EXPECT_EQ(run.code, 2) << run;
    EXPECT_EQ(run.out, "");
  }
}

TEST(CasesCommand, WritesTheJudgesSuiteInEachLayout) {
  SKIP_IF_SANITIZED();
  const ScratchFolder folder;
  const Finished run = runIn(folder, R"(set -e
    pounce cases maze --quick --out oj; pounce cases maze --quick --out kattis --format kattis
    pounce cases maze --quick --out . --format jsonl
    cat oj/*-example-1.{in,out} kattis/data/sample/*-example-2.{in,ans}
    ls oj/*.out | wc -l; find kattis/data -name \*.ans | wc -l)");
  const std::span<const TestCase> suite = suiteOf(mazeProblem()).cases();
  const std::string count = std::to_string(suite.size()) + '\n';
  EXPECT_EQ(run.out, "[\"####F\",\"#C...\",\"M....\"]\n1\n2\ntrue\n[\"M.C...F\"]\n1\n4\ntrue\n" +
                         count + count)
      << run;
  const auto lines = testing::parseJsonLines(testing::readFile(folder / "maze.jsonl"));
  ASSERT_EQ(lines.size(), suite.size());
  for (std::size_t i = 0; i < suite.size(); ++i) {
    EXPECT_EQ(lines[i]["name"], suite[i].name);
    EXPECT_EQ(lines[i]["grid"], suite[i].call.strings);
    EXPECT_EQ(lines[i]["expected"], std::get<bool>(suite[i].expected));
  }
}

TEST(CasesCommand, OverwritesNothingUnasked) {
  const ScratchFolder folder;
  const std::span<const TestCase> suite = suiteOf(mazeProblem()).cases();
  const std::string last = std::to_string(suite.size()) + '-' + suite.back().name + ".out";
  testing::writeFile(folder / last, "mine");
  const Finished refused = runPounce({"cases", "maze", "--quick", "--out", folder.path()});
  EXPECT_EQ(refused.code, 2) << refused;
  EXPECT_EQ(testing::readFile(folder / last), "mine");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);

  std::filesystem::rename(folder / last, folder / "kept");
  std::filesystem::create_symlink("kept", folder / last);
  EXPECT_EQ(runPounce({"cases", "maze", "--quick", "--out", folder.path(), "--force"}).code, 0);
  EXPECT_EQ(testing::readFile(folder / "kept"), "mine");
  EXPECT_EQ(testing::readFile(folder / last), jsonText(suite.back().expected) + '\n');
}

}  // namespace
}  // namespace pounce::judge
