// One verdict for a position, from the rules, the tables and the search together.
#include <gtest/gtest.h>

#include "pounce/errors.hpp"
#include "pounce/review.hpp"
#include "snails/engine/games.hpp"
#include "snails/engine/knowledge.hpp"
#include "snails/tables/fixtures.hpp"

namespace pounce::snails {
namespace {

class Verdicts : public ::testing::Test {
 protected:
  /// Its defender has a piece, whose capture starts the count of quiet plies again.
  const Material ending = Material::parse(tables::piecesUnderTest > 4 ? "SCCvSR" : "SCvSC");

  Analysis verdictOn(const Game& game) { return engine.analyse(game, {.depth = 3, .lines = 3}); }

  Position randomDecided(Random& random) const {
    while (true) {
      const Position position = tables::randomPosition(ending, random);
      if (plain.probe(position).value().plies > 2) return position;
    }
  }

  /// By plain minimax over the rules. The tables come in only where a capture has started afresh.
  Result resultByMinimax(Game& game) const {
    const Outcome outcome = game.outcome();
    if (outcome != Outcome::ongoing) return endsInMate(game) ? Result::loss : Result::draw;
    if (game.position().pliesSinceCapture() == 0) return plain.probe(game.position())->result;
    Result best = Result::loss;
    for (const Move move : game.position().legalMoves()) {
      game.play(move);
      best = std::max(best, static_cast<Result>(2 - static_cast<int>(resultByMinimax(game))));
      game.undo();
      if (best == Result::win) break;
    }
    return best;
  }

  testing::ScratchFolder folder;
  const Tables plain{folder.path()};
  Engine engine{{.hashMegabytes = 1, .tables = folder.path()}};
};

TEST_F(Verdicts, AnAnalysisBuildsItsTableFirst) {
  const Analysis analysis = verdictOn(gameOf("3s3/7/7/7/7/2R4/C2S3 w"));
  EXPECT_EQ(analysis.score.kind, ScoreKind::win);
  EXPECT_EQ(analysis.score.matePlies, 19);
  EXPECT_EQ(analysis.lines.at(0).score.matePlies, 19);
  EXPECT_EQ(analysis.knownMoves.at(0).score.matePlies, 19);
}

TEST_F(Verdicts, AMateThatComesTooLateIsADraw) {
  const auto scoreAfter = [&](int quietPlies) {
    return verdictOn(gameOf("7/7/3s3/7/7/7/CS2C2 w - - " + std::to_string(quietPlies) + " 1"))
        .score;
  };
  EXPECT_EQ(scoreAfter(191).matePlies, 9);
  for (const int quietPlies : {192, 198, 199}) {
    EXPECT_EQ(scoreAfter(quietPlies).kind, ScoreKind::draw) << quietPlies;
    EXPECT_EQ(scoreAfter(quietPlies).value, 0) << quietPlies;
  }
}

TEST_F(Verdicts, NearTheQuietPlyLimitTheyAreThoseOfMinimax) {
  Random random(5);
  int forestalled = 0;
  for (int trial = 0; trial < 60; ++trial) {
    const std::string fen =
        randomDecided(random).fen() + " - - " + std::to_string(199 - trial % 4) + " 1";
    Game game = gameOf(fen);
    const Knowledge known = Knowledge::of(verdictOn(game).score);
    const Result truth = resultByMinimax(game);
    EXPECT_EQ(std::pair(known.atLeast, known.atMost), std::pair(truth, truth)) << fen;
    forestalled += truth == Result::draw ? 1 : 0;
  }
  EXPECT_GT(forestalled, 5);
  EXPECT_LT(forestalled, 60);
}

TEST_F(Verdicts, AWinnerGoesRoundAPositionThatHasComeTwice) {
  // By the table the cat wins on e3 and on e4, but both positions have come twice.
  Game game = gameOf("7/7/3s3/7/7/7/CS2C2 w",
                     "e1e3 d5d6 e3e1 d6d5 e1e3 d5d6 e3e2 d6d5 e2e4 d5d6 e4e2 d6d5 e2e4 d5d6 e4e6 "
                     "d6d5");
  const Analysis first = verdictOn(game);
  ASSERT_EQ(first.score.kind, ScoreKind::win);
  for (const auto& [move, score] : first.knownMoves) {
    const bool repeats = toString(move) == "e6e3" || toString(move) == "e6e4";
    EXPECT_EQ(score.kind, repeats ? ScoreKind::draw : ScoreKind::win) << toString(move);
  }
  while (game.outcome() == Outcome::ongoing) game.play(verdictOn(game).bestMove.value());
  EXPECT_EQ(game.outcome(), Outcome::redWins);
}

TEST_F(Verdicts, AfterAimlessPlayEveryResultThatIsClaimedComesTrue) {
  Random random(6);
  int changed = 0;
  for (int trial = 0; trial < 30; ++trial) {
    Game game(randomDecided(random));
    // Each side often takes its last move back, so that many positions come twice.
    for (int ply = 0; ply < 16; ++ply) {
      Move move = random.pick(game.position().legalMoves());
      if (game.moves().size() >= 2 && random.below(4) > 0) {
        const Move last = game.moves()[game.moves().size() - 2];
        const MoveList legal = game.position().legalMoves();
        if (std::ranges::count(legal, Move{last.to, last.from}) > 0) move = {last.to, last.from};
      }
      game.play(move);
      if (game.outcome() != Outcome::ongoing || game.position().pliesSinceCapture() == 0) {
        game.undo();
      }
    }
    const Side mover = game.position().toMove();
    const Knowledge known = Knowledge::of(verdictOn(game).score);
    changed += known != Knowledge::of(plain.probe(game.position()).value()) ? 1 : 0;
    const std::size_t before = game.moves().size();
    while (game.outcome() == Outcome::ongoing && (known.isMate() || game.moves().size() < 60)) {
      game.play(engine.search(game, {.depth = 2}).bestMove.value());
    }
    const bool moverIsMated = game.position().toMove() == mover;
    const Result result =
        !endsInMate(game) ? Result::draw : (moverIsMated ? Result::loss : Result::win);
    EXPECT_TRUE(known.atLeast <= result && result <= known.atMost)
        << game.positions()[before].fen() << " in trial " << trial;
  }
  EXPECT_GT(changed, 0);
}

TEST_F(Verdicts, AReviewFaultsJustTheMovesThatChangeTheResult) {
  Random random(7);
  for (int trial = 0; trial < 10; ++trial) {
    const Game game = randomGame(random, 3, randomDecided(random));
    const std::vector<MoveReview> reviews = review(game, {.tables = folder.path()});
    for (std::size_t ply = 0; ply < reviews.size(); ++ply) {
      const std::vector<MoveVerdict> moves = plain.rankMoves(game.positions()[ply]).value();
      const auto played = std::ranges::find(moves, game.moves()[ply], &MoveVerdict::move);
      EXPECT_EQ(reviews[ply].judgement, played->verdict.result == moves.front().verdict.result
                                            ? std::nullopt
                                            : std::optional(Judgement::blunder))
          << game.positions()[ply].fen();
    }
  }
}

TEST_F(Verdicts, AMissingFolderOfTablesIsAnError) {
  EXPECT_THROW(Engine({.tables = folder / "absent"}), InputError);
  EXPECT_THROW(review(Game(), {.tables = folder / "absent"}), InputError);
}

}  // namespace
}  // namespace pounce::snails
