// What is said of mistakes that are no misreading of one rule.
#include "judge/judging.hpp"
#include "judge/maze/edits.hpp"
#include "judge/maze/variant_solver.hpp"
#include "judge/snails/variant.hpp"

namespace pounce::judge {
namespace {

TEST(Hints, NameThePiecesThatStartElsewhere) {
  SKIP_IF_SANITIZED();
  const auto diagnosisWith = [](std::initializer_list<std::pair<int, int>> moved) {
    Cells start = startCells();
    for (const auto& [from, to] : moved) std::swap(start[from], start[to]);
    std::vector<Observation> seen;
    for (const TestCase& test : suiteOf(snailsProblem()).cases()) {
      seen.push_back({test.call, refereeBy({}, requestsOf(test.call), start).answers});
    }
    return snailsProblem().diagnose(seen);
  };
  EXPECT_EQ(diagnosisWith({{37, 30}, {39, 32}}),
            "your starting position is wrong. Blue's rabbits start in row 5, columns 2 and 4.");
  EXPECT_EQ(diagnosisWith({{3, 2}, {45, 44}}),
            "your starting position is wrong. Red's snail starts in row 0, column 3. Blue's snail "
            "starts in row 6, column 3.");
}

TEST(Hints, NameACapOnTheTurnsThatFollowsTheSize) {
  SKIP_IF_SANITIZED();
  for (const int more : {0, 4, 10}) {
    const Function capped = [more](const Call& call) {
      const maze::Puzzle puzzle = puzzleOf(call);
      return Value(turnsToWin(puzzle).value_or(1000) <= areaOf(puzzle) + more);
    };
    expectStatus(judgeFunction(mazeProblem(), capped), Status::wrongAnswer,
                 "your cap on the turns");
  }
}

TEST(Hints, NameAWrongCountInABackwardSearch) {
  SKIP_IF_SANITIZED();
  const Function miscounts = [](const Call& call) {
    return Value(answerBy({.catMoveCount = MazeVariant::mouseMoves}, puzzleOf(call)));
  };
  expectStatus(judgeFunction(mazeProblem(), miscounts), Status::wrongAnswer,
               "the number of the mouse's moves");
}

TEST(Hints, SayWhenTheAnswerNeverChanges) {
  SKIP_IF_SANITIZED();
  const Function allOk = [](const Call& call) { return Value(Strings(call.strings.size(), "OK")); };
  expectStatus(judgeFunction(snailsStage(1), allOk), Status::wrongAnswer, "is always \"OK\"");
  expectStatus(judgeFunction(mazeProblem(), [](const Call&) { return Value(false); }),
               Status::wrongAnswer, "is always false");
}

TEST(Hints, NameNoCauseForFailuresThatHaveNone) {
  SKIP_IF_SANITIZED();
  for (const std::size_t oneIn : {3, 11, 47}) {
    const Function careless = [oneIn](const Call& call) {
      const bool slips = std::hash<std::string>()(inputText(call)) % oneIn == 0;
      return Value(std::get<bool>(mazeProblem().solve(call)) && !slips);
    };
    expectStatus(judgeFunction(mazeProblem(), careless), Status::wrongAnswer, "single out no rule");
  }
}

}  // namespace
}  // namespace pounce::judge
