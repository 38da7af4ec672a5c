// Every command takes every form of a game or position.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "support/program.hpp"

namespace pounce::testing {
namespace {

using namespace ::testing;

const std::string beforeCheck = "5Ss/2C4/7/7/7/2c4/7 w";
const std::string afterCheck = "2C2Ss/7/7/7/7/2c4/7 b";

TEST(GivenGames, ReachTheSamePositionInEveryCommand) {
  const ScratchFolder tables;
  for (const std::string& text :
       {afterCheck, beforeCheck + "\nc6c7\n",
        R"({"format":1,"from":")" + beforeCheck + R"(","moves":["c6c7"]})",
        "[FEN \"" + beforeCheck + "\"]\n\n1. c6c7 {best?} (1. c6c2) *\n"}) {
    for (std::vector<std::string> command :
         std::vector<std::vector<std::string>>{{"referee"},
                                               {"analyse", "--depth", "1"},
                                               {"tables", "probe", "--dir", tables.path()}}) {
      command.insert(command.begin(), "snails");
      command.insert(command.end(), {"-", "--json"});
      const Finished run = runPounce(command, text);
      ASSERT_EQ(run.err, "") << text;
      EXPECT_EQ(nlohmann::json::parse(run.out)["fen"], afterCheck) << text;
    }
    EXPECT_EQ(runPounce({"snails", "perft", "2", "-"}, text).out,
              runPounce({"snails", "perft", "2", "--from", afterCheck}).out);
    EXPECT_EQ(runPounce({"snails", "review"}, text).code, 0) << text;
  }
}

TEST(GivenGames, ProbeTakesFromWithMovesOrWithout) {
  const ScratchFolder tables;
  const std::vector<std::string> probe{"snails",      "tables", "probe",    "--dir",
                                       tables.path(), "--from", beforeCheck};
  EXPECT_THAT(runPounce(probe).out, StartsWith("win"));
  writeFile(tables / "moves", "c6c7");
  EXPECT_THAT(runShell("pounce snails tables probe --dir '" + tables.path().string() +
                       "' --from '" + beforeCheck + "' <'" + (tables / "moves").string() + "'")
                  .out,
              StartsWith("draw"));
}

TEST(GivenGames, ComeThroughAPipeHoweverLate) {
  const ScratchFolder tables;
  const auto fenOf = [](const std::string& script) {
    return nlohmann::json::parse(runShell(script).out)["fen"].get<std::string>();
  };
  const std::string analyse = "pounce snails analyse --depth 1 --json";
  EXPECT_EQ(fenOf("(sleep 0.5; echo '" + afterCheck + "') | " + analyse), afterCheck);
  EXPECT_EQ(fenOf("(echo '" + beforeCheck + "'; sleep 0.5; echo c6c7) | " + analyse), afterCheck);
  EXPECT_EQ(fenOf("(sleep 0.5; echo c6c7) | pounce snails tables probe --json --dir '" +
                  tables.path().string() + "' --from '" + beforeCheck + "'"),
            afterCheck);
  for (const std::string& script : {"true | " + analyse, analyse + " </dev/null", analyse}) {
    EXPECT_EQ(fenOf(script), "c2s2c/2r1r2/7/7/7/2R1R2/C2S2C w") << script;
  }
}

TEST(GivenGames, ThatAreSetAsideGetANote) {
  EXPECT_THAT(runShell("pounce snails perft 1 <<<a1a4").err,
              HasSubstr("standard input was not read"));
  EXPECT_THAT(runPounce({"snails", "perft", "1", "-", "--from", beforeCheck}, afterCheck).err,
              HasSubstr("--from replaces"));
  EXPECT_THAT(runPounce({"snails", "perft", "1", "-"}, "a1a4 a7a1").err,
              HasSubstr("move 2 is refused (a7a1)"));
}

}  // namespace
}  // namespace pounce::testing
