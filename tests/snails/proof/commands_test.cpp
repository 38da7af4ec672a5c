#include <gmock/gmock.h>

#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "snails/proof/fixtures.hpp"
#include "support/program.hpp"

namespace pounce::testing {
namespace {

using snails::proof::smallProof;
using snails::proof::smallStartFen;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::Not;

constexpr const char* howToBuild = "pounce snails proof build";
/// Blue loses unless it takes the cat.
constexpr const char* inCheckFen = "s6/7/C2c3/7/7/7/1R1S3 b";

TEST(ProofCommands, BuildVerifyAndProbeASmallStart) {
  const ScratchFolder folder;
  const std::vector<std::string> build{"snails", "proof",       "build",
                                       "--from", smallStartFen, "--placements",
                                       "all",    "--dir",       folder.path()};
  const Finished first = runPounce(build);
  EXPECT_THAT(first.out, EndsWith("\ndraw\n")) << first;
  EXPECT_THAT(first.err, HasSubstr("of memory and"));
  EXPECT_EQ(first.code, 0);
  EXPECT_THAT(runPounce(build).out, Not(HasSubstr("built in")));

  const Finished verify =
      runPounce({"snails", "proof", "verify", "--dir", folder.path(), "--json"});
  EXPECT_EQ(parseJsonLines(verify.out).at(0)["ok"], true) << verify;
  EXPECT_EQ(parseJsonLines(verify.out).at(0)["checked"], 20'000);
  EXPECT_EQ(parseJsonLines(verify.out).at(0)["usualStart"], false);
  EXPECT_THAT(
      runPounce({"snails", "proof", "verify", "--dir", folder.path(), "--samples", "9"}).out,
      ::testing::ContainsRegex("^ok: only a sample of [^\n]*not the usual start\n"));

  const std::string positions = std::string(inCheckFen) + "\n" + snails::Position::start().fen();
  EXPECT_EQ(runPounce({"snails", "proof", "probe", "--dir", folder.path()}, positions).out,
            "holds: d5a5\nnot proved\n");

  std::filesystem::resize_file(folder / "SCvSC.ppf", 1000);
  const Finished damaged = runPounce({"snails", "proof", "verify", "--dir", folder.path()});
  EXPECT_THAT(damaged.out, HasSubstr("SCvSC.ppf is damaged")) << damaged;
  EXPECT_EQ(damaged.code, 1);
}

TEST(ProofCommands, SayNotProvedOfAListThatIsTooShort) {
  const ScratchFolder folder;
  writeFile(folder / "list", "3 Sd1 Ca1 Cg1 Rc2 Re2\n3 Sd1 Ca3 Cg1 Rc2 Re2\n");
  std::vector<std::string> build{"snails",        "proof", "build",         "--placements",
                                 folder / "list", "--dir", folder / "proof"};
  const Finished run = runPounce(build);
  EXPECT_THAT(run.out, EndsWith("\nnot proved\n")) << run;
  EXPECT_EQ(run.code, 1);
  build.emplace_back("--json");
  EXPECT_EQ(parseJsonLines(runPounce(build).out).back()["result"], nullptr);
  EXPECT_FALSE(std::filesystem::exists(folder / "proof/proof.txt"));
}

TEST(ProofCommands, SayHowToBuildAMissingProof) {
  const ScratchFolder folder;
  const std::string path = folder.path();
  for (const std::string& command :
       {"proof probe --dir " + path, "proof verify --dir " + path, "analyse --proof " + path,
        "play --level perfect --proof " + path,
        "match --option Perfect=true --option ProofPath=" + path}) {
    const Finished run = runShell("pounce snails " + command, smallStartFen);
    EXPECT_THAT(run.err, HasSubstr(howToBuild)) << run;
    EXPECT_GE(run.code, 2) << command;
  }
  const Finished uci = runPounce({"uci"}, "setoption name ProofPath value " + path +
                                              "\nsetoption name Perfect value true\ngo depth 1\n");
  EXPECT_THAT(uci.out, ::testing::AllOf(HasSubstr(howToBuild), EndsWith("bestmove (none)\n")));
  EXPECT_EQ(uci.code, 3);
}

TEST(ProofCommands, RefusePerfectPlayOfAGameThatTheProofDoesNotCover) {
  for (const char* side : {"red", "blue"}) {
    const Finished run = runPounce(
        {"snails", "play", "--level", "perfect", "--side", side, "--proof", smallProof()}, "");
    EXPECT_THAT(run.err, HasSubstr("does not cover it")) << run;
    EXPECT_EQ(run.code, 3);
  }
  const Finished uci =
      runPounce({"uci"}, "setoption name ProofPath value " + smallProof().string() +
                             "\nsetoption name Perfect value true\ngo depth 1\nposition fen " +
                             inCheckFen + "\ngo depth 1\n");
  EXPECT_THAT(uci.out, ::testing::ContainsRegex("info string error: [^\n]*does not cover it[^\n]*\n"
                                                "bestmove \\(none\\)\n.*bestmove d5a5"));
  EXPECT_EQ(uci.code, 3);
}

TEST(ProofCommands, LetAnalyseAndReviewSayWhatIsProved) {
  const ScratchFolder tables;
  const std::vector<std::string> analyse{"snails",  "analyse",    "-",     "--depth",    "2",
                                         "--proof", smallProof(), "--dir", tables.path()};
  EXPECT_THAT(runPounce(analyse, inCheckFen).out,
              EndsWith("Proved: a draw. Safe for Blue: d5a5.\n"));
  EXPECT_THAT(runPounce(analyse, "[a1a4]").out, Not(HasSubstr("Proved")));
  const Finished review = runPounce({"snails", "review", "--from", smallStartFen, "--proof",
                                     smallProof(), "--dir", tables.path(), "--json"},
                                    "a1a2 d5d2");
  const nlohmann::json moves = parseJsonLines(review.out).at(0)["moves"];
  EXPECT_EQ(moves.at(0)["provedSafe"], true) << review;
  EXPECT_EQ(moves.at(1)["provedSafe"], false);
}

TEST(ProofCommands, PlayAMatchInWhichOnlyTheOpponentOpensAtRandom) {
  const ScratchFolder folder;
  const Finished run = runPounce({"snails", "match", "--games", "6", "--nodes", "20", "--odds", "2",
                                  "--random-moves", "1", "--save", folder / "games"});
  ASSERT_EQ(run.code, 0) << run;
  std::map<std::string, std::set<std::string>> firstMoves;
  for (const nlohmann::json& game : parseJsonLines(readFile(folder / "games"))) {
    EXPECT_EQ(game["from"], snails::Position::start().fullFen());
    firstMoves[game["red"]].insert(game["moves"][0].get<std::string>());
  }
  EXPECT_EQ(firstMoves["first"].size(), 1);
  EXPECT_EQ(firstMoves["second"].size(), 3);
}

}  // namespace
}  // namespace pounce::testing
