// Lines and play on a map of a million cells.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <sstream>

#include "base/text.hpp"
#include "maze/bench.hpp"
#include "maze/rules.hpp"
#include "maze/solver/audit.hpp"
#include "maze/solver/maps.hpp"
#include "pounce/maze.hpp"
#include "support/program.hpp"

namespace pounce::bench {
namespace {

constexpr std::string_view cityMap = "Berlin_0_1024.map";

double programSeconds(const std::vector<std::string>& words) {
  std::array<double, 5> times{};
  for (double& time : times) {
    time = secondsFor([&] { requireRight(testing::runPounce(words).code == 0, "a chase"); });
  }
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

/// Through the program, since reading the map is most of a bare answer.
void timeChases(const MazeBench& bench) {
  double worst = 0;
  for (const auto& [mouse, cat] : {std::pair{"5,5", "512,512"}, {"5,5", "5,12"}, {"5,5", "6,12"}}) {
    std::vector<std::string> words{
        "maze", "solve",  bench.maps / cityMap, "--rules", "chase", "--mouse", mouse, "--cat",
        cat,    "--food", "1018,1018"};
    const double bare = programSeconds(words);
    words.emplace_back("--line");
    const double line = programSeconds(words);
    fmt::print("  chase, mouse {} cat {:8} bare {:.3f} s, line {:.3f} s\n", mouse, cat, bare, line);
    worst = std::max(worst, line / bare);
  }
  printTarget(fmt::format("a line costs {:.1f} bare answers at worst, of 4 allowed", worst),
              worst <= 4);
}

/// Returns the CPU seconds of the line, or of the slowest of the first turns of play if that is
/// more.
double timeLineAndPlay(const MazeBench& bench, const maze::Puzzle& puzzle) {
  const Measured run = measureApart([&] {
    maze::Line line;
    const double lineSeconds = cpuSecondsFor([&] { line = perfectLine(puzzle, bench.budget); });
    maze::PerfectPlayer player(puzzle);
    maze::Game game(puzzle);
    maze::Verdict expected{line.winner, line.turns};
    double moveSeconds = 0;
    for (int turn = 0; turn < 4 && !game.result(); ++turn) {
      const std::clock_t start = std::clock();
      const maze::Advice advice = player.advise(game.state(), bench.budget);
      moveSeconds =
          std::max(moveSeconds, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
      requireRight(advice.verdict == expected, "a verdict in play");
      game.play(advice.bestMove.value());
      if (expected.turns) --*expected.turns;
    }
    fmt::print("  mouse {:11} cat {:11} {:5} in {:4}  CPU: line {:6.2f} s, a move {:6.2f} s",
               cellText(puzzle.mouse), cellText(puzzle.cat), nameOf(line.winner),
               line.turns.value_or(0), lineSeconds, moveSeconds);
    return std::to_string(std::max(lineSeconds, moveSeconds));
  });
  fmt::print(" {:>10}\n", sizeText(run.peakBytes));
  return std::stod(run.output);
}

/// Starts from which the mouse is nearer the food and still loses, which no race can show.
std::vector<maze::Puzzle> drawBlockedStarts(const MazeBench& bench, maze::Puzzle puzzle) {
  const Measured drawn = measureApart([&] {
    const maze::AuditedTable table(puzzle, bench.budget);
    Random random(1728);
    std::string text;
    for (int count = 0; count < 3; ++count) {
      const maze::State start = table.drawBlockedStart(random).value();
      text += fmt::format("{} {} {} {} ", start.mouse.row, start.mouse.column, start.cat.row,
                          start.cat.column);
    }
    return text;
  });
  std::istringstream cells(drawn.output);
  std::vector<maze::Puzzle> starts;
  while (cells >> puzzle.mouse.row >> puzzle.mouse.column >> puzzle.cat.row >> puzzle.cat.column) {
    starts.push_back(puzzle);
  }
  return starts;
}

}  // namespace

void benchCity(MazeBench& bench) {
  if (bench.wants("chase")) timeChases(bench);
  if (!bench.wants("play")) return;
  maze::Puzzle puzzle = maze::loadMap(bench.maps / cityMap, {5, 5}, {512, 512}, {1018, 1018});
  double slowest = timeLineAndPlay(bench, puzzle);
  puzzle.mouseJump = 2;
  puzzle.food = maze::Cell{592, 844};
  Random random(1728);
  for (int start = 0; start < 3; ++start) {
    slowest = std::max(slowest, timeLineAndPlay(bench, maze::drawUnsettledStart(random, puzzle)));
  }
  for (const maze::Puzzle& blocked : drawBlockedStarts(bench, puzzle)) {
    slowest = std::max(slowest, timeLineAndPlay(bench, blocked));
  }
  if (!bench.withPlain) return;
  const double plain = plainSecondsOnMap(bench);
  printTarget(fmt::format("{:.1f} s at most, of the {:.1f} s that plain needs for ost003d.map",
                          slowest, plain),
              slowest <= plain);
}

}  // namespace pounce::bench
