#include "maze/random/forward_distribution.hpp"

#include <utility>

#include "maze/rules.hpp"

namespace pounce::maze {

double WalkPair::workOfTurn(int turn, const Rules& rules) const {
  // What it costs to store a pair, to drain a cell's absorbing states, and to begin a turn.
  constexpr double perPair = 8;
  constexpr double perCell = 16;
  constexpr double perTurn = 512;
  const Animal mover = turn % 2 == 1 ? rules.first : opponentOf(rules.first);
  const Animal waiter = opponentOf(mover);
  const int cells = of(mover).within(movesIn(turn, mover, rules));
  const int strips = ProbabilityMatrix::stripsFor(of(waiter).within(movesIn(turn, waiter, rules)));
  return (of(mover).firstSource[cells] + perPair * cells) * strips * ProbabilityMatrix::width +
         perCell * (mouse.size() + cat.size()) + perTurn;
}

std::uint64_t WalkPair::bytesWithDistribution() const {
  // Each cell has at most two absorbing states, and their vector needs room to grow.
  constexpr std::uint64_t absorbingBytesPerCell = 72;
  return mouse.bytes() + cat.bytes() + 2 * ProbabilityMatrix::bytesFor(mouse.size(), cat.size()) +
         absorbingBytesPerCell * (mouse.size() + cat.size());
}

ForwardDistribution::ForwardDistribution(const Puzzle& puzzle, const WalkPair& walks)
    : puzzle_(puzzle),
      walks_(walks),
      mouseToMove_(walks.mouse.size(), walks.cat.size()),
      catToMove_(walks.cat.size(), walks.mouse.size()),
      toMove_(puzzle.rules.first) {
  (toMove_ == Animal::cat ? catToMove_ : mouseToMove_).at(0, 0) = 1;
  listAbsorbingStates();
}

void ForwardDistribution::listAbsorbingStates() {
  const auto consider = [&](Cell mouse, Cell cat) {
    if (!walks_.mouse.reaches(mouse) || !walks_.cat.reaches(cat)) return;
    const Ending ending = endingOf(puzzle_, {mouse, cat}).value_or(Ending::turnLimit);
    absorbing_.push_back(
        {walks_.mouse.numberOf(mouse), walks_.cat.numberOf(cat), winnerOf(puzzle_.rules, ending)});
  };
  for (const Cell mouse : walks_.mouse.cells) consider(mouse, mouse);
  if (!puzzle_.food) return;
  for (const Cell mouse : walks_.mouse.cells) consider(mouse, *puzzle_.food);
  for (const Cell cat : walks_.cat.cells) consider(*puzzle_.food, cat);
  // If the cat can neither catch the mouse nor eat, a game in which the mouse sticks can only run
  // to the limit.
  if (walks_.meet || walks_.cat.reaches(puzzle_.food)) return;
  for (const Cell mouse : walks_.mouse.cells) {
    if (sticksAt(puzzle_, mouse)) consider(mouse, puzzle_.cat);
  }
}

void ForwardDistribution::playTurn(const ThreadPool* pool) {
  const Animal mover = std::exchange(toMove_, opponentOf(toMove_));
  const bool catMoves = mover == Animal::cat;
  const ProbabilityMatrix& before = catMoves ? catToMove_ : mouseToMove_;
  ProbabilityMatrix& now = catMoves ? mouseToMove_ : catToMove_;
  ++turnsPlayed_;

  // Only pairs within reach are written. Reach never shrinks, so the rest of `now` is still zero.
  const auto reachOf = [&](Animal animal) {
    return walks_.of(animal).within(movesIn(turnsPlayed_, animal, puzzle_.rules));
  };
  const int cells = reachOf(mover);
  const int strips = ProbabilityMatrix::stripsFor(reachOf(toMove_));
  const auto propagate = [&](std::size_t first, std::size_t last) {
    for (int strip = static_cast<int>(first); strip < static_cast<int>(last); ++strip) {
      propagateStrip(walks_.of(mover), cells, before, strip, now);
    }
  };
  if (pool != nullptr) {
    // Neighbouring strips write neighbouring lines, so a thread takes a run of them.
    pool->forEachRange(strips, strips / (4 * pool->size()) + 1, propagate);
  } else {
    propagate(0, strips);
  }

  // This turn's endings are summed separately first, so that many small chances are not rounded
  // away against a large total.
  Odds ended;
  for (const AbsorbingState& state : absorbing_) {
    double& chance = catMoves ? now.at(state.mouse, state.cat) : now.at(state.cat, state.mouse);
    chanceOf(ended, state.winner) += std::exchange(chance, 0);
  }
  decided_ = {decided_.mouse + ended.mouse, decided_.cat + ended.cat, decided_.draw + ended.draw};
}

double ForwardDistribution::undecided() const {
  return (toMove_ == Animal::cat ? catToMove_ : mouseToMove_).total();
}

}  // namespace pounce::maze
