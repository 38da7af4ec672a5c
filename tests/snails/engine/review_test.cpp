#include "pounce/review.hpp"

#include <gtest/gtest.h>

#include "pounce/errors.hpp"
#include "snails/engine/games.hpp"

namespace pounce::snails {
namespace {

constexpr std::string_view twoCatsMateInOne = "s6/2C4/7/3C3/7/7/6S w";

MoveReview reviewOf(std::string_view fen, std::string_view move) {
  return review(gameOf(fen, move)).at(0);
}

TEST(Review, JudgesEachMoveForItsOwnPlayer) {
  const Game game = gameOf(Position::start().fen(), "a1a4 c6a4");
  const std::vector<MoveReview> reviews = review(game);
  ASSERT_EQ(reviews.size(), 2);
  EXPECT_EQ(reviews[0].move, game.moves()[0]);
  EXPECT_NE(reviews[0].bestMove, game.moves()[0]);
  EXPECT_EQ(reviews[0].judgement, Judgement::blunder);
  EXPECT_LT(reviews[0].score.value, -100);
  EXPECT_EQ(reviews[1].judgement, std::nullopt);
  EXPECT_GT(reviews[1].score.value, 100);
  EXPECT_TRUE(review(Game()).empty());
}

TEST(Review, MarksAPieceLostFarBehindOrAhead) {
  for (const char* fen : {"c2s2c/2r1r2/7/7/7/7/C2S3 w", "3s3/2r4/7/7/7/3RR2/C2S2C w"}) {
    const MoveReview hung = reviewOf(fen, "a1a4");
    EXPECT_GT(std::abs(hung.bestScore.value), 400) << fen;
    EXPECT_EQ(hung.oversight, Oversight::lostPiece) << fen;
    EXPECT_GE(hung.judgement, Judgement::mistake) << fen;
  }
}

TEST(Review, PassesAnEvenTrade) {
  EXPECT_EQ(reviewOf("c2s3/7/7/7/7/2R1R2/C2S2C w", "a1a4").oversight, std::nullopt);
}

TEST(Review, MarksAMateAllowedFarBehind) {
  const MoveReview careless = reviewOf("s6/2C4/7/3C3/7/3c3/S3RRC b", "d2b2");
  EXPECT_LT(careless.bestScore.value, -300);
  EXPECT_EQ(careless.oversight, Oversight::allowedMate);
  EXPECT_GE(careless.judgement, Judgement::mistake);
}

TEST(Review, BlamesNobodyForAMateThatCouldNotBeStopped) {
  const MoveReview doomed = reviewOf("s6/2C4/1c5/3C3/7/7/6S b", "b5e5");
  EXPECT_EQ(doomed.score.matePlies, 2);
  EXPECT_EQ(doomed.judgement, std::nullopt);
}

TEST(Review, MarksAMissedMateByWhatItCost) {
  EXPECT_EQ(reviewOf(twoCatsMateInOne, "d4d7").judgement, std::nullopt);
  for (const auto& [move, judgement] : {std::pair("g1g2", std::optional<Judgement>()),
                                        std::pair("c6b6", std::optional(Judgement::blunder))}) {
    const MoveReview missed = reviewOf(twoCatsMateInOne, move);
    EXPECT_EQ(missed.oversight, Oversight::missedMate) << move;
    EXPECT_EQ(missed.judgement, judgement) << move;
    EXPECT_EQ(toString(missed.bestMove), "d4d7");
  }
}

TEST(Review, CountsItsProgressAndNeverReturnsASearchThatWasCutShort) {
  const Game game = gameOf(twoCatsMateInOne, "d4d7");
  std::vector<std::uint64_t> steps;
  review(game, {}, {.onProgress = [&](const Progress& now) { steps.push_back(now.done); }});
  EXPECT_EQ(steps, (std::vector<std::uint64_t>{0, 1}));

  std::stop_source source;
  const Budget budget{.stop = source.get_token(),
                      .onProgress = [&](const Progress&) { source.request_stop(); }};
  EXPECT_THROW(review(game, {}, budget), Cancelled);
}

}  // namespace
}  // namespace pounce::snails
