// Reading result tables: the library, the commands, and files that are damaged or old.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "pounce/errors.hpp"
#include "snails/tables/fixtures.hpp"
#include "snails/tables/prober.hpp"
#include "snails/tables/results/writer.hpp"
#include "snails/tables/verify.hpp"
#include "support/program.hpp"

namespace pounce::snails::tables {
namespace {

constexpr TableKinds bothKinds = TableKinds::distancesAndResults;

class ResultUse : public ::testing::Test {
 protected:
  ResultUse() { buildTables({"SCRvS"}, {.folder = folder.path(), .resultsOnly = true}); }

  testing::Finished run(std::vector<std::string> words, const std::string& input = "") const {
    words.insert(words.begin(), {"snails", "tables"});
    words.insert(words.end(), {"--dir", folder.path()});
    return testing::runPounce(words, input);
  }

  testing::ScratchFolder folder;
  const Position won = Position::fromFen("7/7/7/3s3/7/7/SR4C w");
};

TEST_F(ResultUse, OnlyThoseWhoAskSeeAWinWithoutPlies) {
  const Tables unasked(folder.path());
  EXPECT_EQ(unasked.probe(won), std::nullopt);
  EXPECT_EQ(unasked.mostPieces(), 0);
  const Tables asked(folder.path(), bothKinds);
  EXPECT_EQ(asked.probe(won), Verdict{Result::win});
  EXPECT_EQ(asked.mostPieces(), 4);
  EXPECT_EQ(asked.rankMoves(won).value().front().verdict, Verdict{Result::win});
}

TEST_F(ResultUse, DistancesComeFirstWhereverTheyExist) {
  buildEnding(folder.path(), "SCRvS");
  EXPECT_TRUE(Tables(folder.path(), bothKinds).probe(won).value().plies);
  EXPECT_THAT(run({"verify", "SCRvS"}).out,
              ::testing::ContainsRegex("10,000 values.*\n.*10,000 results"));
}

TEST_F(ResultUse, ProbeGivesResultsWithNoPlies) {
  const std::string mateInOne = "s3C2/S6/7/7/7/7/7 w\n";
  EXPECT_EQ(run({"probe"}, mateInOne + "sC5/S6/7/7/7/7/7 b\ns6/S6/1C5/7/7/7/7 b\n").out,
            "win: e7b7\nloss: mated\ndraw: stalemate\n");
  const nlohmann::json answer = nlohmann::json::parse(run({"probe", "--json"}, mateInOne).out);
  EXPECT_EQ(answer["result"], "win");
  EXPECT_TRUE(answer["plies"].is_null());
  EXPECT_EQ(answer["bestMoves"], nlohmann::json::array({"e7b7"}));
  EXPECT_THAT(run({"probe", "--explain"}, mateInOne).out,
              ::testing::HasSubstr("Red to move wins."));
  const auto samples = run({"sample", "SCRvS", "--seed", "1", "--json"});
  for (const nlohmann::json& sample : testing::parseJsonLines(samples.out)) {
    EXPECT_TRUE(sample["plies"].is_null()) << sample;
  }
  EXPECT_THAT(fileNamesIn(folder.path()), ::testing::Each(::testing::EndsWith(".pwt")));
}

TEST_F(ResultUse, StatsHaveCountsAndNoDistances) {
  const std::vector lines = testing::parseJsonLines(run({"stats", "SvSC", "--json"}).out);
  EXPECT_EQ(lines.at(1)["wins"], 32);
  EXPECT_EQ(lines.at(1)["draws"], 91136);
  EXPECT_TRUE(lines.at(1)["longestWinPlies"].is_null());
  EXPECT_THAT(run({"stats", "SCvS"}).out, ::testing::HasSubstr("holds no distances"));
}

TEST(ResultTables, HaveTheCountsOfTheDistanceTables) {
  Prober distances(builtFolder());
  Prober results(builtResultFolder(), bothKinds);
  for (const Material ending : endingsUpTo(piecesUnderTest)) {
    const auto expected = distances.statistics(ending);
    const auto found = results.statistics(ending);
    for (std::size_t side = 0; side < found.size(); ++side) {
      EXPECT_FALSE(found[side].distances);
      EXPECT_EQ(std::tie(found[side].legal, found[side].wins, found[side].losses),
                std::tie(expected[side].legal, expected[side].wins, expected[side].losses))
          << ending.name();
    }
  }
}

TEST_F(ResultUse, AnyChangedByteOrCutIsFound) {
  const Material ending = Material::parse("SCvS");
  const std::filesystem::path path = folder / "SCvS.pwt";
  const std::string sound = testing::readFile(path);
  const auto verify = [&] {
    TableSet set(folder.path(), bothKinds);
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
  kernel::Phase forged(phase, kernel::numbersBelow(kernel::Columns::of(phase.blue).size()),
                       nullptr);
  const ResultFile sound(folder.path(), phase);
  for (std::size_t slab = 0; slab < forged.columns().size(); ++slab) {
    sound.unpackSlab(slab, forged.words(slab));
  }
  Bitboard& word = forged.words(1)[forged.rows().locate({Square::at(3, 2)}).word()];
  word &= word - 1;
  std::filesystem::remove(resultPath(folder.path(), phase));
  const Budget budget;
  kernel::Team alone;
  writeResults(resultPath(folder.path(), phase), forged, 0, alone, ThreadPool(budget), "");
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
  TableSet set(sample, bothKinds);
  EXPECT_EQ(set.probe(won), Verdict{Result::win});
  for (const Material ending : withDependencies({Material::parse("SCRvS")})) {
    EXPECT_EQ(verifyResultTable(set, ending, {.positions = 2000}, {}), 2000);
    for (const Material phase : resultPhasesOf(ending)) {
      EXPECT_EQ(ResultFile(sample, phase).header().checksum,
                ResultFile(folder.path(), phase).header().checksum);
    }
  }
}

}  // namespace
}  // namespace pounce::snails::tables
