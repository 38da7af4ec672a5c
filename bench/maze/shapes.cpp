// Drawn shapes with no turn limit. Times are CPU seconds of the library.
#include "maze/solver/shapes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "base/text.hpp"
#include "maze/bench.hpp"
#include "maze/rules.hpp"
#include "pounce/maze.hpp"

namespace pounce::bench {
namespace {

struct ShapeCase {
  std::string name;
  maze::Puzzle puzzle;
};

std::vector<ShapeCase> shapeCases(int side) {
  std::vector<ShapeCase> cases;
  for (const maze::Shape shape : maze::shapes) {
    Random random(1);
    const maze::Puzzle drawn = shapePuzzle(shape, side, random);
    for (const maze::Preset preset : {maze::Preset::classic, maze::Preset::chase}) {
      for (const bool fed : {true, false}) {
        for (const int jump : {1, 2}) {
          maze::Puzzle puzzle = drawn;
          puzzle.mouseJump = jump;
          puzzle.rules = rulesOf(preset);
          puzzle.rules.turnLimit.reset();
          if (!fed) puzzle.food.reset();
          if (!fed) puzzle.rules.atLimit = maze::AtLimit::draw;
          cases.push_back({fmt::format("{} {} {} {} jump{}", nameOf(shape), side, nameOf(preset),
                                       fed ? "fed" : "nofood", jump),
                           std::move(puzzle)});
        }
      }
    }
  }
  return cases;
}

/// The line must be a legal game with the winner's result.
void checkLine(const maze::Puzzle& puzzle, const maze::Line& line, maze::Winner winner) {
  maze::Game game(puzzle);
  for (const maze::Cell to : line.cells) game.play(to);
  requireRight(line.winner == winner, "the winner of a line");
  requireRight(line.turns ? game.result() && game.result()->winner == winner : !game.result(),
               "the end of a line");
}

/// Its output is the seconds for the winner and for the line.
Measured timeShape(const MazeBench& bench, const ShapeCase& drawn) {
  return measureApart([&] {
    maze::Winner winner{};
    maze::Line line;
    const double bare = cpuSecondsFor([&] { winner = solve(drawn.puzzle, bench.budget); });
    const double whole = cpuSecondsFor([&] { line = perfectLine(drawn.puzzle, bench.budget); });
    checkLine(drawn.puzzle, line, winner);
    fmt::print("  {:36}{:5} in {:5}  bare {:8.4f} s, line {:8.4f} s", drawn.name, nameOf(winner),
               line.turns ? std::to_string(*line.turns) : "-", bare, whole);
    return fmt::format("{} {}", bare, whole);
  });
}

}  // namespace

void benchShapes(MazeBench& bench) {
  for (const int side : bench.side ? std::vector{*bench.side} : std::vector{128, 256}) {
    double slowestBare = 0;
    double slowestLine = 0;
    std::uint64_t peak = 0;
    for (const ShapeCase& drawn : shapeCases(side)) {
      if (!bench.wants(drawn.name)) continue;
      const Measured run = timeShape(bench, drawn);
      fmt::print(" {:>10}\n", sizeText(run.peakBytes));
      double bare = 0;
      double line = 0;
      std::istringstream(run.output) >> bare >> line;
      slowestBare = std::max(slowestBare, bare);
      slowestLine = std::max(slowestLine, line);
      peak = std::max(peak, run.peakBytes);
    }
    fmt::print("  side {}, in CPU time: the winner in {:.2f} s at most, the line in {:.2f} s\n",
               side, slowestBare, slowestLine);
    printTarget(fmt::format("{} at most, of 2 GiB allowed", sizeText(peak)),
                peak <= std::uint64_t{2} << 30);
  }
}

}  // namespace pounce::bench
