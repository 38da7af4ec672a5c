// Snails a stage at a time.
#include "judge/snails/stages.hpp"

#include "judge/judging.hpp"
#include "judge/snails/mistakes.hpp"
#include "pounce/errors.hpp"

namespace pounce::judge {
namespace {

/// Solutions that have finished each stage, and not begun the next.
constexpr std::array<SnailsVariant, 4> finishedStages{
    {{.captures = false, .safety = Safety::never, .win = Win::never},
     {.safety = Safety::never, .win = Win::never},
     {.win = Win::never},
     {}}};

Judged judgeVariant(int stage, const SnailsVariant& variant) {
  return judgeFunction(snailsStage(stage), [&](const Call& call) {
    return Value(refereeBy(variant, requestsOf(call)).answers);
  });
}

bool passesStage(int stage, const SnailsVariant& variant) {
  return std::ranges::all_of(suiteOf(snailsStage(stage)).cases(), [&](const TestCase& test) {
    return Value(refereeBy(variant, requestsOf(test.call)).answers) == test.expected;
  });
}

TEST(Stages, PassWhenFinishedAndNameWhatTheNextOneLacks) {
  SKIP_IF_SANITIZED();
  const std::array lacks{"you refuse every capture", "own snail threatened", "never declare a win"};
  for (int stage = movingStage; stage < mateStage; ++stage) {
    const SnailsVariant& solution = finishedStages[stage - 1];
    expectStatus(judgeVariant(stage, solution), Status::passed, snailsStages[stage].name);
    const Judged next = judgeVariant(stage + 1, solution);
    expectStatus(next, Status::wrongAnswer, lacks[stage - 1]);
    EXPECT_EQ(next.score.byTopic[stage - 1].percent(), 100) << next.text;
    EXPECT_EQ(stageOf(requestsOf(next.failing.value().call)), stage + 1) << next.text;
  }
  expectStatus(judgeVariant(mateStage, {}), Status::passed, "stage 4 of 4");
}

TEST(Stages, ShowAMistakeFromItsOwnStageOnAndNeverBefore) {
  SKIP_IF_SANITIZED();
  const std::vector<std::vector<SnailsVariant>> byStage{
      {{.catRange = 4},
       {.catRange = 2},
       {.rabbitRange = 3},
       {.fullRangeOnly = true},
       {.snailGoesDiagonally = false},
       {.passesFriends = true},
       {.mayStay = true},
       {.movesEnemies = true},
       {.blueStarts = true},
       {.refusalEndsTurn = true}},
      {{.snailCaptures = true},
       {.overshoot = Overshoot::refused},
       {.overshoot = Overshoot::landsOnTarget},
       {.overshoot = Overshoot::passes},
       {.friendOnTargetRefuses = true},
       {.lengthEndsAtCapture = true}},
      {{.safety = Safety::whenItMoves},
       {.safety = Safety::whenItMovesOrIsThreatened},
       {.threatsHaveRange = false},
       {.threatsPassPieces = true},
       {.snailThreatens = true},
       {.rabbitThreatens = false},
       {.snailShieldsItself = true}},
      {{.win = Win::noMove},
       {.escapeByCapturing = false},
       {.escapeByInterposing = false},
       {.escapeBySnailCapturing = true},
       {.seesUncoveredThreats = false},
       {.namesLoser = true},
       {.stalemateEndsGame = true},
       {.afterWin = AfterWin::invalid}}};
  for (int own = movingStage; own <= mateStage; ++own) {
    for (std::size_t i = 0; i < byStage[own - 1].size(); ++i) {
      for (int stage = movingStage; stage <= mateStage; ++stage) {
        EXPECT_EQ(passesStage(stage, byStage[own - 1][i]), stage < own)
            << "mistake " << i << " of stage " << own << ", at stage " << stage;
      }
    }
  }
}

TEST(Stages, NameAMistakeInASolutionWithoutTheLaterRules) {
  SKIP_IF_SANITIZED();
  const Judged first = judgeVariant(1, combined(finishedStages[0], {.refusalEndsTurn = true}));
  EXPECT_EQ(first.diagnosis,
            "you pass the turn after an invalid request. The same player is still to move.");
  EXPECT_EQ(stageOf(requestsOf(first.failing.value().call)), 1);
  expectStatus(
      judgeVariant(2, combined(finishedStages[1], {.overshoot = Overshoot::landsOnTarget})),
      Status::wrongAnswer, "Diagnosis: your piece goes on to the target");
}

TEST(Stages, KeepToTheBoundsAndHaveAnExampleEach) {
  SKIP_IF_SANITIZED();
  for (int stage = movingStage; stage <= mateStage; ++stage) {
    EXPECT_EQ(stageOf(requestsOf(snailsStage(stage).examples.back())), stage);
    for (const TestCase& test : suiteOf(snailsStage(stage)).cases()) {
      ASSERT_TRUE(isWithinBounds(test.call)) << test.name;
      ASSERT_LE(stageOf(requestsOf(test.call)), stage) << test.name;
    }
  }
  EXPECT_THROW(snailsStage(0), InputError);
  EXPECT_THROW(snailsStage(5), InputError);
}

}  // namespace
}  // namespace pounce::judge
