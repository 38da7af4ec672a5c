#include "maze/solver/subgames.hpp"

namespace pounce::maze {
namespace {

/// How many of the question's turns lie within the horizon. Less than 1 if none does.
int turnsCovered(const StartBounds& bounds, int horizon, const Question& question) {
  const int earliest = bounds.earliestTurnOf(question.state);
  if (earliest == never) return 0;
  return horizon == never ? question.most : std::min(question.most, horizon - earliest);
}

}  // namespace

AnyOrderGame::AnyOrderGame(const StartBounds& bounds, Animal forcer, Subgame subgame,
                           const Scope& scope)
    : forcer_(forcer),
      subgame_(subgame),
      toFood_(bounds.toFood().of(forcer)),
      space_(subgame == Subgame::narrowDefender ? bounds.spaceOnCatsWay(planner::catsDetour)
                                                : bounds.spaceWithin(opponentOf(forcer), never)),
      table_(*space_, bounds.puzzle(), forcer, scope) {}

std::optional<int> AnyOrderGame::turnsAtMost(const State& state, std::optional<double> pace) {
  if (!table_.covers(state)) return std::nullopt;
  table_.settle(toFood_, state, pace);
  if (!table_.forced(state)) {
    const bool forcerIsFree = subgame_ == Subgame::narrowDefender || subgame_ == Subgame::whole;
    return forcerIsFree ? std::optional(never) : std::nullopt;
  }
  if (subgame_ == Subgame::narrowDefender) return std::nullopt;
  return forcer_ == Animal::mouse ? table_.turnsAtMost(state) : never - 1;
}

InStepGame::InStepGame(std::shared_ptr<const StartBounds> bounds, Animal forcer, int horizon,
                       bool withHistory)
    : bounds_(std::move(bounds)),
      horizon_(horizon),
      space_(bounds_->spaceWithin(opponentOf(forcer), horizon)),
      table_(*space_, bounds_->puzzle(), forcer, bounds_->scopeWithin(forcer, horizon)) {
  if (withHistory) history_.emplace(*space_, bounds_->puzzle().grid, Retention::recent, horizon);
}

std::optional<int> InStepGame::answer(const Question& question) {
  const int covered = turnsCovered(*bounds_, horizon_, question);
  if (covered < 1) return std::nullopt;
  table_.advance(covered, question.state, history_ ? &*history_ : nullptr);
  int turns = never;
  bool isExact = true;  // If false, the win may be quicker than `turns`.
  if (history_) {
    turns = table_.turnsToForce(question.state, *history_);
    isExact = history_->forgotten() == 0 || turns > history_->forgotten() + 1;
  } else if (table_.forced(question.state)) {
    turns = std::max(table_.turns(), 1);
  }
  if (turns != never && turns <= covered) {
    return isExact || !question.exact ? std::optional(turns) : std::nullopt;
  }
  return isExact && covered == question.most ? std::optional(never) : std::nullopt;
}

FrontierGame::FrontierGame(std::shared_ptr<const StartBounds> bounds, Animal forcer, int horizon)
    : bounds_(std::move(bounds)), forcer_(forcer), frontier_(*bounds_, forcer, horizon) {}

std::optional<int> FrontierGame::answer(const Question& question, std::optional<int> spare) {
  const int covered = turnsCovered(*bounds_, frontier_.horizon(), question);
  if (covered < 1) return std::nullopt;
  // No win of the mouse is quicker than its way to the food.
  const int least = forcer_ == Animal::mouse ? bounds_->toFood().turns(forcer_, question.state) : 1;
  frontier_.settle(question.state, question.exact ? least : covered, spare);
  const int turns = frontier_.turnsToForce(question.state);
  if (turns != never && turns <= covered) return turns;
  return covered == question.most ? std::optional(never) : std::nullopt;
}

}  // namespace pounce::maze
