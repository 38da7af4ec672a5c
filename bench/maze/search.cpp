// A search for the requests on which Pounce is slowest beside the plain solver. Times are CPU
// seconds of the library on one thread.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <random>

#include "maze/request.hpp"
#include "maze/rules.hpp"
#include "maze/solver/cell_map.hpp"

namespace pounce::bench {
namespace {

/// A request counts only if the plain solver needs this long.
constexpr double leastPlainSeconds = 0.05;
/// In states times moves. Costlier designs are tried ever more seldom, and none past the second
/// figure, so that a few runs of the plain solver do not use up the search's time.
constexpr double cheapPlainWork = 1e8;
constexpr double mostPlainWork = 4e9;
constexpr int requestsPerDesign = 24;
constexpr std::size_t findsKept = 10;

/// The worst that earlier searches found, as they print it.
constexpr std::array earlierFinds{
    "serpentine catJump 2 stay 0 mouse 130 catFirst 1 limit 5000",
    "corridor catJump 3 stay 0 mouse 2796 cat 2690 catFirst 1 line 1",
    "spiral seed 192 catJump 2 mouseJump 4 food 4035 mouse 2595 cat 2194",
    "stairs seed 474 cleared 182 catJump 2 stay 0 mouse 3968 cat 62 limit 20000",
    "random scale 3 seed 533 cleared 1 walled 1 catJump 2 stay 0 sticky 1 mouse 3839 cat 4030 line "
    "1",
    "random scale 3 seed 248 cleared 1 walled 1 catJump 2 stay 0 mouse 3219 catFirst 1 line 1",
    "open walled 366 catJump 40 stay 0 mouse 908 cat 4030 draw 1 line 1",
    "spiral side 96 seed 997 catJump 12 mouseJump 40 stay 0 mouse 7241 cat 6908 catFirst 1 limit "
    "20000 line 1",
    "serpentine side 96 cleared 1 mouseJump 40 stay 0 mouse 4017 cat 1178 line 1",
    "pillars seed 351 cleared 7 catJump 40 mouseJump 40 stay 0 mouse 1842 cat 2045 limit 5000 line "
    "1",
    "stairs seed 351 cleared 7 catJump 40 mouseJump 40 stay 0 sticky 1 mouse 3504 draw 1",
    "stairs seed 31 cleared 182 catJump 2 stay 0 mouse 1661 cat 62 limit 5000 draw 1 line 1",
    "braid seed 789 cleared 56 mouseJump 3 food 131 mouse 1681 cat 1815 catFirst 1 line 1",
    "braid seed 77 cleared 5 catJump 12 mouseJump 2 stay 0 sticky 1 mouse 511 cat 993 line 1",
    "open catJump 40 stay 0 mouse 3946 catFirst 1 line 1",
};

struct Find {
  MazeRequest request;
  Comparison comparison;
};

int drawJump(Random& random) {
  return random.pick(std::array{1, 1, 1, 2, 2, 2, 3, 3, 4, 6, 12, 40});
}

int drawCount(Random& random) { return random.below(1 << random.below(11)); }

/// A corner, a cell near another, or any.
int drawPlace(Random& random, int side, int near) {
  const int area = side * side;
  switch (random.below(4)) {
    case 0: return random.pick(std::array{0, side - 2, area - 2 * side, area - side - 2});
    case 1: return (near + area + side * random.between(-4, 4) + random.between(-4, 4)) % area;
    default: return random.below(area);
  }
}

constexpr int designMutations = 11;

void mutateDesign(MazeDesign& design, int which, Random& random, const std::vector<int>& sides) {
  switch (which) {
    case 0: design.shape = random.pick(maze::shapes); break;
    case 1: design.side = random.pick(sides); break;
    case 2: design.scale = random.pick(std::array{1, 1, 1, 1, 2, 3, 5}); break;
    case 3: design.seed = random.below(1000); break;
    case 4: design.cleared = drawCount(random); break;
    case 5: design.walled = random.below(2) * drawCount(random); break;
    case 6: design.catJump = drawJump(random); break;
    case 7: design.mouseJump = drawJump(random); break;
    case 8: design.stay = random.below(2) == 0; break;
    case 9: design.stickyWalls = random.below(4) == 0; break;
    default: design.food = random.below(2) == 0 ? -1 : drawPlace(random, design.side, 0);
  }
}

/// `turns` is the length of the last game, near which a limit is hardest to judge.
void mutateQuestion(MazeRequest& request, Random& random, int turns) {
  const int side = request.design.side;
  switch (random.below(8)) {
    case 0:
    case 1:
      request.mouse = drawPlace(random, side, random.pick(std::array{request.mouse, request.cat}));
      break;
    case 2:
    case 3:
      request.cat = drawPlace(random, side, random.pick(std::array{request.mouse, request.cat}));
      break;
    case 4: request.catFirst = !request.catFirst; break;
    case 5: request.drawAtLimit = !request.drawAtLimit; break;
    case 6: request.line = !request.line; break;
    default:
      request.turnLimit = random.pick(std::array{
          0, 0, 70, 300, 1000, 5000, 20'000, maze::maxTurnLimit, turns, std::max(turns - 1, 0)});
  }
}

bool isWorthTrying(const MazeRequest& request, Random& random) {
  const maze::Puzzle puzzle = request.puzzle();
  double cells = 0;
  double moves = 0;
  maze::forEachFloorCell(puzzle.grid, [&](maze::Cell cell) {
    ++cells;
    for (const maze::Animal animal : {maze::Animal::mouse, maze::Animal::cat}) {
      forEachMove(puzzle, animal, cell, [&](maze::Cell) { ++moves; });
    }
  });
  return cells * moves <= mostPlainWork &&
         random.below(1000) * cells * moves <= 1000 * cheapPlainWork;
}

double badness(const Comparison& comparison) {
  return comparison.plainSeconds < leastPlainSeconds ? 0 : 1 / comparison.ratio();
}

/// Climbs from the request by changes that leave its design alone.
Find worstOfDesign(const MazeRequest& first, Random& random) {
  const PlainBaseline plain(first);
  Find worst{first, plain.compare(first, 1)};
  for (int tried = 1; tried < requestsPerDesign; ++tried) {
    MazeRequest request = worst.request;
    for (int changes = random.between(1, 4); changes > 0; --changes) {
      mutateQuestion(request, random, worst.comparison.verdict.turns.value_or(0));
    }
    const Comparison comparison = plain.compare(request, 1);
    if (badness(comparison) >= badness(worst.comparison)) worst = {request, comparison};
  }
  // The slowest of many single runs is likely to have been unlucky.
  worst.comparison = plain.compare(worst.request, 3);
  return worst;
}

void printTargets(double worstRatio) {
  printTarget("no request is slower than plain", worstRatio >= 1);
  printTarget(fmt::format("{:.1f} times plain at worst, of 10 wanted", worstRatio),
              worstRatio >= 10);
}

}  // namespace

void benchSearch(MazeBench& bench) {
  const std::uint64_t seed = bench.seed ? *bench.seed : std::random_device()();
  const std::vector<int> sides = bench.side ? std::vector{*bench.side} : std::vector{64, 96};
  fmt::print("  seed {}, for {} s of CPU time; each new worst:\n", seed, bench.seconds);
  Random random(seed);
  std::vector<Find> finds;  // The worst first.
  int designs = 0;
  for (const std::clock_t end = std::clock() + bench.seconds * CLOCKS_PER_SEC;
       std::clock() < end;) {
    MazeRequest request{.mouse = random.below(1 << 14), .cat = random.below(1 << 14)};
    const int source = random.below(finds.empty() ? 2 : 3);
    if (source == 0) {
      for (int which = 0; which < designMutations; ++which) {
        mutateDesign(request.design, which, random, sides);
      }
    } else {
      request = source == 1 ? MazeRequest::fromText(random.pick(earlierFinds))
                            : finds[random.below(random.below(finds.size()) + 1)].request;
      if (bench.side) request.design.side = *bench.side;
      for (int changes = random.between(1, 3); changes > 0; --changes) {
        mutateDesign(request.design, random.below(designMutations), random, sides);
      }
    }
    if (!isWorthTrying(request, random)) continue;
    Find find;
    try {
      find = worstOfDesign(request, random);
    } catch (const std::length_error&) {
      continue;  // Some game is too long for the plain solver.
    }
    ++designs;
    if (badness(find.comparison) == 0) continue;
    if (finds.empty() || find.comparison.ratio() < finds.front().comparison.ratio()) {
      printComparison(find.request, find.comparison);
    }
    finds.push_back(find);
    std::ranges::sort(finds, {}, [](const Find& one) { return one.comparison.ratio(); });
    finds.resize(std::min(finds.size(), findsKept));
  }
  fmt::print("  {} requests on {} mazes were answered rightly; the worst:\n",
             designs * requestsPerDesign, designs);
  for (const Find& find : finds) printComparison(find.request, find.comparison);
  if (!finds.empty()) printTargets(finds.front().comparison.ratio());
}

void benchFinds(MazeBench& bench) {
  std::vector<std::string> texts = bench.requests;
  if (texts.empty()) texts.assign(earlierFinds.begin(), earlierFinds.end());
  std::vector<double> ratios;
  for (const std::string& text : texts) {
    if (!bench.wants(text)) continue;
    const MazeRequest request = MazeRequest::fromText(text);
    const Comparison comparison = PlainBaseline(request).compare(request, 3);
    printComparison(request, comparison);
    ratios.push_back(comparison.ratio());
  }
  if (!ratios.empty()) printTargets(std::ranges::min(ratios));
}

}  // namespace pounce::bench
