// Reading result tables: the library, the commands, and files that are damaged or old.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "pounce/errors.hpp"
#include "snails/retrograde/store/result_writer.hpp"
#include "snails/tables/fixtures.hpp"
#include "snails/tables/verify.hpp"
#include "support/program.hpp"

namespace pounce::snails::tables {
namespace {

class ResultUse : public ::testing::Test {
 protected:
  ResultUse() { buildTables({"SCRvS"}, {.folder = folder.path(), .resultsOnly = true}); }

  testing::Finished run(std::vector<std::string> words, const std::string& input = "") const {
    words.insert(words.begin(), {"snails", "tables"});
    words.insert(words.end(), {"--dir", folder.path()});
    return testing::runPounce(words, input);
  }

  /// With too little memory to build distances on the spot.
  std::string readResults(std::vector<std::string> words, const std::string& input = "") const {
    words.insert(words.end(), {"--memory", "1K"});
    return run(words, input).out;
  }

  testing::ScratchFolder folder;
  const Position won = Position::fromFen("7/7/7/3s3/7/7/SR4C w");
};

TEST_F(ResultUse, TheLibraryBuildsDistancesIfItCanAndOtherwiseReadsResults) {
  const Tables tables(folder.path());
  EXPECT_EQ(tables.mostPieces(), 4);
  const Budget tooLittle{.memory = 1};
  EXPECT_EQ(tables.probe(won, tooLittle), Verdict{Result::win});
  EXPECT_EQ(tables.rankMoves(won, tooLittle).value().front().verdict, Verdict{Result::win});
  EXPECT_TRUE(tables.probe(won).value().plies);
}

TEST_F(ResultUse, ProbeBuildsSmallDistancesBesideResults) {
  EXPECT_EQ(run({"probe"}, "s3C2/S6/7/7/7/7/7 w").out, "win in 1 ply: e7b7\n");
}

TEST_F(ResultUse, DistancesComeFirstWhereverTheyExist) {
  buildEnding(folder.path(), "SCRvS");
  EXPECT_TRUE(Tables(folder.path()).probe(won).value().plies);
  EXPECT_THAT(run({"verify", "SCRvS"}).out,
              ::testing::ContainsRegex("10,000 values.*\n.*10,000 results"));
}

TEST_F(ResultUse, ProbeGivesResultsWithNoPlies) {
  const std::string mateInOne = "s3C2/S6/7/7/7/7/7 w\n";
  EXPECT_EQ(readResults({"probe"}, mateInOne + "sC5/S6/7/7/7/7/7 b\ns6/S6/1C5/7/7/7/7 b\n"),
            "win: e7b7\nloss: mated\ndraw: stalemate\n");
  const nlohmann::json answer = nlohmann::json::parse(readResults({"probe", "--json"}, mateInOne));
  EXPECT_EQ(answer["result"], "win");
  EXPECT_TRUE(answer["plies"].is_null());
  EXPECT_EQ(answer["bestMoves"], nlohmann::json::array({"e7b7"}));
  EXPECT_THAT(readResults({"probe", "--explain"}, mateInOne),
              ::testing::HasSubstr("Red to move wins."));
  const std::string samples = readResults({"sample", "SCRvS", "--seed", "1", "--json"});
  for (const nlohmann::json& sample : testing::parseJsonLines(samples)) {
    EXPECT_TRUE(sample["plies"].is_null()) << sample;
  }
  EXPECT_THAT(fileNamesIn(folder.path()), ::testing::Each(::testing::EndsWith(".pwt")));
}

TEST_F(ResultUse, StatsHaveCountsAndNoDistances) {
  const std::vector lines = testing::parseJsonLines(readResults({"stats", "SvSC", "--json"}));
  EXPECT_EQ(lines.at(1)["wins"], 32);
  EXPECT_EQ(lines.at(1)["draws"], 91136);
  EXPECT_TRUE(lines.at(1)["longestWinPlies"].is_null());
  EXPECT_THAT(readResults({"stats", "SCvS"}), ::testing::HasSubstr("holds no distances"));
}

TEST(ResultTables, HaveTheCountsOfTheDistanceTables) {
  const Tables distances(builtFolder());
  const Tables results(builtResultFolder());
  for (const Material ending : endingsUpTo(piecesUnderTest)) {
    const auto expected = distances.statistics(ending.name());
    const auto found = results.statistics(ending.name(), {.memory = 1});
    for (std::size_t side = 0; side < found.size(); ++side) {
      EXPECT_FALSE(found[side].mates);
      EXPECT_EQ(std::tie(found[side].draws, found[side].wins, found[side].losses),
                std::tie(expected[side].draws, expected[side].wins, expected[side].losses))
          << ending.name();
    }
  }
}

TEST_F(ResultUse, AnyChangedByteOrCutIsFound) {
  const Material ending = Material::parse("SCvS");
  const std::filesystem::path path = folder / "SCvS.pwt";
  const std::string sound = testing::readFile(path);
  const auto verify = [&] {
    TableSet set(folder.path());
    return verifyResultTable(set, ending, {.positions = 1}, {.threads = 1});
  };
  EXPECT_EQ(verify(), 1);
  for (std::size_t at = 0; at < sound.size(); ++at) {
    testing::writeFile(path, sound.substr(0, at));
    ASSERT_THROW(verify(), DamagedFileError) << at;
    std::string changed = sound;
    changed[at] ^= 0x10;
    testing::writeFile(path, changed);
    ASSERT_THROW(verify(), DamagedFileError) << at;
  }
  const testing::Finished verified = run({"verify"});
  EXPECT_EQ(verified.code, 1);
  EXPECT_THAT(verified.err, ::testing::HasSubstr("SCvS.pwt is damaged"));
}

TEST_F(ResultUse, VerifyFindsOneWrongBitUnderRightChecksums) {
  const Material phase = Material::parse("SvSC");
  const retrograde::ResultFile sound(ResultFolder(folder.path()), phase);
  retrograde::Allowance allowance(1 << 20);
  const testing::ScratchFolder scratch;
  retrograde::WorkingBlocks forged(phase, sound.rows(),
                                   retrograde::numbersBelow(sound.columns().size()), allowance,
                                   scratch / "checkpoint");
  retrograde::BlockBuffers unused;
  for (std::size_t block = 0; block < forged.columns().size(); ++block) {
    sound.unpackBlock(block, forged.takeBlank(block, unused));
  }
  Bitboard& word = forged.take(1, unused)[forged.rows().locate({Square::at(3, 2)}).word()];
  word &= word - 1;
  std::filesystem::remove(ResultFolder(folder.path()).pathOf(phase));
  const Budget budget;
  retrograde::Team alone;
  writeResults(ResultFolder(folder.path()).pathOf(phase), forged, 0, alone, ThreadPool(budget), "");
  EXPECT_THAT(run({"verify", "SCvS", "--all"}).err,
              ::testing::HasSubstr("does not follow from its moves"));
}

TEST_F(ResultUse, VerifyNamesAMissingFile) {
  std::filesystem::remove(folder / "SvSR.pwt");
  const testing::Finished verified = run({"verify", "SCRvS"});
  EXPECT_EQ(verified.code, 1);
  EXPECT_THAT(verified.err, ::testing::HasSubstr("SvSR.pwt is missing"));
}

TEST_F(ResultUse, FilesOfFormat1StillOpenAndAreStillWritten) {
  const std::filesystem::path sample = testing::projectFile("tests/snails/tables/results1");
  TableSet set(sample);
  EXPECT_EQ(set.probe(won), Verdict{Result::win});
  for (const Material ending : withDependencies({Material::parse("SCRvS")})) {
    EXPECT_EQ(verifyResultTable(set, ending, {.positions = 2000}, {}), 2000);
    for (const Material phase : resultPhasesOf(ending)) {
      EXPECT_EQ(retrograde::ResultFile(ResultFolder(sample), phase).header().checksum,
                retrograde::ResultFile(ResultFolder(folder.path()), phase).header().checksum);
    }
  }
}

}  // namespace
}  // namespace pounce::snails::tables
