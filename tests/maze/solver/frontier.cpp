// The frontier by itself, and the planner's turn to it.
#include "maze/frontier/frontier.hpp"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "maze/rules.hpp"
#include "maze/solver/planner.hpp"
#include "maze/solver/puzzles.hpp"
#include "maze/solver/shapes.hpp"
#include "reference/maze.hpp"

namespace pounce::maze {
namespace {

/// What a frontier needs beside its puzzle.
struct Surroundings {
  Surroundings(const Puzzle& puzzle, const std::vector<Cell>& mice, const std::vector<Cell>& cats)
      : effort({}),
        toFood(effort, puzzle),
        bounds(effort, puzzle, toFood, Animal::mouse, mice, cats) {}

  Effort effort;
  FoodDistances toFood;
  StartBounds bounds;
};

void expectEveryLength(const Puzzle& puzzle) {
  const reference::PlainMaze plain(puzzle);
  std::vector<Cell> floor;
  forEachFloorCell(puzzle.grid, [&](Cell cell) { floor.push_back(cell); });
  const Surroundings anywhere(puzzle, floor, floor);
  for (const Animal forcer : {Animal::mouse, Animal::cat}) {
    Frontier frontier(anywhere.bounds, forcer, never);
    frontier.settle();
    for (std::size_t i = 0; i < 2 * floor.size() * floor.size(); ++i) {
      const State state{floor[i / 2 / floor.size()], floor[i / 2 % floor.size()],
                        i % 2 == 0 ? Animal::mouse : Animal::cat};
      if (endingOf(puzzle, state)) continue;
      const Verdict verdict = plain.verdict(state);
      const int length = verdict.winner == asWinner(forcer) ? verdict.turns.value() : never;
      ASSERT_EQ(frontier.turnsToForce(state), length) << state << puzzle;
    }
  }
}

TEST(MazeFrontier, EveryLengthIsThatOfTheReferenceInEveryWidthOfVector) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    for (int trial = 0; trial < 20 / trialDivisor && !HasFailure(); ++trial) {
      Random random(12, trial);
      const Shape shape = random.pick(shapes);
      Puzzle puzzle = populate(random, shapePuzzle(shape, random.between(6, 13), random).grid);
      puzzle.rules.turnLimit.reset();
      puzzle.rules.atLimit = AtLimit::draw;
      expectEveryLength(puzzle);
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(MazeFrontier, AWinTooLongForItsLengthsIsLeftToPlanes) {
  Random random(1);
  Puzzle puzzle = shapePuzzle(Shape::serpentine, 263, random);
  puzzle.mouse = {262, 0};
  puzzle.cat = {0, 0};
  puzzle.food = Cell{0, 2};
  puzzle.grid[{0, 1}] = Terrain::block;
  puzzle.rules.turnLimit.reset();
  const Surroundings start(puzzle, {puzzle.mouse}, {puzzle.cat});
  const TablePlanner::Preference preference(Method::frontier);
  std::vector<Method> tried;
  TablePlanner().solve(start.bounds, Animal::mouse, never, [&](Method method) {
    tried.push_back(method);
    if (method == Method::frontier) Frontier(start.bounds, Animal::mouse, never).settle();
  });
  EXPECT_EQ(tried, (std::vector{Method::frontier, Method::planes}));
}

std::uint64_t stepsOfLine(const Puzzle& puzzle) {
  std::uint64_t steps = 0;
  perfectLine(puzzle, {.onProgress = [&](const Progress& progress) { steps = progress.done; }});
  return steps;
}

// Going in step on planes took hundreds of steps for each pair of cells here.
TEST(MazeFrontier, ALongCaptureCostsAboutAStepForEachPairOfCellsWhateverTheLimit) {
  for (const Shape shape : {Shape::serpentine, Shape::comb, Shape::corridor}) {
    Random random(1);
    Puzzle puzzle = shapePuzzle(shape, 48, random);
    puzzle.food.reset();
    puzzle.catJump = 2;
    puzzle.rules = {Animal::cat, false, false, std::nullopt, AtLimit::draw};
    const std::uint64_t cells = areaOf(puzzle.grid) / 2;
    for (const auto limit :
         {std::optional<int>(), std::optional(5000), std::optional(maxTurnLimit)}) {
      puzzle.rules.turnLimit = limit;
      EXPECT_LT(stepsOfLine(puzzle), 3 * cells * cells) << nameOf(shape);
    }
  }
}

}  // namespace
}  // namespace pounce::maze
