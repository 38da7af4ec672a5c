#include "maze/solver/perfect_play.hpp"

#include <algorithm>

namespace pounce::maze {
namespace {

/// The turns within which the losing or drawing side must not be beaten.
int turnsToHoldOut(const Outlook& outlook) {
  return outlook.verdict.turns ? *outlook.verdict.turns - (outlook.forced ? 1 : 0) : never;
}

}  // namespace

PerfectPlay::View::View(Effort& effort, const Puzzle& whole, Purpose purpose,
                        std::optional<Window> part)
    : window(std::move(part)),
      reservation(effort.memory(), window ? areaOf(window->puzzle().grid) : 0),
      prover(effort, window ? window->puzzle() : whole, purpose) {}

void PerfectPlay::openView(const State& state, std::optional<Window> window) {
  part_.reset();
  std::unique_ptr<View>& view = window ? part_ : whole_;
  if (!view) view = std::make_unique<View>(effort_, puzzle_, purpose_, std::move(window));
  view_ = view.get();
  view_->prover.focusOn(view_->inner(state));
  view_->prover.renewTries();
}

Prover& PerfectPlay::proverOfWholeGrid(const State& focus) {
  openView(focus, std::nullopt);
  return view_->prover;
}

template <class IsSettled>
void PerfectPlay::widenUntil(const State& state, IsSettled&& isSettled) {
  const int left = turnsLeftIn(state);
  viewReachesLimit_ = false;
  const auto settlesInWindow = [&](Window window, int turns) {
    openView(state, std::move(window));
    return isSettled(turns);
  };
  if (planner::tryShortWindows(puzzle_, state, left, settlesInWindow)) return;
  viewReachesLimit_ = true;
  openView(state, planner::lastWindow(puzzle_, state, left));
  isSettled(left);
}

Winner PerfectPlay::winner(const State& state) {
  Winner winner = winnerOf(puzzle_.rules, Ending::turnLimit);
  widenUntil(state, [&](int turns) {
    for (const Animal forcer : {Animal::mouse, Animal::cat}) {
      if (viewReachesLimit_ && winner == asWinner(forcer)) return true;
      if (!view_->prover.forces(forcer, view_->inner(state), turns)) continue;
      winner = asWinner(forcer);
      return true;
    }
    return false;
  });
  return winner;
}

Outlook PerfectPlay::outlookInView(const State& state, int turns) {
  if (const auto ending = endingOf(puzzle_, state)) {
    return Outlook::ended(winnerOf(puzzle_.rules, *ending), *ending);
  }
  return Outlook::of(turns, winnerOf(puzzle_.rules, Ending::turnLimit), [&](Animal forcer) {
    return view_->prover.turnsToForce(forcer, view_->inner(state), turns);
  });
}

Outlook PerfectPlay::outlook(const State& state) {
  if (endingOf(puzzle_, state)) return outlookInView(state, 0);
  plan_.emplace(Plan{});
  Outlook found;
  widenUntil(state, [&](int turns) { return (found = outlookInView(state, turns)).forced; });
  return found;
}

Advice PerfectPlay::advise(const State& state) {
  const Outlook now = outlook(state);
  Advice advice{now.verdict};
  if (endingOf(puzzle_, state)) return advice;
  advice.bestMove = bestMove(state, now);
  const bool viewSuffices = viewReachesLimit_;
  forEachMove(puzzle_, state.toMove, cellOf(state, state.toMove), [&](Cell to) {
    const State next = after(state, to);
    Verdict verdict =
        (viewSuffices ? outlookInView(next, turnsLeftIn(next)) : outlook(next)).verdict;
    if (verdict.turns) ++*verdict.turns;
    advice.moves.push_back({to, verdict});
  });
  return advice;
}

std::vector<Cell> PerfectPlay::orderedMoves(const State& state, const Outlook& now) {
  if (now.verdict.winner == Winner::draw) {
    if (!plan_->pursuit) plan_->pursuit.emplace(effort_, puzzle_);
    return plan_->pursuit->orderedMoves(state);
  }
  FoodDistances& toFood = view_->prover.toFood();
  return movesByCost(puzzle_, state,
                     [&](Cell to) { return toFood.moves(state.toMove, view_->inner(to)); });
}

void PerfectPlay::planSafePath(const State& inner, const Outlook& now) {
  Prover& prover = view_->prover;
  Plan& plan = plan_.value();
  if (now.verdict.winner == Winner::mouse) {
    if (!std::exchange(plan.dashTried, true)) plan.path = prover.dashToFood(inner);
  } else {
    if (!plan.mouseEscapes) plan.mouseEscapes = prover.escapes(inner, turnsToHoldOut(now));
    const std::uint64_t allowed = planner::stepsToChooseEscapes(puzzle_.grid, now.verdict.winner);
    if (!*plan.mouseEscapes || plan.searchSteps <= allowed) return;
    if (const auto escape = prover.paths().findEscape(inner, turnsToHoldOut(now))) {
      plan.path = prover.paths().pathTo(inner, escape->refuge);
      if (escape->isOutOfReach) plan.waitingAt = escape->refuge;
    }
  }
  std::ranges::reverse(plan.path);
}

std::optional<Cell> PerfectPlay::moveOnSafePath(const State& state, const Outlook& now,
                                                const std::vector<Cell>& moves) {
  Plan& plan = plan_.value();
  const State inner = view_->inner(state);
  const auto firstMove = [&](auto&& test) -> std::optional<Cell> {
    const auto found = std::ranges::find_if(moves, [&](Cell to) { return test(view_->inner(to)); });
    return found == moves.end() ? std::nullopt : std::optional(*found);
  };
  if (plan.path.empty() && !plan.waitingAt) planSafePath(inner, now);
  if (!plan.path.empty()) {
    const Cell next = plan.path.back();
    plan.path.pop_back();
    return firstMove([&](Cell to) { return to == next; });
  }
  if (plan.waitingAt) {
    const int leeway = puzzle_.rules.stay ? 0 : 1;
    return firstMove([&](Cell to) { return lengthOf(to, *plan.waitingAt) <= leeway; });
  }
  if (plan.mouseEscapes != true) return std::nullopt;
  const std::uint64_t before = effort_.steps();
  const std::optional<Cell> move = firstMove(
      [&](Cell to) { return view_->prover.escapes(after(inner, to), turnsToHoldOut(now.next())); });
  plan.searchSteps += effort_.steps() - before;
  return move;
}

Cell PerfectPlay::bestMove(const State& state, const Outlook& now) {
  effort_.spend(1);
  const State inner = view_->inner(state);
  Prover& prover = view_->prover;
  prover.focusOn(inner);
  const std::vector<Cell> moves = orderedMoves(state, now);
  if (state.toMove == Animal::mouse && !planner::isSmall(puzzle_.grid)) {
    if (const std::optional<Cell> to = moveOnSafePath(state, now, moves)) return *to;
  }
  const Outlook next = now.next();
  const bool moverWins = now.forced && now.verdict.winner == asWinner(state.toMove);
  const auto keepsVerdict = [&](Cell to) {
    const State reached = after(inner, view_->inner(to));
    return moverWins ? prover.forces(state.toMove, reached, next.verdict.turns.value())
                     : !prover.forces(opponentOf(state.toMove), reached, turnsToHoldOut(next));
  };
  // At least one move keeps the verdict, so the last one needs no proof.
  return *std::find_if(moves.begin(), moves.end() - 1, keepsVerdict);
}

}  // namespace pounce::maze
