// Fault localisation, with situations in place of lines of code. A situation that is merely common
// among the failures is no cause: hard cases have many. So one is named only if the solution goes
// wrong in most of the places where it arises, and those named must cover nearly all the failures.
#include "judge/shared_rules.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"

namespace pounce::judge {
namespace {

constexpr std::size_t mostSharedRules = 3;
/// Fewer wrong answers may share a situation by chance.
constexpr std::size_t leastWrongAnswers = 3;
constexpr std::size_t leastCasesForConstant = 20;
constexpr double leastShareWrong = 0.8;
constexpr double leastShareCovered = 0.9;

struct Suspect {
  std::string_view situation{};
  std::size_t wrong = 0;
  std::size_t all = 0;

  bool isTelling() const { return wrong >= leastWrongAnswers && wrong >= leastShareWrong * all; }
  /// The square of the Ochiai coefficient, without the factor that is the same for every situation.
  double suspicion() const { return all == 0 ? 0 : static_cast<double>(wrong * wrong) / all; }
};

Suspect likeliestSuspect(const std::vector<Decision>& decisions) {
  std::map<std::string_view, Suspect> suspects;
  for (const Decision& decision : decisions) {
    for (const std::string_view situation : decision.situations) {
      Suspect& suspect = suspects[situation];
      suspect = {situation, suspect.wrong + decision.wrong, suspect.all + 1};
    }
  }
  Suspect best;
  for (const auto& [situation, suspect] : suspects) {
    if (suspect.isTelling() && suspect.suspicion() > best.suspicion()) best = suspect;
  }
  return best;
}

/// What the solution says to every request or maze, if that is always the same.
std::optional<std::string> constantAnswer(std::span<const Observation> observations) {
  std::set<std::string> answers;
  for (const Observation& observation : observations) {
    if (!observation.got || answers.size() > 1) return {};
    if (const Strings* list = std::get_if<Strings>(&*observation.got)) {
      for (const std::string& answer : *list) answers.insert(quote(answer));
    } else {
      answers.insert(jsonText(*observation.got));
    }
  }
  if (answers.size() != 1) return {};
  return *answers.begin();
}

}  // namespace

Strings sharedRules(const Problem& problem, std::span<const Observation> observations) {
  if (observations.size() >= leastCasesForConstant) {
    if (const std::optional<std::string> answer = constantAnswer(observations)) {
      return {fmt::format("Your answer is always {}. Check that you return what you work out.",
                          *answer)};
    }
  }
  std::vector<Decision> decisions;
  for (const Observation& observation : observations) {
    if (!observation.got) continue;
    for (Decision& decision : problem.decisions(observation))
      decisions.push_back(std::move(decision));
  }
  const std::size_t failures = std::ranges::count_if(decisions, &Decision::wrong);
  // If most answers are wrong, every situation would look like a cause.
  if (2 * failures > decisions.size()) return {};
  Strings sentences;
  for (std::size_t covered = 0; covered < leastShareCovered * failures;) {
    const Suspect suspect = likeliestSuspect(decisions);
    if (suspect.wrong == 0 || sentences.size() == mostSharedRules) return {};
    covered += suspect.wrong;
    sentences.push_back(fmt::format("You are{} wrong {} times out of {} when {}",
                                    sentences.empty() ? "" : " also", grouped(suspect.wrong),
                                    grouped(suspect.all), suspect.situation));
    std::erase_if(decisions, [&](const Decision& decision) {
      return std::ranges::count(decision.situations, suspect.situation) != 0;
    });
  }
  return sentences;
}

}  // namespace pounce::judge
