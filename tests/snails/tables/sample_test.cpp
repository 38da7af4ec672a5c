#include "pounce/sample.hpp"

#include <gmock/gmock.h>

#include <cmath>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

#include "pounce/errors.hpp"
#include "snails/tables/fixtures.hpp"
#include "support/program.hpp"

namespace pounce::snails::tables {
namespace {

TEST(Sampler, GivesTheTablesAnswersWithTheColoursAsNamed) {
  const Tables tables(builtFolder());
  for (const std::string name : {"SCCvS", "SvSCR", "SRvSR"}) {
    TableSampler sampler(name, 7, builtFolder());
    for (int drawn = 0; drawn < 200; ++drawn) {
      const Sample sample = sampler.next();
      EXPECT_EQ(Material::of(sample.position).value().name(), name);
      EXPECT_EQ(sample.verdict, tables.probe(sample.position));
      EXPECT_EQ(sample.moves, tables.rankMoves(sample.position));
    }
  }
}

// The classes are those that a careless draw gets wrong: the side to move, and whether a snail
// takes up one of the rabbit's cells.
TEST(Sampler, DrawsEveryLegalPositionEquallyOften) {
  const auto classOf = [](const Position& position) {
    return std::pair(position.toMove(), std::popcount(position.occupied() & rabbitCells));
  };
  std::map<std::pair<Side, int>, double> legal;
  double total = 0;
  for (const Side toMove : {Side::red, Side::blue}) {
    for (const Square red : Squares(wholeBoard)) {
      for (const Square blue : Squares(wholeBoard & ~red.bit())) {
        for (const Square rabbit : Squares(rabbitCells & ~red.bit() & ~blue.bit())) {
          const auto position = Position::tryFromSetup(
              {red.bit() | rabbit.bit(), blue.bit(), 0, rabbit.bit(), toMove});
          if (!position) continue;
          ++legal[classOf(*position)];
          ++total;
        }
      }
    }
  }
  constexpr int draws = 100'000;
  std::map<std::pair<Side, int>, int> seen;
  TableSampler sampler("SRvS", 1, builtFolder());
  for (int drawn = 0; drawn < draws; ++drawn) ++seen[classOf(sampler.next().position)];
  for (const auto& [kind, count] : legal) {
    const double expected = draws * count / total;
    EXPECT_NEAR(seen[kind], expected, 3 * std::sqrt(expected));
  }
}

TEST(Sampler, ACallThatIsStoppedUsesUpNoPosition) {
  std::stop_source stop;
  stop.request_stop();
  TableSampler stopped("SCvS", 3, builtFolder());
  EXPECT_THROW(stopped.next({.stop = stop.get_token()}), Cancelled);
  EXPECT_EQ(stopped.next().position, TableSampler("SCvS", 3, builtFolder()).next().position);
}

class SampleCommand : public ::testing::Test {
 protected:
  testing::Finished run(std::vector<std::string> words, const std::string& input = "") const {
    words.insert(words.begin(), {"snails", "tables"});
    words.insert(words.end(), {"--dir", folder.path()});
    return testing::runPounce(words, input);
  }

  testing::ScratchFolder folder;
};

TEST_F(SampleCommand, ASeedAlwaysGivesTheSamePositions) {
  EXPECT_EQ(run({"sample", "SCCvS", "--count", "2", "--seed", "2"}).out,
            "7/7/7/4C2/7/6s/2CS3 b\tloss in 6 plies: g2f1 g2g1 g2f2 g2f3 g2g3\n"
            "6C/3C3/7/7/5s1/7/3S3 b\tloss in 10 plies: f3e2 f3f2 f3g2 f3e3 f3g3\n");
}

TEST_F(SampleCommand, JsonIsWhatProbeGives) {
  const std::string sampled =
      run({"sample", "SCvSR", "--count", "50", "--seed", "5", "--json"}).out;
  std::istringstream lines(sampled);
  std::string fens;
  for (std::string line; std::getline(lines, line);) {
    fens += nlohmann::json::parse(line).at("fen").get<std::string>() + '\n';
  }
  EXPECT_EQ(std::ranges::count(fens, '\n'), 50);
  EXPECT_EQ(run({"probe", "--json"}, fens).out, sampled);
}

TEST_F(SampleCommand, ShowsTheSeedThatItChose) {
  const testing::Finished first = run({"sample", "SvS"});
  const std::size_t option = first.err.find("--seed ");
  ASSERT_NE(option, std::string::npos) << first;
  const std::string seed = std::to_string(std::stoull(first.err.substr(option + 7)));
  EXPECT_EQ(run({"sample", "SvS", "--seed", seed}).out, first.out);
}

TEST_F(SampleCommand, RefusesWhatItCannotDraw) {
  EXPECT_EQ(run({"sample", "KRvK"}).code, 2);
  EXPECT_EQ(run({"sample", "SvS", "--count", "-1"}).code, 2);
  const testing::Finished large = run({"sample", "SCCvSCC"});
  EXPECT_EQ(large.code, 3);
  EXPECT_THAT(large.err, ::testing::HasSubstr("tables build SCCvSCC"));
}

}  // namespace
}  // namespace pounce::snails::tables
