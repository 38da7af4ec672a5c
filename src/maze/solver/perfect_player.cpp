#include "maze/solver/perfect_play.hpp"

namespace pounce::maze {

struct PerfectPlayer::Impl {
  struct Session {
    Session(const Puzzle& solved, const Budget& budget)
        : effort(budget), play(effort, solved, Purpose::play) {}
    Effort effort;
    PerfectPlay play;
  };

  template <class Question>
  auto ask(const State& state, const Budget& budget, Question&& question) {
    check(puzzle.grid, state);
    // Work that is cut short leaves tables half made, so the session is kept only on success.
    std::unique_ptr<Session> current = std::move(session);
    if (!current || !current->effort.continueWith(budget)) {
      current.reset();
      current = std::make_unique<Session>(puzzle, budget);
    }
    auto answer = question(current->play);
    session = std::move(current);
    return answer;
  }

  Puzzle puzzle;
  std::unique_ptr<Session> session{};
};

PerfectPlayer::PerfectPlayer(Puzzle puzzle) : impl_(new Impl{std::move(puzzle)}) {
  check(impl_->puzzle);
}

PerfectPlayer::PerfectPlayer(PerfectPlayer&&) noexcept = default;
PerfectPlayer& PerfectPlayer::operator=(PerfectPlayer&&) noexcept = default;
PerfectPlayer::~PerfectPlayer() = default;

const Puzzle& PerfectPlayer::puzzle() const { return impl_->puzzle; }

Verdict PerfectPlayer::verdict(const State& state, const Budget& budget) {
  return impl_->ask(state, budget, [&](PerfectPlay& play) { return play.outlook(state).verdict; });
}

std::optional<Cell> PerfectPlayer::bestMove(const State& state, const Budget& budget) {
  return impl_->ask(state, budget, [&](PerfectPlay& play) -> std::optional<Cell> {
    if (endingOf(puzzle(), state)) return std::nullopt;
    return play.bestMove(state, play.outlook(state));
  });
}

Advice PerfectPlayer::advise(const State& state, const Budget& budget) {
  return impl_->ask(state, budget, [&](PerfectPlay& play) { return play.advise(state); });
}

}  // namespace pounce::maze
