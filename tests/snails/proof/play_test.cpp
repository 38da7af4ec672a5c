// The engine with a proof.
#include <gmock/gmock.h>

#include "base/random.hpp"
#include "pounce/notation.hpp"
#include "pounce/pounce.hpp"
#include "snails/proof/fixtures.hpp"

namespace pounce::snails::proof {
namespace {

/// Blue, a rabbit down and careless, against a Red that looks ahead.
Outcome playCarelessBlue(std::uint64_t seed, const std::optional<std::filesystem::path>& proof) {
  Engine red({.hashMegabytes = 1});
  Engine blue({.hashMegabytes = 1, .skill = 0, .seed = seed, .proof = proof});
  Game game(smallStart());
  while (game.outcome() == Outcome::ongoing && game.moves().size() < 50) {
    Engine& mover = game.position().toMove() == Side::red ? red : blue;
    game.play(mover.search(game, {.nodes = 3000}).bestMove.value());
  }
  return game.outcome();
}

TEST(PerfectPlay, NeverLosesWhereTheSameEngineAloneDoes) {
  int lossesAlone = 0;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    lossesAlone += playCarelessBlue(seed, std::nullopt) == Outcome::redWins ? 1 : 0;
    EXPECT_NE(playCarelessBlue(seed, smallProof()), Outcome::redWins) << seed;
  }
  EXPECT_GT(lossesAlone, 2);
}

TEST(PerfectPlay, RefusesWhatTheProofDoesNotCoverButAnalysesIt) {
  Engine engine({.proof = smallProof()});
  EXPECT_THAT([&] { engine.search(Game(), {.depth = 4}); },
              ::testing::ThrowsMessage<ResourceError>(::testing::HasSubstr("of another start")));
  engine.clear();
  EXPECT_EQ(engine.analyse(Game(), {.depth = 4}).nodes,
            Engine().search(Game(), {.depth = 4}).nodes);
}

TEST(PerfectPlay, FindsAMateAgainWithNoTimeAfterLeavingTheSafeSetForIt) {
  Game game(Position::fromFen("7/7/6S/7/7/2C1R2/1s5 w"));
  const std::vector<Move> line = Engine().search(game, {.depth = 12}).lines.at(0).moves;
  ASSERT_GE(line.size(), 3U);
  const Position later = game.position().after(line[0]).after(line[1]);
  PlacementList list = smallList();
  for (const Move move : later.legalMoves())
    list.tiers.erase(Oriented::of(later.after(move)).defender);
  const testing::ScratchFolder folder;
  ASSERT_TRUE(buildSmall(folder.path(), list).isDraw());
  ASSERT_FALSE(Proof(folder.path()).holds(later, Side::red));

  game.play(line[0]);
  game.play(line[1]);
  const Analysis analysis = Engine({.proof = folder.path()}).search(game, {.nodes = 1});
  EXPECT_EQ(analysis.score.kind, ScoreKind::win);
}

TEST(PerfectPlay, RefusesAProofWithAPartMissingOrCutBeforeAnyMove) {
  const testing::ScratchFolder folder;
  std::filesystem::copy(smallProof(), folder.path());
  std::filesystem::resize_file(folder / "SvS.ppf", 50);
  EXPECT_THROW(Engine({.proof = folder.path()}), DamagedFileError);
  std::filesystem::remove(folder / "SvS.ppf");
  EXPECT_THROW(Engine({.proof = folder.path()}), DamagedFileError);
}

TEST(ProvedVerdicts, BoundEveryOpinionAndPutASafeMoveFirst) {
  Engine engine({.hashMegabytes = 1, .proof = smallProof()});
  const Proof proof(smallProof());
  Random random(8);
  Game game(smallStart());
  while (game.outcome() == Outcome::ongoing && game.moves().size() < 30) {
    const std::vector<Move> safe = proof.safeMoves(game.position());
    const Analysis analysis = engine.analyse(game, {.depth = 4, .lines = 50});
    EXPECT_EQ(analysis.score.kind, ScoreKind::draw);
    ASSERT_EQ(analysis.lines.size(), game.position().legalMoves().size());
    for (std::size_t rank = 0; rank < analysis.lines.size(); ++rank) {
      EXPECT_LE(analysis.lines[rank].score.value, 0);
      EXPECT_EQ(analysis.lines[rank].score.kind == ScoreKind::draw, rank < safe.size());
    }
    game.play(random.pick(safe));
  }
  for (const MoveReview& move : review(game, {.proof = smallProof()})) {
    EXPECT_TRUE(move.provedSafe && !move.judgement && move.score.kind == ScoreKind::draw);
  }
}

}  // namespace
}  // namespace pounce::snails::proof
