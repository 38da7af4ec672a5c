// Generated mazes. One solve answers a grid for every start of the animals, so it is cheap to find
// a start at which a wrong variant differs from the true game. Most floors are small and large ones
// are rare, since a search memoised on both cells and the turn costs the cube of the floor's size.
#include <limits>
#include <set>

#include "judge/maze/edits.hpp"
#include "judge/maze/mistakes.hpp"
#include "judge/maze/variant_solver.hpp"
#include "judge/suite.hpp"

namespace pounce::judge {
namespace {

using maze::Puzzle;

constexpr int mostSmallFloor = 18;
constexpr int mostClimbingFloor = 22;
constexpr int mostTriesForTarget = 48;
constexpr int climbStepsPerCase = 24;
constexpr std::size_t casesPerClimb = 10;
constexpr std::size_t casesPerLargeGrid = 100;

/// A wrong variant for which counterexamples are wanted. The last one found is kept, since small
/// changes to it often give more.
struct Target {
  MazeVariant variant;
  std::optional<Puzzle> last{};
};

struct Generated {
  std::string_view name;
  std::string_view topic;
  Puzzle puzzle;
};

class MazeGenerator {
 public:
  MazeGenerator(maze::Preset preset, std::uint64_t seed) : preset_(preset), random_(seed, 1) {
    for (const MazeMistake& mistake : mazeMistakes(preset)) {
      for (const MazeVariant& variant : mistake.variants) {
        // The generator moves the animals after solving. That would change the rules of a variant
        // that depends on the starting cells.
        if (variant.mindsStartCells()) continue;
        if (topicOf(variant) != maze_topic::strategy) rules_.push_back({variant});
      }
    }
    for (const MazeMistake& mistake : mazeMistakes(maze::Preset::classic)) {
      for (const MazeVariant& variant : mistake.variants) {
        if (topicOf(variant) == maze_topic::strategy) strategies_.push_back({variant});
      }
    }
    for (int jump = 0; jump < 4 * (mazeBound - 1); ++jump) {
      const MoveRules lacking{.missingHeading = static_cast<Heading>(jump % 4),
                              .missingLength = static_cast<std::int8_t>(jump / 4 + 1)};
      jumps_.insert(jumps_.end(), {{{.mouse = lacking}}, {{.cat = lacking}}});
    }
    // The far cells come first, since the other small grids seldom have them.
    for (int cell = mazeBound * mazeBound - 1; cell >= 0; --cell) {
      const MoveRules lacking{.missingCell = static_cast<std::int8_t>(cell)};
      cells_.insert(cells_.end(), {{{.mouse = lacking}}, {{.cat = lacking}}});
    }
  }

  Generated next(std::size_t index) {
    // The last cases of the smallest suite are an open grid for each length of jump, so that every
    // run has them.
    const std::size_t left = leastGeneratedCases - index;
    if (index < leastGeneratedCases && left <= mazeBound) return openGrid(left);
    if (index % casesPerLargeGrid == casesPerLargeGrid / 2) return largeGrid();
    const std::size_t round = index / 10;
    switch (index % 10) {
      case 0: return counterexample("rule-decides", rules_, round);
      case 1: return counterexample("one-jump-decides", jumps_, round);
      case 2: return counterexample("one-cell-decides", cells_, round);
      case 3:
      case 4:
      case 5: return counterexample("strategy-decides", strategies_, 3 * round + index % 10 - 3);
      case 6: return longGame(round % casesPerClimb == 0);
      case 7:
        return {"distances-mislead", maze_topic::winning,
                closeGame(round % 2 == 0 ? smallGrid() : corridors())};
      default: return {"random-grid", maze_topic::mixed, uniformGrid(index % 40 == 8 ? 36 : 20)};
    }
  }

 private:
  Puzzle underPreset(const Puzzle& puzzle) { return underRules(puzzle, preset_, random_); }

  Puzzle smallGrid(int leastRows = 1, int leastColumns = 2) {
    const int longest = random_.below(3) == 0 ? mazeBound : 6;
    const int rows = random_.between(leastRows, std::max(leastRows, longest));
    const int columns =
        random_.between(std::max(leastColumns, rows == 1 ? 4 : 2), std::max(leastColumns, longest));
    const int most = std::min(rows * columns, mostSmallFloor);
    return underPreset(randomMaze(rows, columns, random_.between((most + 3) / 2, most), random_));
  }

  /// A maze with long paths and short jumps, where the cat can bar the way from afar.
  Puzzle corridors() {
    // Each draw is its own statement, since compilers evaluate arguments in different orders.
    const int columns = random_.between(5, mazeBound);
    const int rows = random_.between(5, mazeBound);
    Puzzle puzzle = underPreset(randomMaze(rows, columns, mostSmallFloor, random_));
    puzzle.catJump = 1;
    puzzle.mouseJump = random_.between(1, 2);
    return puzzle;
  }

  Puzzle uniformGrid(int mostFloor) {
    while (true) {
      const int wallPercent = random_.below(60);
      const int columns = random_.between(3, mazeBound);
      const int rows = random_.between(1, mazeBound);
      const Puzzle puzzle = scatteredMaze(rows, columns, wallPercent, random_);
      if (floorCellsOf(puzzle) > mostFloor) continue;
      return underPreset(oriented(puzzle, random_.below(8)));
    }
  }

  Generated openGrid(int catJump) {
    Puzzle puzzle = underPreset(scatteredMaze(mazeBound, mazeBound, 0, random_));
    puzzle.catJump = catJump;
    puzzle.mouseJump = 3 * catJump % mazeBound + 1;
    return {"open-grid", maze_topic::largeGrids, marginalGame(puzzle, catJump % 2 == 0)};
  }

  Generated largeGrid() {
    Puzzle puzzle = underPreset(scatteredMaze(mazeBound, mazeBound, random_.below(30), random_));
    if (random_.below(2) == 0) puzzle.catJump = random_.between(1, 2);
    const bool wanted = random_.below(2) == 0;
    return {"large-grid", maze_topic::largeGrids, marginalGame(puzzle, wanted)};
  }

  /// Moves the animals to one of the starts, or returns false if there is none. Half the time it
  /// prefers a start at which they are far apart.
  bool placeAmong(const Starts& starts, Puzzle& puzzle) {
    CellSet free = 0;
    for (int cell = 0; cell < mazeBound * mazeBound; ++cell) {
      if (puzzle.grid.isFloor(cellAt(cell)) && cellAt(cell) != puzzle.food) free |= setOf(cell);
    }
    std::vector<std::pair<int, int>> pairs;
    forEachCell(free, [&](int mouse) {
      forEachCell(starts[mouse] & free & ~setOf(mouse),
                  [&](int cat) { pairs.emplace_back(mouse, cat); });
    });
    if (pairs.empty()) return false;
    int furthest = 0;
    for (int draws = random_.below(2) == 0 ? 1 : 12; draws > 0; --draws) {
      const auto [mouse, cat] = random_.pick(pairs);
      const int distance = manhattanDistance(mouse, cat);
      if (distance <= furthest) continue;
      furthest = distance;
      puzzle.mouse = cellAt(mouse);
      puzzle.cat = cellAt(cat);
    }
    return true;
  }

  static Starts differing(Starts first, const Starts& second) {
    for (std::size_t mouse = 0; mouse < first.size(); ++mouse) first[mouse] ^= second[mouse];
    return first;
  }

  bool placeAgainst(const MazeVariant& variant, Puzzle& puzzle) {
    return placeAmong(differing(startsAnsweredTrue(puzzle), startsAnsweredTrue(puzzle, variant)),
                      puzzle);
  }

  /// Moves the animals to a start from which `winner` needs the most rounds. Returns that number,
  /// or 0 if it never wins.
  int placeAtSlowestWin(maze::Animal winner, Puzzle& puzzle) {
    const std::vector<Starts> wins = winsByRound(puzzle, winner);
    for (std::size_t round = wins.size() - 1; round > 0; --round) {
      if (placeAmong(differing(wins[round], wins[round - 1]), puzzle)) return round + 1;
    }
    return 0;
  }

  /// Moves the animals to a start that comparing distances would get wrong. If there is none, takes
  /// one whose winner depends on who moves first.
  Puzzle closeGame(Puzzle puzzle) {
    if (!placeAgainst(raceVariant, puzzle)) placeAgainst({.otherAnimalStarts = true}, puzzle);
    return puzzle;
  }

  Puzzle marginalGame(Puzzle puzzle, bool mouseWins) {
    if (mouseWins && placeAtSlowestWin(maze::Animal::mouse, puzzle) > 0) return puzzle;
    return closeGame(puzzle);
  }

  Puzzle gridFor(const MazeVariant& variant) {
    const std::int8_t cell = std::max(variant.mouse.missingCell, variant.cat.missingCell);
    if (cell >= 0) {
      return smallGrid(cellAt(cell).row + 1, std::max(cellAt(cell).column + 1, 2));
    }
    const bool ofMouse = variant.mouse.missingLength > 0;
    const MoveRules& lacking = ofMouse ? variant.mouse : variant.cat;
    if (lacking.missingLength == 0) return smallGrid();
    const int side = lacking.missingLength + 1;
    Puzzle puzzle = lacking.missingHeading <= Heading::down ? smallGrid(side) : smallGrid(1, side);
    (ofMouse ? puzzle.mouseJump : puzzle.catJump) = random_.between(side - 1, mazeBound);
    return puzzle;
  }

  Generated counterexample(std::string_view name, std::vector<Target>& targets, std::size_t turn) {
    Target& target = targets[turn % targets.size()];
    for (int attempt = 0; attempt < mostTriesForTarget * (target.last ? 1 : 8); ++attempt) {
      // New grids are tried first, so that the cases are not all of one family.
      const bool mutates = target.last && attempt >= mostTriesForTarget / 6;
      Puzzle puzzle = mutates ? mutated(*target.last, random_) : gridFor(target.variant);
      if (floorCellsOf(puzzle) > mostSmallFloor || !placeAgainst(target.variant, puzzle)) continue;
      target.last = puzzle;
      // These variants lack one particular jump or cell, so a turned grid would no longer expose
      // them.
      if (&targets != &jumps_ && &targets != &cells_) puzzle = oriented(puzzle, random_.below(8));
      return {name, topicOf(target.variant), puzzle};
    }
    return {"distances-mislead", maze_topic::winning, closeGame(smallGrid())};
  }

  /// Hill-climbs towards wins that take far longer than a plain race, because the winner must
  /// double back.
  Generated longGame(bool restarts) {
    if (restarts) {
      climber_ = smallGrid(4, 4);
      climber_.catJump = random_.between(1, 2);
      climbingFor_ = preset_ == maze::Preset::classic || random_.below(2) == 0 ? maze::Animal::mouse
                                                                               : maze::Animal::cat;
    }
    const Puzzle earlier = climber_;
    int best = std::numeric_limits<int>::min();
    for (int step = 0; step < climbStepsPerCase; ++step) {
      Puzzle puzzle = mutated(random_.below(4) == 0 ? earlier : climber_, random_);
      if (floorCellsOf(puzzle) > mostClimbingFloor) continue;
      const int rounds = placeAtSlowestWin(climbingFor_, puzzle);
      const int score = 5 * rounds - 2 * turnsToWin(puzzle, raceVariant).value_or(0);
      if (score >= best) climber_ = puzzle;
      best = std::max(best, score);
    }
    return {"slow-win", maze_topic::longGames, oriented(climber_, random_.below(8))};
  }

  maze::Preset preset_;
  Random random_;
  std::vector<Target> rules_;
  std::vector<Target> jumps_;
  std::vector<Target> cells_;
  std::vector<Target> strategies_;
  Puzzle climber_;
  maze::Animal climbingFor_ = maze::Animal::mouse;
};

}  // namespace

void addGeneratedMazes(maze::Preset preset, std::uint64_t seed, std::size_t count,
                       std::vector<TestCase>& cases) {
  std::set<Call> calls;
  for (const TestCase& test : cases) calls.insert(test.call);
  MazeGenerator generator(preset, seed);
  for (std::size_t index = 0; index < count;) {
    const Generated made = generator.next(index);
    const Call call = callOf(made.puzzle);
    if (!calls.insert(call).second) continue;
    cases.push_back({std::string(made.name), call, solveMaze(preset, call), made.topic});
    ++index;
  }
}

}  // namespace pounce::judge
