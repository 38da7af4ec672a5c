// The suites and the catalogues, with no solution running.
#include <set>

#include "judge/judging.hpp"
#include "judge/maze/misreadings.hpp"
#include "judge/maze/parts.hpp"
#include "judge/snails/misreadings.hpp"
#include "reference/maze.hpp"
#include "reference/snails.hpp"

namespace pounce::judge {
namespace {

template <class Answer>
std::vector<Observation> observe(const Problem& problem, Answer answer) {
  std::vector<Observation> observations;
  for (const Case& test : suiteOf(problem)) observations.push_back({test.call, answer(test)});
  return observations;
}

bool hasCase(const std::vector<Case>& suite, const std::string& start,
             const std::string& end = "") {
  return std::any_of(suite.begin(), suite.end(), [&](const Case& test) {
    return test.name.starts_with(start) && test.name.ends_with(end);
  });
}

TEST(SnailsSuite, KeepsToTheBoundsAndAgreesWithThePlainReferee) {
  for (const Case& test : suiteOf(snailsProblem())) {
    ASSERT_TRUE(isWithinBounds(test.call)) << test.name;
    reference::SnailsBoard board;
    Strings answers;
    for (const snails::Request& request : requestsOf(test.call)) {
      answers.push_back(
          board.submit({request.fromRow, request.fromColumn, request.toRow, request.toColumn}));
    }
    EXPECT_EQ(Value(answers), test.expected) << test.name;
    EXPECT_EQ(refereeBy({}, requestsOf(test.call)).answers, answers) << test.name;
  }
}

TEST(SnailsSuite, HoldsEachRareRuleAndShowsEachMisreadingWhateverTheSeed) {
  SKIP_IF_SANITIZED();
  for (const std::vector<Case>& suite : {suiteOf(snailsProblem()), snailsProblem().suite(1728)}) {
    for (const char* rule :
         {"overshoot-onto-a-friend", "pinned-by-cat", "pinned-by-rabbit", "snails-touch",
          "mate-by-a-double-threat", "mate-with-the-defender-pinned", "mate-by-overshooting",
          "only-escape-is-to-flee", "only-escape-is-to-capture", "only-escape-is-to-interpose",
          "stalemate"}) {
      EXPECT_TRUE(hasCase(suite, rule, "-by-red")) << rule;
      EXPECT_TRUE(hasCase(suite, rule, "-by-blue")) << rule;
    }
    for (const SnailsMisreading& misreading : snailsMisreadings()) {
      const auto shows = [&](const Case& test) {
        return !accountsFor(misreading.readings[0], {test.call, test.expected});
      };
      EXPECT_TRUE(std::any_of(suite.begin(), suite.end(), shows)) << misreading.diagnosis;
    }
  }
}

TEST(SnailsSuite, TellsEveryMisreadingFromTheOthers) {
  SKIP_IF_SANITIZED();
  for (const SnailsMisreading& misreading : snailsMisreadings()) {
    const auto answer = [&](const Case& test) {
      return refereeBy(misreading.readings[0], requestsOf(test.call)).answers;
    };
    EXPECT_EQ(snailsProblem().diagnose(observe(snailsProblem(), answer)), misreading.diagnosis);
  }
}

TEST(SnailsSuite, GivesNoDiagnosisIfOneAnswerDoesNotFit) {
  std::vector<Observation> observations = observe(snailsProblem(), [](const Case& test) {
    return refereeBy({.escapeByInterposing = false}, requestsOf(test.call)).answers;
  });
  EXPECT_TRUE(snailsProblem().diagnose(observations));
  std::get<Strings>(*observations.back().got).back() = "RED_WINS";
  EXPECT_FALSE(snailsProblem().diagnose(observations));
}

TEST(MazeSuite, KeepsToTheBoundsAndAgreesWithThePlainSolver) {
  std::set<int> winningTurns;
  for (const Case& test : suiteOf(mazeProblem())) {
    ASSERT_TRUE(isWithinBounds(test.call)) << test.name;
    const maze::Verdict verdict = reference::PlainMaze(puzzleOf(test.call)).verdictOfStart();
    const bool mouseWins = verdict.winner == maze::Winner::mouse;
    EXPECT_EQ(Value(mouseWins), test.expected) << test.name;
    EXPECT_EQ(turnsToWin(puzzleOf(test.call)), mouseWins ? verdict.turns : std::nullopt);
    if (mouseWins) winningTurns.insert(verdict.turns.value());
  }
  EXPECT_TRUE(winningTurns.contains(79));
}

TEST(MazeSuite, TellsEveryMisreadingFromTheOthers) {
  for (const MazeMisreading& misreading : mazeMisreadings()) {
    for (const MazeReading& reading : misreading.readings) {
      const auto answer = [&](const Case& test) {
        return turnsToWin(puzzleOf(test.call), reading).has_value();
      };
      const std::vector<Observation> observations = observe(mazeProblem(), answer);
      EXPECT_EQ(mazeProblem().diagnose(observations), misreading.diagnosis);
      EXPECT_TRUE(
          std::any_of(observations.begin(), observations.end(),
                      [](const Observation& seen) { return seen.got != solveMaze(seen.call); }))
          << misreading.diagnosis;
    }
  }
}

TEST(MazeSuite, KnowsRandomPlayAndTheOtherTellingFromMereGuesses) {
  const auto diagnosisOf = [](auto answer) {
    return mazeProblem().diagnose(observe(mazeProblem(), answer)).value_or("none");
  };
  Random random(7);
  EXPECT_PRED2(holds, diagnosisOf([&](const Case& test) {
                 return maze::randomLine(puzzleOf(test.call), random.next()).winner ==
                        maze::Winner::mouse;
               }),
               "at random");
  EXPECT_PRED2(holds, diagnosisOf([](const Case& test) {
                 maze::Puzzle puzzle = puzzleOf(test.call);
                 puzzle.rules = maze::Rules::chase();
                 return maze::solve(puzzle) != maze::Winner::draw;
               }),
               "chase");
  EXPECT_EQ(diagnosisOf([&](const Case&) { return random.below(2) == 0; }), "none");
  EXPECT_EQ(diagnosisOf([](const Case&) { return true; }), "none");
  EXPECT_EQ(diagnosisOf([](const Case&) { return false; }), "none");
}

TEST(Shrinking, OffersOnlyCasesWithinTheBounds) {
  for (const Problem* problem : {&snailsProblem(), &mazeProblem()}) {
    const std::vector<Case>& suite = suiteOf(*problem);
    for (const std::size_t index : {std::size_t{0}, suite.size() / 2, suite.size() - 1}) {
      const std::vector<Call> calls = problem->simpler({suite[index].call, std::nullopt});
      EXPECT_EQ(calls.empty(), index == 0);
      EXPECT_TRUE(std::all_of(calls.begin(), calls.end(), isWithinBounds)) << suite[index].name;
    }
  }
}

TEST(Answers, ForgiveSpacingLineEndsAndTheCaseOfTrue) {
  const Value list = Strings{"OK", "INVALID"};
  EXPECT_EQ(readValue("\xef\xbb\xbf [ \"OK\" ,\r\n\"INVALID\" ]\r\n\n", list), list);
  EXPECT_EQ(readValue(" True\r\n", false), Value(true));
  EXPECT_EQ(readValue("FALSE", true), Value(false));
  for (const char* text : {"", "yes", "true false", "[\"OK\"]"}) {
    EXPECT_FALSE(readValue(text, true)) << text;
  }
  for (const char* text : {"", "true", "['OK']", "[\"OK\",1]", "[\"OK\"] [\"OK\"]", "[\"\xff\"]"}) {
    EXPECT_FALSE(readValue(text, list)) << text;
  }
}

}  // namespace
}  // namespace pounce::judge
