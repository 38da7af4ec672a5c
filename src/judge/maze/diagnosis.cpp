#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "base/text.hpp"
#include "judge/maze/edits.hpp"
#include "judge/maze/mistakes.hpp"
#include "judge/maze/variant_solver.hpp"

namespace pounce::judge {
namespace {

struct Answered {
  maze::Puzzle puzzle;
  bool got = false;
  /// The turns in which the mouse really wins, if it does.
  std::optional<int> turns;
};

using Answers = std::vector<Answered>;

template <class Predict>
bool allMatch(const Answers& answers, Predict predict) {
  return std::all_of(answers.begin(), answers.end(),
                     [&](const Answered& answer) { return predict(answer) == answer.got; });
}

std::optional<std::string> diagnoseFixedCap(const Answers& answers) {
  int longestFound = 0;
  int shortestMissed = maze::Rules::classic().turnLimit.value();
  for (const Answered& answer : answers) {
    if (answer.turns && answer.got) longestFound = std::max(longestFound, *answer.turns);
    if (answer.turns && !answer.got) shortestMissed = std::min(shortestMissed, *answer.turns);
  }
  const auto predict = [&](const Answered& answer) {
    return answer.turns && *answer.turns <= longestFound;
  };
  // A solution that finds only wins in one turn does not search at all, so a cap on its turns is
  // not the mistake.
  if (longestFound <= 1 || !allMatch(answers, predict)) return {};
  return fmt::format(
      "your cap on the turns is too low: you find wins of up to {} turns, and miss those of {} or "
      "more. The mouse has 1000 turns, and an 8x8 grid can take 79.",
      longestFound, shortestMissed);
}

int sidesOf(const maze::Puzzle& puzzle) { return puzzle.grid.rows() + puzzle.grid.columns(); }

/// Tests whether the solution gives up after a number of turns that is a multiple of the grid's
/// size plus a constant.
std::optional<std::string> diagnoseCapBySize(const Answers& answers) {
  const auto isMissed = [](const Answered& answer) { return answer.turns && !answer.got; };
  const auto isInvented = [](const Answered& answer) { return !answer.turns && answer.got; };
  const auto missed = std::ranges::find_if(answers, isMissed);
  if (missed == answers.end() || std::ranges::any_of(answers, isInvented)) return {};
  for (const double factor : {1.0, 0.5, 2.0}) {
    for (const auto size : {areaOf, floorCellsOf, sidesOf}) {
      double mostFound = -std::numeric_limits<double>::infinity();
      double leastMissed = -mostFound;
      for (const Answered& answer : answers) {
        if (!answer.turns) continue;
        const double excess = *answer.turns - factor * size(answer.puzzle);
        if (answer.got) mostFound = std::max(mostFound, excess);
        if (!answer.got) leastMissed = std::min(leastMissed, excess);
      }
      // Nobody writes a cap that allows no turns at all on the smallest grids, so such a fit is
      // rejected.
      if (mostFound >= leastMissed || leastMissed < -1) continue;
      return fmt::format(
          "your cap on the turns follows the size of the grid, and is too low: you miss a win of "
          "{} "
          "turns on a grid of {}. A turn is one animal's move, and the mouse has 1000 turns.",
          *missed->turns, counted(areaOf(missed->puzzle), "cell"));
    }
  }
  return {};
}

/// These are bugs in a search and not misreadings of the rules, so they are kept out of the
/// catalogue from which aimed cases are made.
std::span<const MazeMistake> miscounts() {
  static const std::vector<MazeMistake> all{
      {"in your backward search, a position with the cat to move counts down from the number of "
       "the mouse's moves. It is lost for the cat only when all of the cat's own moves lose.",
       {{.catMoveCount = MazeVariant::mouseMoves}}},
      {"in your backward search, the count of the cat's moves is one too low. Staying put is a "
       "move too, and a position is lost for the cat only when all of its moves lose.",
       {{.catMoveCount = MazeVariant::oneFewer}}}};
  return all;
}

std::optional<std::string> diagnoseOtherTelling(maze::Preset preset, const Answers& answers) {
  const bool classic = preset == maze::Preset::classic;
  // The classic problem has no blocks, so its solutions may take them for floor.
  for (const bool blocksAreFloor : {false, true}) {
    const auto predict = [&](const Answered& answer) {
      maze::Puzzle other = answer.puzzle;
      other.rules = classic ? maze::Rules::chase() : maze::Rules::classic();
      return answerBy({.blocksAreFloor = blocksAreFloor}, other);
    };
    if (!allMatch(answers, predict)) continue;
    return classic ? "you solve the chase telling of the game. The judge asks whether the mouse "
                     "wins under the classic rules, unless it is given --rules chase."
                   : "you solve the classic telling of the game. Under --rules chase the judge "
                     "asks whether either animal wins.";
  }
  return {};
}

/// A sum of independent random terms, for comparing with the value that chance would give it.
class ChanceSum {
 public:
  /// Adds a term that is `ifTrue` with this chance, and otherwise `ifFalse`.
  void add(double chance, bool happened, double ifTrue, double ifFalse) {
    surplus_ += ((happened ? 1 : 0) - chance) * (ifTrue - ifFalse);
    variance_ += chance * (1 - chance) * (ifTrue - ifFalse) * (ifTrue - ifFalse);
  }
  bool isPlausible() const { return std::abs(surplus_) <= 4.5 * std::sqrt(variance_); }

 private:
  double surplus_ = 0;
  double variance_ = 0;
};

/// Random play has no single answer to match, so this tests whether the answers are typical of it.
/// It compares how often the answer is true where the mouse wins, how often where it loses, and on
/// which grids.
std::optional<std::string> diagnoseRandomPlay(const Answers& answers) {
  // A search that gives up too soon also answers true seldom. But it would not both miss a win in
  // one turn and claim a win that does not exist.
  const auto missesFood = [](const Answered& answer) { return answer.turns == 1 && !answer.got; };
  const auto getsLucky = [](const Answered& answer) { return !answer.turns && answer.got; };
  if (std::none_of(answers.begin(), answers.end(), missesFood) ||
      std::none_of(answers.begin(), answers.end(), getsLucky)) {
    return {};
  }
  constexpr int games = 400;
  std::array<ChanceSum, 3> sums;
  for (const Answered& answer : answers) {
    const maze::Tally tally = maze::simulate(answer.puzzle, games, 0, {.threads = 1});
    const double chance = (static_cast<double>(tally.mouse) + 1) / (games + 2);
    sums[answer.turns ? 0 : 1].add(chance, answer.got, 1, 0);
    sums[2].add(chance, answer.got, std::log(chance), std::log(1 - chance));
  }
  if (!std::all_of(sums.begin(), sums.end(), std::mem_fn(&ChanceSum::isPlausible))) return {};
  return std::string(randomPlayDiagnosis);
}

}  // namespace

std::optional<std::string> diagnoseMaze(maze::Preset preset,
                                        std::span<const Observation> observations) {
  Answers answers;
  for (const Observation& observation : observations) {
    if (!observation.got) return {};
    const maze::Puzzle puzzle = puzzleOf(observation.call, preset);
    answers.push_back({puzzle, std::get<bool>(*observation.got), turnsToWin(puzzle)});
  }
  // A constant answer would fit some combination of mistakes by accident, so it gets no diagnosis
  // here.
  if (allMatch(answers, [&](const Answered&) { return answers.front().got; })) return {};
  const auto fits = [&](const MazeVariant& variant) {
    return allMatch(answers,
                    [&](const Answered& answer) { return answerBy(variant, answer.puzzle); });
  };
  if (auto diagnosis = findMistake(mazeMistakes(preset), fits)) return diagnosis;
  if (auto diagnosis = diagnoseOtherTelling(preset, answers)) return diagnosis;
  for (const auto diagnose : {diagnoseFixedCap, diagnoseCapBySize, diagnoseRandomPlay}) {
    if (preset != maze::Preset::classic) break;
    if (auto diagnosis = diagnose(answers)) return diagnosis;
  }
  if (preset == maze::Preset::classic) {
    if (auto diagnosis = findMistake(miscounts(), fits)) return diagnosis;
  }
  return findMistakePair(mazeMistakes(preset), fits);
}

}  // namespace pounce::judge
