#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "snails/tables/fixtures.hpp"
#include "support/program.hpp"

namespace pounce::snails::tables {
namespace {

class TableCommands : public ::testing::Test {
 protected:
  testing::Finished run(std::vector<std::string> words, const std::string& input = "") const {
    words.insert(words.begin(), {"snails", "tables"});
    words.insert(words.end(), {"--dir", folder.path()});
    return testing::runPounce(words, input);
  }

  static void expectFailure(const testing::Finished& finished, int code, const std::string& cause) {
    EXPECT_EQ(finished.code, code) << finished;
    EXPECT_THAT(finished.err, ::testing::HasSubstr(cause));
  }

  testing::ScratchFolder folder;
  const std::string mateInOne = "s3C2/S6/7/7/7/7/7 w\n";
};

TEST_F(TableCommands, ProbeBuildsWhatIsMissing) {
  const testing::Finished probe =
      run({"probe"}, mateInOne + "sC5/S6/7/7/7/7/7 b\ns6/S6/1C5/7/7/7/7 b\n");
  EXPECT_EQ(probe.code, 0) << probe;
  EXPECT_EQ(probe.out, "win in 1 ply: e7b7\nloss in 0 plies: mated\ndraw: stalemate\n");
  EXPECT_THAT(fileNamesIn(folder.path()), ::testing::ElementsAre("SCvS.ptb", "SvS.ptb"));
}

TEST_F(TableCommands, ProbeSaysWhenTheGameMayBeDrawnFirst) {
  const auto noteAt = [&](const std::string& plies) {
    return run({"probe"}, "7/7/3s3/7/7/7/CS2C2 w - - " + plies + " 1\n").err;
  };
  EXPECT_THAT(noteAt("192"), ::testing::HasSubstr("200-ply rule"));
  EXPECT_THAT(noteAt("191"), ::testing::Not(::testing::HasSubstr("200-ply rule")));
}

TEST_F(TableCommands, ProbeGivesEveryMovesVerdict) {
  const nlohmann::json answer = nlohmann::json::parse(run({"probe", "--json"}, mateInOne).out);
  EXPECT_EQ(answer["moves"].size(), Position::fromFen("s3C2/S6/7/7/7/7/7 w").legalMoves().size());
  EXPECT_EQ(answer["moves"].front(), R"({"move":"e7b7","result":"win","plies":1})"_json);
  EXPECT_EQ(answer["moves"].back()["result"], "draw");
  EXPECT_THAT(run({"probe", "--explain"}, mateInOne).out,
              ::testing::HasSubstr("Red to move mates in 1 ply."));
}

TEST_F(TableCommands, ProbeAnswersWhereTheFolderCannotBeWritten) {
  testing::writeFile(folder / "file", "");
  const testing::Finished probe = testing::runPounce(
      {"snails", "tables", "probe", "--dir", folder / "file" / "below"}, mateInOne);
  EXPECT_EQ(probe.code, 0) << probe;
  EXPECT_THAT(probe.out, ::testing::StartsWith("win in 1 ply"));
}

TEST_F(TableCommands, TablesGoToTheDataFolder) {
  const std::string base = "'" + folder.path().string() + "'";
  const testing::Finished builds =
      testing::runShell("export XDG_DATA_HOME=" + base + "/data; pounce snails tables build SvS; " +
                        "export XDG_DATA_HOME= HOME=" + base + "; pounce snails tables build SvS");
  EXPECT_TRUE(exists(folder / "data/pounce/tables/SvS.ptb")) << builds;
  EXPECT_TRUE(exists(folder / ".local/share/pounce/tables/SvS.ptb")) << builds;
}

TEST_F(TableCommands, ProbeSaysWhyNoTableCoversAPosition) {
  const testing::Finished probe = run(
      {"probe"}, "6s/7/7/7/7/7/SCCC3 w\n6s/7/7/7/7/7/S1R4 w\n4ccs/7/7/7/7/7/SCC4 w\n" + mateInOne);
  expectFailure(probe, 3, "no table covers 3 positions");
  EXPECT_THAT(probe.out, ::testing::ContainsRegex("unknown: Red has 3 cats[^\n]*\n"
                                                  "unknown: [^\n]*rabbit to c1[^\n]*\n"
                                                  "unknown: [^\n]*tables build SCCvSCC[^\n]*\n"
                                                  "win in 1 ply"));
  const nlohmann::json answer =
      nlohmann::json::parse(run({"probe", "--json"}, Position::start().fen()).out);
  EXPECT_TRUE(answer.at("result").is_null());
  EXPECT_THAT(answer.at("reason").get<std::string>(), ::testing::HasSubstr("10 pieces"));
}

TEST_F(TableCommands, StatsShowsCountsDistancesAndTheLongestWin) {
  EXPECT_THAT(run({"stats", "SCCvS"}).out,
              ::testing::ContainsRegex("Wins +1,724,376 +0\n.*Win in 13 plies.*"
                                       "Red's longest win takes 13 plies: .* w\nBlue never wins"));
  expectFailure(run({"stats", "SCCvSCC"}), 3, "tables build SCCvSCC");
}

TEST_F(TableCommands, VerifyPassesGoodTablesAndNamesBadOnes) {
  expectFailure(run({"verify"}), 2, "holds no tables");
  ASSERT_EQ(run({"build", "--pieces", "3"}).code, 0);
  EXPECT_EQ(run({"verify", "--all"}).code, 0);

  std::filesystem::resize_file(folder / "SCvS.ptb", 100);
  const testing::Finished verify = run({"verify", "--samples", "100"});
  expectFailure(verify, 1, "SCvS.ptb is damaged");
  EXPECT_THAT(verify.out, ::testing::ContainsRegex("SCvS +FAILED.*\nSRvS +ok.* 100 values"));
  expectFailure(run({"probe"}, mateInOne), 1, "SCvS.ptb is damaged");
  expectFailure(run({"stats", "SCvS"}), 1, "SCvS.ptb is damaged");

  std::filesystem::remove(folder / "SvS.ptb");
  expectFailure(run({"verify", "SRvS"}), 1, "SvS.ptb is missing");
}

TEST_F(TableCommands, BadUsageIsRefused) {
  expectFailure(run({"build"}), 2, "--pieces");
  expectFailure(run({"build", "SvS", "--pieces", "3"}), 2, "either");
  expectFailure(run({"build", "--pieces", "11"}), 2, "--pieces");
  expectFailure(run({"build", "KRvK"}), 2, "not an ending");
  expectFailure(run({"stats", "SCCCvS"}), 2, "at most two cats");
  expectFailure(run({"verify", "--all", "--seed", "2"}), 2, "--all");
  expectFailure(run({"verify", "SCvS"}), 2, "no table of SCvS");
  expectFailure(run({"probe"}, "7/7 w\n"), 2, "line 1");
}

}  // namespace
}  // namespace pounce::snails::tables
