// Real maps. Times are for the library, from a puzzle in memory to its answer.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/text.hpp"
#include "maze/bench.hpp"
#include "maze/rules.hpp"
#include "maze/solver/audit.hpp"
#include "maze/solver/maps.hpp"
#include "pounce/maze.hpp"
#include "reference/maze.hpp"

namespace pounce::bench {
namespace {

using maze::MapStart;
using maze::Puzzle;

constexpr std::uint64_t gibibyte = 1 << 30;
constexpr std::array<std::optional<int>, 2> bothLimits{std::nullopt, 1000};

template <class Wanted>
std::vector<MapStart> listedStarts(const MazeBench& bench, Wanted wanted) {
  std::vector<MapStart> starts = maze::loadMapStarts(bench.starts, bench.maps);
  std::erase_if(starts, [&](const MapStart& start) { return !wanted(start); });
  return starts;
}

std::vector<MapStart> unlimitedStartsOn(const MazeBench& bench, std::string_view map) {
  std::vector<MapStart> starts = listedStarts(bench, [&](const MapStart& start) {
    return start.map == map && !start.puzzle.rules.turnLimit;
  });
  if (starts.empty()) throw std::runtime_error(fmt::format("no start is listed on {}", map));
  return starts;
}

/// The food lies where it does on Berlin_1_256.map, at four times the scale.
MapStart cityStart(const MazeBench& bench) {
  const std::string map = "Berlin_0_1024.map";
  MapStart start{map, maze::loadMap(bench.maps / map, {0, 0}, {0, 1}, {592, 844})};
  start.puzzle.mouseJump = 2;
  return start;
}

void addDrawnStarts(std::vector<MapStart>& starts, int count) {
  const MapStart model = starts.front();
  Random random(1728);
  for (int i = 0; i < count; ++i) {
    starts.push_back({model.map, maze::drawUnsettledStart(random, model.puzzle)});
  }
}

/// A mouse that wins with no limit may not win with one.
MapStart withLimit(MapStart start, std::optional<int> limit) {
  start.puzzle.rules.turnLimit = limit;
  if (limit && start.winner == maze::Winner::mouse) start.winner.reset();
  return start;
}

struct Trial {
  bool withLine = false;
  int runs = 1;  ///< The median counts.
};

Measured measureStart(const MazeBench& bench, const MapStart& start, Trial trial = {}) {
  const Puzzle& puzzle = start.puzzle;
  const auto work = [&] {
    if (!trial.withLine) return std::string(nameOf(maze::solve(puzzle, bench.budget)));
    const maze::Line line = maze::perfectLine(puzzle, bench.budget);
    requireRight(!start.turns || line.turns == start.turns, "the length of a line");
    return fmt::format("{} in {}", nameOf(line.winner), line.turns.value_or(0));
  };
  std::vector<Measured> runs(trial.runs);
  for (Measured& run : runs) run = measureApart(work);
  std::sort(runs.begin(), runs.end(),
            [](const Measured& a, const Measured& b) { return a.cpuSeconds < b.cpuSeconds; });
  Measured run = runs[runs.size() / 2];
  const std::optional<int> limit = puzzle.rules.turnLimit;
  fmt::print(
      "  {:18} jumps {},{} mouse {:4},{:<4} cat {:4},{:<4} limit {:4}  {:12}{:8.3f} s, CPU {:.3f} "
      "s {:>9}\n",
      start.map, puzzle.catJump, puzzle.mouseJump, puzzle.mouse.row, puzzle.mouse.column,
      puzzle.cat.row, puzzle.cat.column, limit ? std::to_string(*limit) : "none", run.output,
      run.seconds, run.cpuSeconds, sizeText(run.peakBytes));
  requireRight(!start.winner || run.output.starts_with(nameOf(*start.winner)), start.map);
  return run;
}

/// One run of the plain solver answers all the starts, which differ only in the animals' cells, but
/// each would need that whole run. Returns a letter for each start without and with the limit.
Measured measurePlain(const std::vector<MapStart>& starts) {
  return measureApart([&] {
    const reference::PlainMaze plain(starts.front().puzzle, reference::PlainMaze::Wins::ofMouse);
    std::string winners;
    for (const std::optional<int> limit : bothLimits) {
      for (const MapStart& start : starts) {
        const maze::Verdict verdict = plain.verdict(maze::startOf(start.puzzle));
        const bool inTime = !limit || verdict.turns <= limit;
        winners += verdict.winner == maze::Winner::mouse && inTime ? 'm' : 'c';
      }
    }
    return winners;
  });
}

void compareWithPlain(MazeBench& bench, std::vector<MapStart> starts) {
  addDrawnStarts(starts, 5);
  const Measured plain = measurePlain(starts);
  fmt::print("  the plain solver: CPU {:.2f} s, {}\n", plain.cpuSeconds, sizeText(plain.peakBytes));
  if (bench.plainSeconds == 0) bench.plainSeconds = plain.seconds;
  auto winner = plain.output.begin();
  for (const std::optional<int> limit : bothLimits) {
    double total = 0;
    double slowest = 0;
    for (const MapStart& listed : starts) {
      MapStart start = withLimit(listed, limit);
      const maze::Winner expected = *winner++ == 'm' ? maze::Winner::mouse : maze::Winner::cat;
      requireRight(start.winner.value_or(expected) == expected, "the plain solver");
      start.winner = expected;
      // One hiccup of the machine is longer than a whole run.
      const double seconds = measureStart(bench, start, {.runs = 5}).cpuSeconds;
      total += seconds;
      slowest = std::max(slowest, seconds);
    }
    const int wanted = limit ? 100 : 150;
    printTarget(
        fmt::format(
            "by CPU, {:.0f} times the plain solver at worst and {:.0f} overall, of {} wanted",
            plain.cpuSeconds / slowest, plain.cpuSeconds * starts.size() / total, wanted),
        plain.cpuSeconds >= wanted * slowest);
  }
}

/// Returns the seconds, the bytes and the floor cells of the table alone.
std::array<double, 3> measureTable(const MazeBench& bench, MapStart start) {
  Random random(1728);
  const Puzzle puzzle = maze::drawUnsettledStart(random, start.puzzle);
  const Measured run = measureApart([&] {
    std::optional<maze::AuditedTable> table;
    const double seconds = secondsFor([&] { table.emplace(puzzle, bench.budget); });
    requireRight(table->countDisagreements(random, 2000) == 0, "a state and its successors");
    return std::to_string(seconds);
  });
  int cells = 0;
  maze::forEachFloorCell(puzzle.grid, [&](maze::Cell) { ++cells; });
  const double seconds = std::stod(run.output);
  fmt::print("  {:18} {:>7} cells {:8.2f} s {:>9}; 2,000 walks agree with their successors\n",
             start.map, grouped(cells), seconds, sizeText(run.peakBytes));
  return {seconds, static_cast<double>(run.peakBytes), static_cast<double>(cells)};
}

void playAgainstOpponents(const MazeBench& bench, const MapStart& start) {
  using Opponent = maze::AuditedTable::Opponent;
  const Measured run = measureApart([&] {
    Random random(1728);
    const Puzzle puzzle = maze::drawUnsettledStart(random, start.puzzle);
    const maze::AuditedTable table(puzzle, bench.budget);
    // A mouse's strategy needs lengths, which cost far more than the table, so it has few starts.
    std::vector starts{maze::startOf(puzzle)};
    starts.push_back(maze::startOf(maze::drawUnsettledStart(random, puzzle)));
    for (int i = 0; i < 8; ++i) {
      if (const auto blocked = table.drawBlockedStart(random)) starts.push_back(*blocked);
    }
    std::size_t mouseWins = 0;
    for (const maze::State& state : starts) {
      mouseWins += table.mouseWins(state) ? 1 : 0;
      for (const Opponent opponent : {Opponent::random, Opponent::greedy}) {
        requireRight(table.winnerBeats(state, opponent, random), "the winner's strategy");
      }
    }
    return fmt::format("the mouse from {} and the cat from {}", counted(mouseWins, "start"),
                       starts.size() - mouseWins);
  });
  fmt::print("  {:18} {} beat random and greedy opponents\n", start.map, run.output);
}

}  // namespace

double plainSecondsOnMap(MazeBench& bench) {
  if (bench.plainSeconds == 0) {
    bench.plainSeconds = measurePlain(unlimitedStartsOn(bench, "ost003d.map")).seconds;
  }
  return bench.plainSeconds;
}

void benchAgainstPlain(MazeBench& bench) {
  std::vector<MapStart> starts = unlimitedStartsOn(bench, "ost003d.map");
  while (!starts.empty()) {
    const Puzzle model = starts.front().puzzle;
    const auto alike = std::stable_partition(starts.begin(), starts.end(), [&](const auto& start) {
      return start.puzzle.food != model.food || start.puzzle.catJump != model.catJump ||
             start.puzzle.mouseJump != model.mouseJump;
    });
    compareWithPlain(bench, {alike, starts.end()});
    starts.erase(alike, starts.end());
  }
}

void benchListedStarts(MazeBench& bench) {
  const auto isSmall = [](const MapStart& start) { return start.puzzle.grid.rows() < 512; };
  for (const MapStart& start : listedStarts(bench, isSmall)) measureStart(bench, start);
}

void benchLargeMaps(MazeBench& bench) {
  double slowest = 0;
  std::uint64_t peak = 0;
  for (const char* map : {"random512-10-0.map", "maze512-32-9.map", "64room_007.map"}) {
    std::vector<MapStart> starts = unlimitedStartsOn(bench, map);
    addDrawnStarts(starts, 1);
    for (const MapStart& start : starts) {
      for (const std::optional<int> limit : bothLimits) {
        const Measured run = measureStart(bench, withLimit(start, limit));
        if (!limit) slowest = std::max(slowest, run.seconds);
        peak = std::max(peak, run.peakBytes);
      }
    }
  }
  printTarget(fmt::format("512x512 in {}, of 1 GiB allowed", sizeText(peak)), peak <= gibibyte);
  plainSecondsOnMap(bench);
  printTarget(fmt::format("with no limit, {:.2f} of the plain solver's time on ost003d.map, of 2",
                          slowest / bench.plainSeconds),
              slowest <= 2 * bench.plainSeconds);

  std::vector<MapStart> city{cityStart(bench)};
  addDrawnStarts(city, 1);
  peak = 0;
  for (const std::optional<int> limit : bothLimits) {
    peak = std::max(peak, measureStart(bench, withLimit(city.back(), limit)).peakBytes);
  }
  printTarget(fmt::format("1024x1024 in {}, of 8 GiB allowed", sizeText(peak)),
              peak <= 8 * gibibyte);
}

void benchLines(MazeBench& bench) {
  std::vector<MapStart> starts = listedStarts(
      bench, [](const MapStart& start) { return start.map == "Berlin_1_256.map" && start.turns; });
  starts.push_back(withLimit(unlimitedStartsOn(bench, "Berlin_1_256.map").front(), 1000));
  std::uint64_t peak = 0;
  for (const MapStart& start : starts) {
    peak = std::max(peak, measureStart(bench, start, {.withLine = true}).peakBytes);
  }
  printTarget(fmt::format("{}, of 1 GiB allowed", sizeText(peak)), peak <= gibibyte);
}

void benchWholeTables(MazeBench& bench) {
  const auto town = measureTable(bench, unlimitedStartsOn(bench, "Berlin_1_256.map").front());
  const auto city = measureTable(bench, cityStart(bench));
  for (const int figure : {0, 1}) {
    const double power = std::log(city[figure] / town[figure]) / std::log(city[2] / town[2]);
    printTarget(fmt::format("{} grows as cells^{:.2f}, of 1.6 allowed",
                            figure == 0 ? "time" : "memory", power),
                power <= 1.6);
  }
  playAgainstOpponents(bench, cityStart(bench));
}

}  // namespace pounce::bench
