// What the tables say, against answers that were computed elsewhere and against the rules.
#include <gmock/gmock.h>

#include <future>
#include <nlohmann/json.hpp>

#include "pounce/errors.hpp"
#include "snails/tables/fixtures.hpp"
#include "snails/tables/verify.hpp"
#include "support/program.hpp"

namespace pounce::snails::tables {
namespace {

std::vector<nlohmann::json> jsonAnswers(std::vector<std::string> words,
                                        const std::string& input = "") {
  words.insert(words.begin(), {"snails", "tables"});
  words.insert(words.end(), {"--json", "--dir", builtFolder()});
  const testing::Finished run = testing::runPounce(words, input);
  EXPECT_EQ(run.code, 0) << run;
  return testing::parseJsonLines(run.out);
}

void expectStatistics(const std::vector<nlohmann::json>& cases) {
  for (const nlohmann::json& expected : cases) {
    if (Material::parse(expected["material"].get<std::string>()).pieces() > piecesUnderTest)
      continue;
    const nlohmann::json got =
        jsonAnswers({"stats", expected["material"]}).at(expected["toMove"] == "red" ? 0 : 1);
    for (const auto& field : expected.items()) {
      EXPECT_EQ(got.at(field.key()), field.value()) << expected;
    }
  }
}

TEST(Answers, StatisticsMatchTheCases) {
  expectStatistics(testing::loadCases("table-stats.jsonl"));
}

TEST(Answers, StatisticsAndChecksumsMatchTheRecords) {
  const auto records =
      testing::parseJsonLines(testing::readFile(testing::projectFile("docs/endings.jsonl")));
  EXPECT_EQ(records.size(), 2 * endingsUpTo(6).size());
  expectStatistics(records);
}

TEST(Answers, ProbesMatchTheCases) {
  std::vector<nlohmann::json> cases = testing::loadCases("table-probes.jsonl");
  std::erase_if(cases, [](const nlohmann::json& item) {
    const Position position = Position::fromFen(item["fen"].get<std::string>());
    return std::popcount(position.occupied()) > piecesUnderTest;
  });
  std::string fens;
  for (const nlohmann::json& item : cases) fens += item["fen"].get<std::string>() + '\n';
  const std::vector<nlohmann::json> got = jsonAnswers({"probe"}, fens);
  ASSERT_EQ(got.size(), cases.size());
  for (std::size_t i = 0; i < cases.size(); ++i) {
    EXPECT_EQ(got[i]["result"], cases[i]["result"]) << cases[i];
    EXPECT_EQ(got[i]["plies"], cases[i]["plies"]) << cases[i];
  }
}

TEST(Answers, LongestWinsHoldInEitherColour) {
  const Tables tables(builtFolder());
  for (const char* name : {"SCRvS", "SvSCR", "SCvSC", "SRvSC"}) {
    for (const nlohmann::json& line : jsonAnswers({"stats", name})) {
      EXPECT_EQ(line["longestWinFen"].is_null(), line["wins"] == 0);
      if (line["wins"] == 0) continue;
      const Position position = Position::fromFen(line["longestWinFen"].get<std::string>());
      EXPECT_EQ(Material::of(position), Material::parse(name));
      EXPECT_EQ(position.toMove() == Side::red, line["toMove"] == "red");
      EXPECT_EQ(tables.probe(position), mateVerdict(line["longestWinPlies"]));
    }
  }
}

TEST(Answers, ValuesFollowFromTheirMoves) {
  TableSet set(builtFolder());
  for (const Material ending : endingsUpTo(piecesUnderTest)) {
    const Sampling sampling{.all = ending.pieces() < piecesUnderTest, .positions = 5000};
    const std::uint64_t least =
        sampling.all ? set.find(ending)->header().foldedPositions() : sampling.positions;
    EXPECT_GE(verifyTable(set, ending, sampling, {}), least) << ending.name();
  }
}

TEST(Answers, TheLibraryVerifiesItsFolder) {
  const Tables tables(builtFolder());
  std::vector<std::string> heard;
  const std::vector<VerifiedTable> found =
      tables.verify({"svsc", "SRvS"}, {.samples = 70, .onTable = [&](const VerifiedTable& each) {
                                         heard.push_back(each.material);
                                       }});
  EXPECT_EQ(heard, (std::vector<std::string>{"SCvS", "SRvS"}));
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(found[1].checked, 70U);
  EXPECT_EQ(found[1].damage, "");
  EXPECT_THROW(tables.verify({"SCCRvSCR"}), InputError);
}

TEST(Answers, TheLibrarySaysWhyItHasNone) {
  const Tables tables(builtFolder());
  const ProbeResult start = tables.lookUp(Position::start());
  EXPECT_FALSE(start.verdict);
  EXPECT_EQ(start.missingEnding, "SCCRRvSCCRR");

  const std::string threeCats = "6s/7/7/7/7/7/SCCC3 w";
  const ProbeResult unreachable = tables.lookUp(Position::fromFen(threeCats));
  EXPECT_EQ(unreachable.missingEnding, "");
  EXPECT_EQ(unreachable.reason, whyNotInTables(snails::Setup::fromFen(threeCats)));
  EXPECT_EQ(whyNotInTables(snails::Setup::fromFen("7/7/7/7/7/7/CC5 w")), std::nullopt);
}

TEST(Answers, BestMovesMateInTheStatedPlies) {
  const Tables tables(builtFolder());
  Position position =
      tables.statistics(piecesUnderTest > 4 ? "SCCvSC" : "SCRvS")[0].longestWin.value();
  for (int plies = piecesUnderTest > 4 ? 109 : 21; plies > 0; --plies) {
    const ProbeResult result = tables.lookUp(position);
    ASSERT_EQ(result.verdict, mateVerdict(plies));
    ASSERT_EQ(result.moves.size(), position.legalMoves().size());
    ASSERT_EQ(result.moves.front().verdict, result.verdict);
    position = position.after(result.moves.front().move);
  }
  EXPECT_NE(Game(position).outcome(), Outcome::ongoing);
  EXPECT_NE(position.threats(), 0U);
}

TEST(Answers, TheLibraryRanksEveryMove) {
  const Tables tables(builtFolder());
  Random random(4);
  for (int trial = 0; trial < 100; ++trial) {
    const Position position = randomPosition(random.pick(endingsUpTo(piecesUnderTest)), random);
    const std::vector<MoveVerdict> moves = tables.rankMoves(position).value();
    ASSERT_EQ(moves.size(), position.legalMoves().size());
    if (moves.empty()) continue;
    EXPECT_EQ(moves.front().verdict, tables.probe(position)) << position.fen();
    EXPECT_TRUE(std::ranges::is_sorted(moves, isBetter, &MoveVerdict::verdict)) << position.fen();
  }
  EXPECT_EQ(tables.rankMoves(Position::start()), std::nullopt);
}

TEST(Answers, ThreadsThatProbeAtOnceAgreeWithOne) {
  const auto probeMany = [](const Tables& tables) {
    Random random(3);
    const std::vector<Material> endings = endingsUpTo(piecesUnderTest);
    std::vector<std::optional<Verdict>> verdicts(4000);
    for (auto& verdict : verdicts)
      verdict = tables.probe(randomPosition(random.pick(endings), random));
    return verdicts;
  };
  const Tables shared(builtFolder());
  auto first = std::async(std::launch::async, probeMany, std::cref(shared));
  auto second = std::async(std::launch::async, probeMany, std::cref(shared));
  const auto alone = probeMany(Tables(builtFolder()));
  EXPECT_EQ(std::count(alone.begin(), alone.end(), std::nullopt), 0);
  EXPECT_EQ(first.get(), alone);
  EXPECT_EQ(second.get(), alone);
}

TEST(Answers, TheLibraryGivesNothingWhereNoTableCovers) {
  const Tables tables(builtFolder());
  EXPECT_EQ(tables.mostPieces(), piecesUnderTest);
  EXPECT_EQ(tables.probe(Position::start()), std::nullopt);
  EXPECT_EQ(tables.probe(Position::fromFen("6s/7/7/7/7/7/S1R4 w")), std::nullopt);
}

TEST(Answers, TheLibraryBuildsASmallEndingOnTheSpot) {
  const testing::ScratchFolder folder;
  const Tables tables(folder / "absent");
  EXPECT_EQ(tables.mostPieces(), 0);
  EXPECT_EQ(tables.probe(Position::fromFen("s3C2/S6/7/7/7/7/7 w")), mateVerdict(1));
  EXPECT_EQ(Tables(folder / "absent").mostPieces(), 3);
}

}  // namespace
}  // namespace pounce::snails::tables
