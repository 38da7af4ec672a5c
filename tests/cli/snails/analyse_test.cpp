#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "cli/snails/positions.hpp"
#include "process/child.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

namespace pounce::testing {
namespace {

using namespace ::testing;

Finished analyse(std::vector<std::string> options, const std::string& input = "") {
  options.insert(options.begin(), {"snails", "analyse", "--depth", "5"});
  return runPounce(options, input);
}

TEST(Analyse, GivesSeveralLinesBestFirst) {
  const nlohmann::json result =
      parseJsonLines(analyse({"--from", mateInOne, "--lines", "3", "--json"}).out).at(0);
  EXPECT_EQ(result["bestMove"], "e7b7");
  ASSERT_EQ(result["lines"].size(), 3U);
  EXPECT_EQ(result["lines"][0]["matePlies"], 1);
  EXPECT_GT(result["lines"][0]["score"], result["lines"][1]["score"]);
  EXPECT_THAT(analyse({"--from", mateInTwo}).out,
              AllOf(StartsWith("Best move for Red: "), HasSubstr("mates in 2")));
}

TEST(Analyse, SaysWhenThereIsNoMove) {
  EXPECT_EQ(analyse({"--from", blueIsMated}).out, "There is no move to play. Red wins by mate.\n");
  const nlohmann::json result =
      parseJsonLines(analyse({"--from", blueIsStalemated, "--json"}).out).at(0);
  EXPECT_TRUE(result.at("bestMove").is_null());
  EXPECT_EQ(result["outcome"], "stalemate");
}

TEST(Analyse, TakesTheEndOfEachGame) {
  const Finished run =
      analyse({"-", "--json"}, "{\"moves\":[\"0 0 4 0\",\"0 0 3 0\"]}\n{\"moves\":[\"g1g2\"]}\n");
  const std::vector<nlohmann::json> results = parseJsonLines(run.out);
  ASSERT_EQ(results.size(), 2U);
  EXPECT_EQ(results[0]["fen"], "c2s2c/2r1r2/7/C6/7/2R1R2/3S2C b");
  EXPECT_THAT(run.err, HasSubstr("left out 1 request"));
}

TEST(Analyse, DoesNotWaitForAPipeWhenItIsGivenAPosition) {
  process::Child child({.command = {programPath(), "snails", "analyse", "--time", "0", "--from",
                                    "c2s2c/2r1r2/7/7/7/2R1R2/C2S2C w"}});
  std::string output;
  EXPECT_EQ(child.readToEnd(output, process::after(std::chrono::minutes(1))), process::Wait::ended);
  EXPECT_THAT(output, StartsWith("Best move for Red"));
}

TEST(Match, RefusesAMissingFolderOfTables) {
  const ScratchFolder folder;
  const Finished run =
      runPounce({"snails", "match", "--option", "TablesPath=" + (folder / "absent").string()});
  EXPECT_THAT(run.err, HasSubstr("there is no folder"));
  EXPECT_EQ(run.code, 2);
}

TEST(Analyse, RefusesAMissingFolderOfTables) {
  const ScratchFolder folder;
  const Finished run = analyse({"--dir", folder / "absent"});
  EXPECT_EQ(run.code, 2);
  EXPECT_THAT(run.err, HasSubstr("--dir: there is no folder"));
}

}  // namespace
}  // namespace pounce::testing
