// The engine with endgame tables.
#include <gtest/gtest.h>

#include "pounce/errors.hpp"
#include "pounce/tables.hpp"
#include "snails/engine/games.hpp"
#include "snails/tables/generate/build.hpp"
#include "snails/tables/store/table_set.hpp"
#include "support/files.hpp"

namespace pounce::snails {
namespace {

class WithTables : public ::testing::Test {
 protected:
  static constexpr const char* won = "7/7/7/3s3/7/7/SR4C w";
  /// Five pieces, and a capture leads into the table.
  static constexpr const char* nearlyWon = "7/7/7/3s3/7/6c/SR4C w";

  WithTables() { tables::TableBuilder(folder.path(), {Material::parse("SCRvS")}, {}).run(); }

  Engine engine(int threads = 1) const {
    return Engine({.hashMegabytes = 1, .threads = threads, .tables = folder.path()});
  }
  int pliesToMate(const Position& position) const {
    return Tables(folder.path()).probe(position).value().plies.value();
  }

  testing::ScratchFolder folder;
};

TEST_F(WithTables, BothSidesPlayPerfectlyEvenWithNoTime) {
  Engine player = engine();
  Game game = gameOf(won);
  const int plies = pliesToMate(game.position());
  ASSERT_GT(plies, 9);
  while (game.outcome() == Outcome::ongoing) {
    const Analysis analysis = player.search(game, {.time = std::chrono::milliseconds(0)});
    EXPECT_EQ(analysis.lines.front().score.matePlies, plies - std::ssize(game.moves()));
    game.play(analysis.bestMove.value());
  }
  EXPECT_EQ(game.outcome(), Outcome::redWins);
  EXPECT_EQ(std::ssize(game.moves()), plies);
}

TEST_F(WithTables, LinesRunOnToTheMate) {
  const Game game = gameOf(won);
  const Analysis analysis = engine().search(game, {.lines = 3});
  ASSERT_EQ(analysis.lines.size(), 3U);
  for (const Variation& line : analysis.lines) {
    EXPECT_EQ(line.score.matePlies, std::ssize(line.moves));
    EXPECT_TRUE(endsInMate(continued(game, line.moves)));
  }
}

TEST_F(WithTables, ADrawnEndingHasALineWithAReplyThatKeepsIt) {
  for (const char* fen : {"7/7/3s3/7/7/7/S5C w", "7/7/3s3/7/7/7/S5C b"}) {
    const Game game = gameOf(fen);
    for (const Variation& line : engine().search(game, {.lines = 99}).lines) {
      EXPECT_EQ(line.score.value, 0);
      ASSERT_EQ(line.moves.size(), 2U);
      EXPECT_EQ(Tables(folder.path()).probe(continued(game, line.moves).position()), Verdict{});
    }
  }
}

TEST_F(WithTables, TheSearchSeesATableBehindACapture) {
  const Game game = gameOf(nearlyWon);
  const Analysis analysis = engine().search(game, {.depth = 3});
  EXPECT_GT(analysis.tableHits, 0U);
  const Variation& best = analysis.lines.front();
  EXPECT_EQ(best.score.matePlies, 1 + pliesToMate(gameOf(nearlyWon, "g1g2").position()));
  EXPECT_TRUE(endsInMate(continued(game, best.moves)));
}

TEST_F(WithTables, TheLoserTakesADrawByRepetition) {
  const Analysis analysis = engine().search(gameOf(won, "a1a2 d4d5 a2a1 d5d4 a1a2 d4d5 a2a1"), {});
  EXPECT_EQ(toString(analysis.bestMove.value()), "d5d4");
  EXPECT_EQ(analysis.lines.front().score.value, 0);
}

TEST_F(WithTables, ADamagedTableIsAnErrorOnAnyThread) {
  for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
    std::string bytes = testing::readFile(entry.path());
    for (std::size_t index = bytes.size() / 8; index < bytes.size(); ++index) bytes[index] ^= 1;
    testing::writeFile(entry.path(), bytes);
  }
  for (const int threads : {1, 4}) {
    Engine player = engine(threads);
    EXPECT_THROW(player.search(gameOf(won), {}), DamagedFileError);
    EXPECT_THROW(player.search(gameOf(nearlyWon), {}), DamagedFileError);
    EXPECT_TRUE(player.search(Game(), {.depth = 3}).bestMove);
  }
}

class WithResultTables : public ::testing::Test {
 protected:
  WithResultTables() { buildTables({"SCRvS"}, {.folder = folder.path(), .resultsOnly = true}); }

  Engine engine() const { return Engine({.hashMegabytes = 1, .tables = folder.path()}); }
  Result resultOf(const Position& position) const {
    return tables::TableSet(folder.path()).probe(position).value().result;
  }

  testing::ScratchFolder folder;
};

TEST_F(WithResultTables, TheWinnerKeepsItsWinAndMates) {
  std::array players{engine(), engine()};
  Game game = gameOf("7/7/7/3s3/7/7/SR4C w");
  while (game.outcome() == Outcome::ongoing) {
    const bool isRed = game.position().toMove() == Side::red;
    ASSERT_EQ(resultOf(game.position()), isRed ? Result::win : Result::loss);
    game.play(players.at(isRed ? 0 : 1).search(game, {.nodes = 3000}).bestMove.value());
  }
  EXPECT_EQ(game.outcome(), Outcome::redWins);
}

TEST_F(WithResultTables, AWinOfUnknownLengthIsAWinWithNoMate) {
  for (const char* fen : {"7/7/7/3s3/7/7/SR4C w", "7/7/7/3s3/7/6c/SR4C w"}) {
    const Score score = engine().search(gameOf(fen), {.depth = 3}).lines.front().score;
    EXPECT_EQ(score.kind, ScoreKind::win) << fen;
    EXPECT_GT(score.value, 4000) << fen;
    EXPECT_FALSE(score.matePlies) << fen;
  }
  const Analysis lost = engine().search(gameOf("7/7/7/3s3/7/7/SR4C b"), {.depth = 3});
  EXPECT_EQ(lost.score.kind, ScoreKind::loss);
  EXPECT_LT(lost.lines.front().score.value, -4000);
}

TEST_F(WithResultTables, NoWinIsClaimedThatTheQuietPlyLimitMayForestall) {
  const auto kindAfter = [&](const std::string& quietPlies) {
    const Game game = gameOf("7/7/7/3s3/7/7/SR4C w - - " + quietPlies + " 1");
    return engine().search(game, {.depth = 3}).score.kind;
  };
  EXPECT_EQ(kindAfter("150"), ScoreKind::atLeastDraw);
  EXPECT_EQ(kindAfter("198"), ScoreKind::draw);
}

TEST_F(WithResultTables, AnAnalysisBuildsTheDistances) {
  EXPECT_TRUE(engine().analyse(gameOf("7/7/7/3s3/7/7/SR4C w"), {.depth = 1}).score.matePlies);
}

}  // namespace
}  // namespace pounce::snails
