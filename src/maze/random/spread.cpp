#include "maze/random/spread.hpp"

#include <tbb/parallel_for.h>

#include <utility>

#include "maze/rules.hpp"

namespace pounce::maze {

double Walks::workOfTurn(int turn, const Rules& rules) const {
  // What it costs to store a pair, to drain a cell's exits, and to begin a turn.
  constexpr double perPair = 8;
  constexpr double perCell = 16;
  constexpr double perTurn = 512;
  const Animal mover = turn % 2 == 1 ? rules.first : opponentOf(rules.first);
  const Animal waiter = opponentOf(mover);
  const int cells = of(mover).within(movesIn(turn, mover, rules));
  const int strips = Sheet::stripsFor(of(waiter).within(movesIn(turn, waiter, rules)));
  return (of(mover).firstSource[cells] + perPair * cells) * strips * Sheet::width +
         perCell * (mouse.size() + cat.size()) + perTurn;
}

std::uint64_t Walks::bytesToSpread() const {
  // Up to two exits a cell, in a list that grows.
  constexpr std::uint64_t exitBytesPerCell = 72;
  return mouse.bytes() + cat.bytes() + 2 * Sheet::bytesFor(mouse.size(), cat.size()) +
         exitBytesPerCell * (mouse.size() + cat.size());
}

Spread::Spread(const Puzzle& puzzle, const Walks& walks)
    : puzzle_(puzzle),
      walks_(walks),
      mouseToMove_(walks.mouse.size(), walks.cat.size()),
      catToMove_(walks.cat.size(), walks.mouse.size()),
      toMove_(puzzle.rules.first) {
  (toMove_ == Animal::cat ? catToMove_ : mouseToMove_).at(0, 0) = 1;
  listExits();
}

void Spread::listExits() {
  const auto consider = [&](Cell mouse, Cell cat) {
    if (!walks_.mouse.reaches(mouse) || !walks_.cat.reaches(cat)) return;
    const Ending ending = endingOf(puzzle_, {mouse, cat}).value_or(Ending::turnLimit);
    exits_.push_back(
        {walks_.mouse.numberOf(mouse), walks_.cat.numberOf(cat), winnerOf(puzzle_.rules, ending)});
  };
  for (const Cell mouse : walks_.mouse.cells) consider(mouse, mouse);
  if (!puzzle_.food) return;
  for (const Cell mouse : walks_.mouse.cells) consider(mouse, *puzzle_.food);
  for (const Cell cat : walks_.cat.cells) consider(*puzzle_.food, cat);
  // A mouse that sticks, with a cat that can neither catch it nor eat, only waits for the limit.
  if (walks_.meet || walks_.cat.reaches(puzzle_.food)) return;
  for (const Cell mouse : walks_.mouse.cells) {
    if (sticksAt(puzzle_, mouse)) consider(mouse, puzzle_.cat);
  }
}

void Spread::playTurn(bool parallel) {
  const Animal mover = std::exchange(toMove_, opponentOf(toMove_));
  const bool catMoves = mover == Animal::cat;
  const Sheet& before = catMoves ? catToMove_ : mouseToMove_;
  Sheet& now = catMoves ? mouseToMove_ : catToMove_;
  ++turnsPlayed_;

  // Only pairs within reach are written. Reach never shrinks, so the rest of `now` is still zero.
  const auto reachOf = [&](Animal animal) {
    return walks_.of(animal).within(movesIn(turnsPlayed_, animal, puzzle_.rules));
  };
  const int cells = reachOf(mover);
  const int strips = Sheet::stripsFor(reachOf(toMove_));
  const auto spread = [&](int strip) { spreadStrip(walks_.of(mover), cells, before, strip, now); };
  if (parallel) {
    tbb::parallel_for(0, strips, spread);
  } else {
    for (int strip = 0; strip < strips; ++strip) spread(strip);
  }

  // Summed apart first, so that many small chances are not rounded away against a large one.
  Odds ended;
  for (const Exit& exit : exits_) {
    double& chance = catMoves ? now.at(exit.mouse, exit.cat) : now.at(exit.cat, exit.mouse);
    chanceOf(ended, exit.winner) += std::exchange(chance, 0);
  }
  decided_ = {decided_.mouse + ended.mouse, decided_.cat + ended.cat, decided_.draw + ended.draw};
}

double Spread::undecided() const {
  return (toMove_ == Animal::cat ? catToMove_ : mouseToMove_).total();
}

}  // namespace pounce::maze
