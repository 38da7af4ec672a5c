// Tables for parts of a game. Each knows which questions it can answer, and is filled only as far
// as a question needs.
#pragma once

#include <memory>
#include <optional>

#include "maze/frontier/frontier.hpp"
#include "maze/solver/planner.hpp"

namespace pounce::maze {

/// Wins of any length, on planes.
class AnyOrderGame {
 public:
  /// The bounds are not needed afterwards.
  AnyOrderGame(const StartBounds& bounds, Animal forcer, Subgame subgame, const Scope& scope);

  /// Returns nothing if this subgame cannot tell, and `never` if there is no win. Otherwise returns
  /// an upper bound on the length of the win. For the cat the length is not tracked, so that bound
  /// is `never` - 1.
  std::optional<int> turnsAtMost(const State& state, std::optional<double> pace = {});

 private:
  Animal forcer_;
  Subgame subgame_;
  const Distances& toFood_;
  std::unique_ptr<PlaneSpace> space_;
  Table table_;
};

/// Asks whether there is a win within `most` turns. The answer is its length, or `never`.
struct Question {
  State state{};
  int most = never;
  bool exact = true;  ///< If false, any upper bound on the length will do that is at most `most`.
};

/// Wins that are over within a horizon of turns from a start, on planes.
class InStepGame {
 public:
  /// Without a history it can answer only one question.
  InStepGame(std::shared_ptr<const StartBounds> bounds, Animal forcer, int horizon,
             bool withHistory);

  /// Nothing if the answer lies past the horizon or is forgotten.
  std::optional<int> answer(const Question& question);

 private:
  std::shared_ptr<const StartBounds> bounds_;
  int horizon_;
  std::unique_ptr<PlaneSpace> space_;
  Table table_;
  std::optional<History> history_;
};

/// Wins that are over within a horizon of turns from a start, by the frontier method.
class FrontierGame {
 public:
  FrontierGame(std::shared_ptr<const StartBounds> bounds, Animal forcer, int horizon);

  /// Nothing if the answer lies past the horizon. With `spare`, later questions will be about games
  /// that end at most so many turns after this one.
  std::optional<int> answer(const Question& question, std::optional<int> spare = {});

 private:
  std::shared_ptr<const StartBounds> bounds_;
  Animal forcer_;
  Frontier frontier_;
};

}  // namespace pounce::maze
