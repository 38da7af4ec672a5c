// Winners, verdicts and best moves, each from the smallest part of the grid that shows it.
#pragma once

#include <memory>
#include <optional>

#include "maze/solver/move_order.hpp"
#include "maze/solver/prover.hpp"
#include "maze/solver/window.hpp"

namespace pounce::maze {

/// After it has thrown, it can only be destroyed.
class PerfectPlay {
 public:
  /// The effort and the puzzle must outlive it.
  PerfectPlay(Effort& effort, const Puzzle& puzzle, Purpose purpose)
      : effort_(effort), puzzle_(puzzle), purpose_(purpose) {}

  /// The game must not be over.
  Winner winner(const State& state);
  Outlook outlook(const State& state);
  Advice advise(const State& state);

  /// Call this first for the state of the last `outlook`, and then for each state that its moves
  /// lead to. The game must not be over. Among equally good moves, the cat closes in and the mouse
  /// keeps away in a draw. Otherwise an animal goes nearest to the food.
  Cell bestMove(const State& state, const Outlook& now);

  /// Whether the last question was settled by a win well inside the turn limit.
  bool endsBeforeLimit() const { return !viewReachesLimit_; }

  /// Gives a prover that no window restricts, for questions that look past the turn limit.
  Prover& proverOfWholeGrid(const State& focus);

 private:
  /// A prover for the whole grid or for a window.
  struct View {
    View(Effort& effort, const Puzzle& whole, Purpose purpose, std::optional<Window> part);
    Cell inner(Cell cell) const { return window ? window->inner(cell) : cell; }
    State inner(const State& state) const {
      return {inner(state.mouse), inner(state.cat), state.toMove, state.turnsPlayed};
    }

    std::optional<Window> window;
    Reservation reservation;
    Prover prover;
  };

  /// What is remembered from one move of a game to the next. On a large grid, a mouse keeps to safe
  /// paths wherever they are known to be perfect play, so that no table is needed to choose among
  /// equal moves.
  struct Plan {
    std::optional<Pursuit> pursuit{};
    std::optional<bool> mouseEscapes{};
    /// The steps spent so far on testing single moves for an escape.
    std::uint64_t searchSteps = 0;
    bool dashTried = false;
    std::vector<Cell> path{};         ///< What is left of a safe path, last move first.
    std::optional<Cell> waitingAt{};  ///< After the path, the mouse need only keep near this cell.
  };

  int turnsLeftIn(const State& state) const {
    return turnsLeft(puzzle_.rules.turnLimit, state.turnsPlayed);
  }
  /// Opens ever larger windows, and calls `isSettled(turns)` for each until it returns true. The
  /// last view covers all the turns that are left. `view_` points to the current view during each
  /// call, and to the last one afterwards.
  template <class IsSettled>
  void widenUntil(const State& state, IsSettled&& isSettled);
  void openView(const State& state, std::optional<Window> window);
  Outlook outlookInView(const State& state, int turns);

  std::vector<Cell> orderedMoves(const State& state, const Outlook& now);
  void planSafePath(const State& inner, const Outlook& now);
  std::optional<Cell> moveOnSafePath(const State& state, const Outlook& now,
                                     const std::vector<Cell>& moves);

  Effort& effort_;
  const Puzzle& puzzle_;
  Purpose purpose_;
  std::unique_ptr<View> whole_;
  std::unique_ptr<View> part_;
  View* view_ = nullptr;
  bool viewReachesLimit_ = false;
  std::optional<Plan> plan_;
};

}  // namespace pounce::maze
