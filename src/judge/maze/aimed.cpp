// Most random mazes are a plain race, which nearly any program gets right. The mazes here are
// chosen because the answer depends on one rule, or on a long or close game. Their floors are kept
// small, since a solution's memoised search has a state for each pair of floor cells.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "judge/maze/edits.hpp"
#include "judge/maze/mistakes.hpp"
#include "judge/maze/rare_grids.hpp"
#include "judge/maze/variant_solver.hpp"

namespace pounce::judge {
namespace {

using maze::Puzzle;

constexpr int mostFloorCells = 22;
constexpr int mostTriesForCounterexample = 20'000;
constexpr int mostTriesForShape = 600;
constexpr int climbSteps = 12'000;

class AimedMazeBuilder {
 public:
  AimedMazeBuilder(maze::Preset preset, std::uint64_t seed) : preset_(preset), random_(seed) {}

  std::vector<TestCase> build() {
    topic_ = maze_topic::winning;
    addFixedCases();
    topic_ = maze_topic::moving;
    addJumpLengths();
    for (const MazeMistake& mistake : mazeMistakes(preset_)) addCounterexamples(mistake);
    if (preset_ == maze::Preset::classic) {
      // This kind of grid is too rare for the random search to find, so one is written out.
      topic_ = maze_topic::strategy;
      addTurned("mouse-must-retreat", Puzzle::fromRows({"F....", ".....", "...#.", ".C.M."}, 1, 3),
                4);
      topic_ = maze_topic::largeGrids;
      addShapes();
      topic_ = maze_topic::longGames;
      addLongGames();
      addLongestGame();
    }
    topic_ = maze_topic::moving;
    addRareGrids();
    std::stable_sort(named_.begin(), named_.end(), [](const Named& a, const Named& b) {
      return areaOf(a.puzzle) < areaOf(b.puzzle);
    });
    std::vector<TestCase> suite;
    for (const Named& named : named_) {
      const Call call = callOf(named.puzzle);
      suite.push_back({named.name, call, solveMaze(preset_, call), named.topic});
    }
    return suite;
  }

 private:
  struct Named {
    std::string name;
    std::string_view topic;
    Puzzle puzzle;
  };

  void add(std::string_view name, const Puzzle& puzzle) {
    if (calls_.insert(callOf(puzzle)).second) named_.push_back({std::string(name), topic_, puzzle});
  }

  /// Each copy takes the next of the 8 orientations, since a solution may be wrong in one
  /// direction.
  void addTurned(std::string_view name, const Puzzle& puzzle, int times = 1) {
    for (int i = 0; i < times; ++i) add(name, oriented(puzzle, symmetry_++ % 8));
  }

  void addFixedCases() {
    int number = 0;
    for (const Call& example : mazeProblem(preset_).examples) {
      add("example-" + std::to_string(++number), puzzleOf(example));
    }
    addTurned("mouse-beside-the-food", Puzzle::fromRows({"CMF"}), 4);
    addTurned("cat-beside-the-food", Puzzle::fromRows({"M.FC"}), 4);
    addTurned("no-way-round-the-edge", Puzzle::fromRows({"M.C.F"}), 4);
    addTurned("no-way-round-the-edge", Puzzle::fromRows({"F.M#C"}), 4);
    addTurned("mouse-is-walled-in", Puzzle::fromRows({"M#F.C"}, 1, 8));
    addTurned("food-is-walled-in", Puzzle::fromRows({"M.#F#.C"}, 8, 8));
    addTurned("cat-is-walled-in", Puzzle::fromRows({"M......F", "########", "C#......"}, 8, 1));
    add("corner-to-corner", Puzzle::fromRows({"M.......", "#######.", "#######.", "#######.",
                                              "#######.", "#######.", "#######.", "C......F"},
                                             1, 8));
  }

  /// For each length of jump, adds races in which it just reaches the food or just falls short.
  void addJumpLengths() {
    for (int length = 2; length < mazeBound; ++length) {
      const std::string gap(length - 1, '.');
      const std::string walls(length, '#');
      for (const int jump : {length - 1, length}) {
        const std::string name = fmt::format("jump-{}-with-{}-cells-to-go", jump, length);
        addTurned("mouse-" + name, Puzzle::fromRows({'M' + gap + 'F', walls + 'C'}, 1, jump), 2);
        addTurned("cat-" + name,
                  Puzzle::fromRows({'C' + gap + 'F', walls.substr(1) + "M."}, jump, 1), 2);
        ++symmetry_;
      }
    }
  }

  void addRareGrids() {
    for (const Puzzle& puzzle : startCellGrids(preset_)) {
      addTurned("start-cells-are-floor", puzzle, 2);
    }
    const auto addFacing = [&](std::string_view name, const Puzzle& puzzle, int ways) {
      for (int symmetry = 0; symmetry < ways; ++symmetry) add(name, oriented(puzzle, symmetry));
    };
    // The second orientation is the transpose, which is the only other one that leaves the
    // crossroads on the same cell.
    for (const Puzzle& puzzle : crossroadsGrids(preset_)) addFacing("one-good-move", puzzle, 2);
    for (const Puzzle& puzzle : cornerGrids(preset_)) addFacing("one-good-far-move", puzzle, 4);
  }

  Puzzle smallMaze() {
    const int rows = random_.between(1, 5);
    const int columns = random_.between(rows == 1 ? 3 : 2, 6);
    const int floorCells = random_.between(std::max(3, rows * columns / 2), rows * columns);
    const Puzzle puzzle =
        underRules(randomMaze(rows, columns, std::min(floorCells, 16), random_), preset_, random_);
    return random_.below(2) == 0 ? puzzle : mutated(puzzle, random_);
  }

  /// For each variant of the mistake, adds a maze that it gets wrong, as found and shrunk.
  void addCounterexamples(const MazeMistake& mistake) {
    if (mistake.caseName.empty()) return;
    for (const MazeVariant& variant : mistake.variants) {
      topic_ = topicOf(variant);
      const auto shows = [&](const Puzzle& puzzle) {
        return answerBy({}, puzzle) != answerBy(variant, puzzle);
      };
      Puzzle counterexample = smallMaze();
      for (int i = 0; i < mostTriesForCounterexample && !shows(counterexample); ++i)
        counterexample = smallMaze();
      addTurned(mistake.caseName, counterexample);
      while (true) {
        const std::vector<Puzzle> simpler = simplified(counterexample);
        const auto next = std::find_if(simpler.begin(), simpler.end(), shows);
        if (next == simpler.end()) break;
        counterexample = *next;
      }
      addTurned(mistake.caseName, counterexample, &variant == &mistake.variants.front() ? 4 : 1);
    }
  }

  /// Adds wide grids with few floor cells, in which even a plain race takes five turns or more.
  void addShapes() {
    for (int i = 0; i < 16; ++i) {
      const int rows = i < 8 ? i + 1 : mazeBound;
      const bool wanted = i % 2 == 0;
      const auto fits = [&](const Puzzle& puzzle) {
        const bool race = turnsToWin(puzzle, raceVariant) >= 5;
        return race && answerBy({}, puzzle) == wanted;
      };
      Puzzle puzzle;
      int tries = 0;
      do {
        puzzle = randomMaze(rows, mazeBound, 18, random_);
      } while (!fits(puzzle) && ++tries < mostTriesForShape);
      addTurned("large-grid", puzzle);
    }
  }

  /// Searches by hill climbing for wins in which the mouse must lure the cat away, and so needs far
  /// more turns than its distance to the food. Each comes with a nearly equal grid that the cat
  /// wins.
  void addLongGames() {
    struct Elite {
      Puzzle win;
      std::optional<Puzzle> twin;
    };
    std::map<std::pair<int, bool>, Elite> elites;  // By turns, and by whether it takes a detour.
    std::vector<Elite*> parents;
    for (int step = 0; step < climbSteps; ++step) {
      Elite* parent = step < climbSteps / 8 || parents.empty() ? nullptr : random_.pick(parents);
      const Puzzle puzzle =
          parent != nullptr ? mutated(parent->win, random_) : randomMaze(5, 6, 18, random_);
      if (floorCellsOf(puzzle) > mostFloorCells) continue;
      const std::optional<int> race = turnsToWin(puzzle, raceVariant);
      const std::optional<int> turns = race ? turnsToWin(puzzle) : std::nullopt;
      if (race >= 5 && !turns && parent != nullptr) parent->twin = puzzle;
      if (turns < 5) continue;
      const auto [place, isNew] = elites.try_emplace({*turns, turns > race});
      place->second.win = puzzle;
      if (isNew) parents.insert(parents.end(), turns > race ? 8 : 1, &place->second);
    }
    for (const auto& [key, elite] : elites) {
      const auto [turns, detour] = key;
      const std::string_view way = detour ? "outwits-the-cat" : "runs-home";
      addTurned(fmt::format("mouse-{}-in-{}-turns", way, turns), elite.win, detour ? 3 : 1);
      if (elite.twin && detour) addTurned("cat-wins-narrowly", *elite.twin, 2);
    }
  }

  /// Walls up every cell that the length of the mouse's win does not depend on.
  static Puzzle narrowed(Puzzle puzzle) {
    const std::optional<int> turns = turnsToWin(puzzle);
    for (int index = 0; index < areaOf(puzzle); ++index) {
      const maze::Cell cell{index / puzzle.grid.columns(), index % puzzle.grid.columns()};
      if (!puzzle.grid.isFloor(cell) || !isVacant(puzzle, cell)) continue;
      puzzle.grid[cell] = maze::Terrain::wall;
      if (turnsToWin(puzzle) != turns) puzzle.grid[cell] = maze::Terrain::floor;
    }
    return puzzle;
  }

  /// Adds the longest win known, and later positions of the same game. Their lengths show at which
  /// number of turns a solution gives up.
  void addLongestGame() {
    Puzzle puzzle = Puzzle::fromRows({"....#...", ".##.#.#.", ".#..#.#.", ".#.#..#.", ".#...#..",
                                      "..###F.#", ".#...##C", "...#...M"});
    const std::vector<maze::Cell> line = maze::perfectLine(puzzle, {.threads = 1}).cells;
    addTurned(fmt::format("mouse-needs-{}-turns", line.size()), puzzle);
    for (std::size_t played = 2; played < line.size(); played += 2) {
      puzzle.mouse = line[played - 2];
      puzzle.cat = line[played - 1];
      const std::size_t left = line.size() - played;
      if (left != 61 && left != 45 && left != 35) continue;
      addTurned(fmt::format("mouse-needs-{}-turns", left), narrowed(puzzle));
    }
  }

  maze::Preset preset_;
  Random random_;
  std::string_view topic_;  ///< The topic of the cases that are being added.
  int symmetry_ = 0;
  std::vector<Named> named_;
  std::set<Call> calls_;
};

}  // namespace

std::vector<TestCase> aimedMazes(maze::Preset preset, std::uint64_t seed) {
  return AimedMazeBuilder(preset, seed).build();
}

}  // namespace pounce::judge
