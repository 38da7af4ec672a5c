// Everything that the judge needs to know about a game.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/call.hpp"
#include "pounce/maze.hpp"

namespace pounce::judge {

/// One answer of a solution, with the situations that applied when it was given. Each situation is
/// a clause that can follow "when", and then the rule or what to check: "a wall cuts a jump short.
/// End each direction at its first wall."
struct Decision {
  bool wrong = false;
  std::vector<std::string_view> situations;
};

struct Problem {
  std::string_view game;
  std::string_view rules{};  ///< The maze's preset, unless it is the default.
  int stage = 0;             ///< From 1, if it is one of `snailsStages`.
  std::string_view title;
  std::string_view function;
  std::vector<std::string_view> parameters;
  std::vector<std::string_view> topics;
  std::chrono::seconds timeLimit;  ///< For a case, unless the user sets another.
  std::vector<Call> examples;      ///< The statement's examples, which are among the aimed cases.
  /// Calls on which one random game could go either way. They expose a solution that plays at
  /// random, in a problem where that mistake is likely.
  std::vector<Call> tossUps{};

  /// Makes the aimed cases, each of which tests one rule. Small cases come first.
  std::vector<TestCase> (*aimedCases)(std::uint64_t seed);
  /// Appends `count` new cases to the aimed ones. A smaller count gives a prefix of the same list.
  void (*addGeneratedCases)(std::uint64_t seed, std::size_t count, std::vector<TestCase>& cases);
  Value (*solve)(const Call& call);
  /// Lists valid calls that are strictly simpler than one that failed, the most promising first.
  std::vector<Call> (*shrinks)(const Observation& failure);
  /// Names the catalogued mistake, or pair of mistakes, that explains every observation. It is
  /// quickest if the failures come first.
  std::optional<std::string> (*diagnose)(std::span<const Observation> observations);
  /// Lists the solution's answers to one call, up to its first wrong one. `got` must be set.
  std::vector<Decision> (*decisions)(const Observation& observation);
  /// Draws the case on its board and gives the reason for the right answer, as lines of text.
  std::string (*explain)(const Observation& failure, bool colour);

  /// "snails", "maze" or "chase", as in the names of its data files.
  std::string_view key() const { return rules.empty() ? game : rules; }
};

struct Stage {
  std::string_view name;
  std::string_view task;
};

/// How an interview builds the game up. Each stage adds to the ones before it.
inline constexpr std::array<Stage, 4> snailsStages{
    {{"moving",
      "Take turns, and move each piece in its own directions and range. A friend in the way "
      "makes a request invalid."},
     {"capturing",
      "A cat or a rabbit captures the first enemy in its way, and stops on that cell. A snail "
      "never captures."},
     {"threats", "A move that leaves the mover's own snail threatened is invalid."},
     {"mate",
      "A threatened player with no valid move has lost, and every later request is GAME_OVER."}}};

const Problem& snailsProblem();
/// The Snails problem up to a stage, counted from 1. No case depends on a later stage's rules, even
/// after shrinking, and the topics are the stages. The last stage is the whole game. Throws
/// `InputError` if there is no such stage.
const Problem& snailsStage(std::uint64_t stage);
const Problem& mazeProblem(maze::Preset preset = maze::Preset::classic);

inline constexpr std::string_view randomPlayDiagnosis =
    "you play one game at random. The question is who wins when both animals play their best.";

}  // namespace pounce::judge
