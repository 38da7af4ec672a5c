#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "support/program.hpp"

namespace pounce::testing {
namespace {

TEST(ReviewCommand, PrintsTheGameWithItsMarks) {
  const Finished run =
      runPounce({"snails", "review", "--from", "s6/2C4/1c5/3C3/7/7/6S b"}, "b5b2 d4d7");
  EXPECT_EQ(run.out,
            "  1... b5b2    mated in 1\n"
            "  2.   d4d7    mates in 1\n"
            "Red wins by mate.\n"
            "Red: 0 inaccuracies, 0 mistakes and 0 blunders.\n"
            "Blue: 0 inaccuracies, 0 mistakes and 0 blunders.\n")
      << run;
  EXPECT_EQ(
      runPounce({"snails", "review"}, R"({"from":"s6/2C4/7/3C3/7/7/6S w","moves":["c6b6"]})").out,
      "  1.   c6b6??        draw  Blunder: misses a mate. Best: d4d7 (mates in 1)\n"
      "Drawn by stalemate.\n"
      "Red: 0 inaccuracies, 0 mistakes and 1 blunder.\n"
      "Blue: 0 inaccuracies, 0 mistakes and 0 blunders.\n");
}

TEST(ReviewCommand, TakesASavedGame) {
  const std::string path = projectFile("tests/cli/snails/saved-format-1.json");
  const auto saved = nlohmann::json::parse(readFile(path));
  const auto reviews = parseJsonLines(runPounce({"snails", "review", path, "--json"}).out);
  nlohmann::json moves;
  for (const auto& move : reviews.at(0)["moves"]) moves.push_back(move["move"]);
  EXPECT_EQ(moves, saved["moves"]);
}

TEST(ReviewCommand, AnswersEachGameUpToABadOne) {
  const Finished run = runPounce({"snails", "review", "--json"}, "[]\n[\"0 0 1 0\"]\n[a1]\n");
  const auto reviews = parseJsonLines(run.out);
  ASSERT_EQ(reviews.size(), 2) << run;
  EXPECT_EQ(reviews[0]["moves"], nlohmann::json::array());
  EXPECT_EQ(reviews[1]["moves"][0]["move"], "a1a2");
  EXPECT_EQ(run.code, 2);
  EXPECT_THAT(run.err, ::testing::HasSubstr("case 3, line 3"));
}

}  // namespace
}  // namespace pounce::testing
