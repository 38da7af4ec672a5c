// Solutions whose cases spoil each other, as functions in this process.
#include "judge/json.hpp"
#include "judge/judging.hpp"

namespace pounce::judge {
namespace {

bool rightAnswer(const Call& call) { return std::get<bool>(mazeProblem().solve(call)); }

TEST(SharedState, FailsWithTheTwoCasesThatShowIt) {
  // A cache whose key leaves out the jumps and all but the grid's first row.
  const Function forgetful = [known = std::map<std::string, bool>()](const Call& call) mutable {
    return Value(known.try_emplace(call.strings[0], rightAnswer(call)).first->second);
  };
  const Judged judged = judgeFunction(mazeProblem(), forgetful);
  expectStatus(judged, Status::wrongAnswer, "you keep state from one call to the next");
  ASSERT_EQ(judged.earlier.size(), 1U) << judged.text;
  EXPECT_LT(judged.score.points, 100);

  const TestCase& second = *judged.failing;
  EXPECT_EQ(Function(forgetful)(second.call), second.expected);
  const Function both = forgetful;
  both(judged.earlier[0].call);
  EXPECT_NE(both(second.call), second.expected);
  EXPECT_PRED2(holds, judged.text,
               "First this case runs:\n  " + jsonText(judged.earlier[0].call.strings));
  EXPECT_PRED2(holds, reportJsonText(mazeProblem(), judged), R"("after":[{"grid":)");
}

TEST(SharedState, IsShrunkToOneRequestInEachGame) {
  // The board is never set up again, so each game goes on from the last.
  const Function sameBoard = [played = Strings()](const Call& call) mutable {
    played.insert(played.end(), call.strings.begin(), call.strings.end());
    const auto answers = std::get<Strings>(snailsProblem().solve({played}));
    return Value(Strings(answers.end() - std::ssize(call.strings), answers.end()));
  };
  const Judged judged = judgeFunction(snailsProblem(), sameBoard);
  ASSERT_EQ(judged.earlier.size(), 1U) << judged.text;
  EXPECT_EQ(judged.earlier[0].call.strings.size(), 1U) << judged.text;
  EXPECT_EQ(judged.failing->call.strings.size(), 1U) << judged.text;
}

TEST(SharedState, KeepsEveryEarlierCaseThatItTakes) {
  const Function tires = [calls = 0](const Call& call) mutable {
    return Value(rightAnswer(call) != (++calls > 6));
  };
  const Judged judged = judgeFunction(mazeProblem(), tires);
  expectStatus(judged, Status::wrongAnswer, "First 6 cases run");
}

TEST(SharedState, DoesNoHarmInACacheWithTheWholeKey) {
  const Function cached = [known = std::map<Call, bool>()](const Call& call) mutable {
    return Value(known.try_emplace(call, rightAnswer(call)).first->second);
  };
  const Judged judged = judgeFunction(mazeProblem(), cached);
  // Each case takes the fake a millisecond, and the repeats do not count.
  EXPECT_EQ(judged.cpuTime, std::chrono::milliseconds(judged.cases));
  expectStatus(judged, Status::passed, " s of CPU time.");
}

}  // namespace
}  // namespace pounce::judge
