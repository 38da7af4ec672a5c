#include "report/maze/perfect_game.hpp"

#include "maze/rules.hpp"
#include "pounce/errors.hpp"

namespace pounce::report {

using namespace maze;

namespace {

std::optional<Verdict> verdictWithoutLimit(Puzzle puzzle, const Budget& budget) {
  puzzle.rules.turnLimit.reset();
  // A draw tells a block apart from a win that the cat can force.
  puzzle.rules.atLimit = AtLimit::draw;
  try {
    const Line line = perfectLine(puzzle, budget);
    return Verdict{line.winner, line.turns};
  } catch (const ResourceError&) {
    // A winner takes far less memory than a length.
  }
  try {
    return Verdict{solve(puzzle, budget), std::nullopt};
  } catch (const ResourceError&) {
    return std::nullopt;
  }
}

}  // namespace

PerfectGame playPerfectly(const Puzzle& puzzle, const Budget& budget) {
  PerfectGame game{perfectLine(puzzle, budget)};
  if (game.line.ending == Ending::turnLimit)
    game.withoutLimit = verdictWithoutLimit(puzzle, budget);
  return game;
}

std::vector<State> statesOf(const Puzzle& puzzle, const Line& line) {
  std::vector<State> states{startOf(puzzle)};
  for (const Cell cell : line.cells) states.push_back(after(states.back(), cell));
  return states;
}

}  // namespace pounce::report
