#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "judge/snails/games.hpp"
#include "judge/snails/problem.hpp"
#include "judge/snails/stages.hpp"
#include "pounce/errors.hpp"
#include "pounce/notation.hpp"
#include "report/snails/board.hpp"
#include "report/snails/reasons.hpp"
#include "snails/rules/bitboard.hpp"

namespace pounce::judge {
namespace {

/// A line for each request up to the one at `wrong`; of a long game, only the last few.
std::string listRequests(const Observation& failure, std::size_t wrong) {
  constexpr std::size_t mostLines = 30;
  const Strings expected = std::get<Strings>(solveSnails(failure.call));
  const std::size_t first = wrong < mostLines ? 0 : wrong + 1 - mostLines;
  std::string text = first > 0 ? "  ...\n" : "";
  for (std::size_t i = first; i <= wrong; ++i) {
    text += fmt::format("{:5}. {}   {}{}", i + 1, failure.call.strings[i], expected[i],
                        i < wrong ? "\n" : "");
  }
  if (!failure.got) return text + " is expected\n";
  const auto& got = std::get<Strings>(*failure.got);
  if (wrong < got.size() && got[wrong] != expected[wrong]) {
    return text + fmt::format(" is expected, but got {}\n", quote(got[wrong]));
  }
  return text + fmt::format(" is expected, but got {} for {}\n", counted(got.size(), "answer"),
                            counted(expected.size(), "request"));
}

std::string nameDecidingPieces(const Transition& transition, snails::Bitboard pieces) {
  Strings names;
  for (const snails::Square cell : snails::Squares(pieces)) {
    const snails::Piece piece = transition.before.pieceAt(cell).value();
    names.push_back(fmt::format("{}'s {} on {}", snails::nameOf(piece.side),
                                snails::nameOf(piece.kind), toString(cell)));
  }
  std::string text;
  if (!names.empty()) text = fmt::format("The answer turns on {}.\n", listed(names));
  if (!transition.ruling.move || transition.ruling.culprits == 0) return text;
  Strings escapes;
  for (const snails::Move move : transition.after.legalMoves()) {
    escapes.push_back(quote(toString(snails::Request::of(move))));
  }
  if (escapes.empty()) return text;
  return text + fmt::format("The threat can be met by {}.\n", listed(escapes, "or"));
}

Call exampleOfStage(int stage) {
  const std::array<Strings, snailsStages.size()> examples{
      {{"0 0 3 0", "6 6 2 6", "6 6 4 6", "0 3 1 2"},
       {"0 0 3 0", "6 0 4 0", "3 0 6 0", "6 6 5 6"},
       {"1 2 2 3", "5 4 6 5", "2 3 4 5", "5 2 3 0", "6 3 5 3"},
       {"0 0 0 2", "6 6 4 6", "0 6 0 4", "4 6 1 6", "1 4 3 6", "1 6 1 3", "0 3 1 3"}}};
  return {examples[stage - 1]};
}

int stageOfCall(const Call& call) { return stageOf(requestsOf(call)); }

void setTopicsToStages(std::span<TestCase> cases) {
  for (TestCase& test : cases) test.topic = snailsStages[stageOfCall(test.call) - 1].name;
}

template <int stage>
Problem stageProblem() {
  Problem problem = snailsProblem();
  problem.stage = stage;
  problem.topics.clear();
  problem.examples.clear();
  for (int earlier = movingStage; earlier <= stage; ++earlier) {
    problem.topics.push_back(snailsStages[earlier - 1].name);
    problem.examples.push_back(exampleOfStage(earlier));
  }
  problem.aimedCases = [](std::uint64_t seed) {
    std::vector<TestCase> cases = aimedGames(seed, stage, snailsStage(stage).examples);
    setTopicsToStages(cases);
    // Sorting by stage means that the failure shown comes from the earliest stage that has one.
    const std::vector<std::string_view>& topics = snailsStage(stage).topics;
    std::ranges::stable_sort(
        cases, {}, [&](const TestCase& test) { return std::ranges::find(topics, test.topic); });
    return cases;
  };
  problem.addGeneratedCases = [](std::uint64_t seed, std::size_t count,
                                 std::vector<TestCase>& cases) {
    addGeneratedGames(seed, stage, count, cases);
    setTopicsToStages(std::span(cases).last(count));
  };
  problem.shrinks = [](const Observation& failure) {
    std::vector<Call> calls = shrinksOfGame(failure);
    std::erase_if(calls, [](const Call& call) { return stageOfCall(call) > stage; });
    return calls;
  };
  problem.diagnose = [](std::span<const Observation> seen) { return diagnoseSnails(seen, stage); };
  return problem;
}

}  // namespace

std::size_t firstWrongAnswer(const Observation& failure) {
  const Strings expected = std::get<Strings>(solveSnails(failure.call));
  if (!failure.got) return expected.size() - 1;
  const auto& got = std::get<Strings>(*failure.got);
  return std::mismatch(expected.begin(), expected.end() - 1, got.begin(), got.end()).first -
         expected.begin();
}

std::string explainGame(const Observation& failure, bool colour) {
  const Requests requests = requestsOf(failure.call);
  const std::size_t wrong = firstWrongAnswer(failure);
  const Transition transition(positionAfter(pliesOf({requests.begin(), requests.begin() + wrong})),
                              requests[wrong]);
  const snails::Bitboard deciding = decidingPieces(transition);
  const snails::Bitboard marked = transition.from().bit() | transition.target().bit() | deciding;
  return fmt::format(
      "{}\nBefore request {}, with {} to move (Red is in capitals):\n\n{}\n{}\n{}",
      listRequests(failure, wrong), wrong + 1, snails::nameOf(transition.before.toMove()),
      report::drawBoard(transition.before, {marked, colour}),
      report::explainRuling(transition.before, transition.request, transition.ruling),
      nameDecidingPieces(transition, deciding));
}

const Problem& snailsProblem() {
  using namespace snails_topic;
  static const Problem problem{
      .game = "snails",
      .title = "Cats, Rabbits and Snails",
      .function = "playAnimalGame",
      .parameters = {"moves"},
      .topics = {moving, capturing, threats, escapes, endings, longGames, mixed},
      .timeLimit = std::chrono::seconds(5),
      .examples = {exampleOfStage(capturingStage), exampleOfStage(threatsStage)},
      .aimedCases =
          [](std::uint64_t seed) { return aimedGames(seed, mateStage, snailsProblem().examples); },
      .addGeneratedCases =
          [](std::uint64_t seed, std::size_t count, std::vector<TestCase>& cases) {
            addGeneratedGames(seed, mateStage, count, cases);
          },
      .solve = solveSnails,
      .shrinks = shrinksOfGame,
      .diagnose = [](std::span<const Observation> seen) { return diagnoseSnails(seen, mateStage); },
      .decisions = decisionsInGame,
      .explain = explainGame};
  return problem;
}

const Problem& snailsStage(std::uint64_t stage) {
  static const std::array problems{stageProblem<movingStage>(), stageProblem<capturingStage>(),
                                   stageProblem<threatsStage>(), stageProblem<mateStage>()};
  if (stage >= 1 && stage <= problems.size()) return problems[stage - 1];
  throw InputError(fmt::format(
      "there is no stage {}; they are 1 (moving), 2 (capturing), 3 (threats) and 4 (mate)", stage));
}

}  // namespace pounce::judge
