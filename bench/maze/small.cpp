// Many small grids, in CPU time. The program's includes starting, reading and printing; the plain
// solver's is for solving alone.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "base/random.hpp"
#include "maze/bench.hpp"
#include "reference/maze.hpp"
#include "support/files.hpp"
#include "support/program.hpp"

namespace pounce::bench {
namespace {

/// A fifth of the cells are walls, and jumps run from 1 to 8, as in the original problem.
maze::Puzzle drawEightByEight(Random& random) {
  std::vector<std::string> rows(8);
  for (std::string& row : rows) {
    while (row.size() < 8) row += random.below(5) == 0 ? '#' : '.';
  }
  for (std::string_view left = "MCF"; !left.empty();) {
    const int at = random.below(64);
    char& cell = rows[at / 8][at % 8];
    if (cell != '.' && cell != '#') continue;
    cell = left.front();
    left.remove_prefix(1);
  }
  const int catJump = random.between(1, 8);
  return maze::Puzzle::fromRows(rows, catJump, random.between(1, 8));
}

}  // namespace

void benchSmallGrids(MazeBench& /*bench*/) {
  constexpr int grids = 40'000;
  constexpr int runs = 9;
  Random random(1728);
  std::vector<maze::Puzzle> puzzles;
  std::string text;
  while (puzzles.size() < grids) {
    const maze::Puzzle& puzzle = puzzles.emplace_back(drawEightByEight(random));
    text += fmt::format("{{\"grid\":[\"{}\"],\"catJump\":{},\"mouseJump\":{}}}\n",
                        fmt::join(puzzle.toRows(), "\",\""), puzzle.catJump, puzzle.mouseJump);
  }
  const testing::ScratchFolder folder;
  testing::writeFile(folder / "grids.jsonl", text);

  std::string expected;
  const double plain = cpuSecondsOnce([&] {
    for (const maze::Puzzle& puzzle : puzzles) {
      const reference::PlainMaze solved(puzzle, reference::PlainMaze::Wins::ofMouse);
      expected += solved.verdictOfStart().winner == maze::Winner::mouse ? "true\n" : "false\n";
    }
  });
  std::vector<double> times;
  while (times.size() < runs) {
    testing::Finished run;
    times.push_back(cpuSecondsOnce([&] {
      run = testing::runPounce({"maze", "solve", folder / "grids.jsonl", "--threads", "1"});
    }));
    requireRight(run.code == 0 && run.out == expected, "the 8x8 grids");
  }
  std::sort(times.begin(), times.end());
  const double median = times[runs / 2];
  fmt::print("  plain {:.2f} s, pounce {:.3f} s (the median of {} runs, {:.2f} us a grid)\n", plain,
             median, runs, median / grids * 1e6);
  printTarget(fmt::format("{:.1f} times the plain solver, of 60 wanted", plain / median),
              plain >= 60 * median);
}

}  // namespace pounce::bench
