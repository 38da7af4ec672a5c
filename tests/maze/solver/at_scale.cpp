// What must hold on grids that are large enough for threads, collections and budgets to matter.
#include <gmock/gmock.h>

#include "maze/rules.hpp"
#include "maze/solver/audit.hpp"
#include "maze/solver/maps.hpp"
#include "maze/solver/puzzles.hpp"
#include "maze/solver/shapes.hpp"
#include "pounce/errors.hpp"
#include "pounce/maze_analysis.hpp"

namespace pounce::maze {
namespace {

Puzzle transposed(Puzzle puzzle) {
  const Grid grid = puzzle.grid;
  puzzle.grid = Grid(grid.columns(), grid.rows());
  for (int row = 0; row < grid.rows(); ++row) {
    for (int column = 0; column < grid.columns(); ++column) {
      puzzle.grid[{column, row}] = grid[{row, column}];
    }
  }
  for (Cell* cell : {&puzzle.mouse, &puzzle.cat, &*puzzle.food}) std::swap(cell->row, cell->column);
  return puzzle;
}

TEST(MazeAtScale, ThreadsAndMemoryChangeNoAnswer) {
  const Puzzle puzzle = roomsPuzzle(46);
  const Budget alone{.threads = 1};
  const Budget shared{.threads = 4, .memory = 6 << 20};
  EXPECT_EQ(perfectLine(puzzle, alone).cells, perfectLine(puzzle, shared).cells);
  EXPECT_EQ(winnersByStart(puzzle, Animal::mouse, alone),
            winnersByStart(puzzle, Animal::mouse, shared));
}

TEST(MazeAtScale, TransposingTheGridChangesNoWinner) {
  constexpr int side = 70;
  Puzzle puzzle = roomsPuzzle(side);
  Effort effort({});
  puzzle.rules.turnLimit = FoodDistances(effort, puzzle).turns(Animal::mouse, startOf(puzzle)) + 4;
  const auto winners = winnersByStart(puzzle, Animal::cat);
  const auto mirrored = winnersByStart(transposed(puzzle), Animal::cat);
  EXPECT_THAT(winners, ::testing::IsSupersetOf({Winner::mouse, Winner::cat}));
  for (int i = 0; i < side * side; ++i) ASSERT_EQ(winners[i], mirrored[i % side * side + i / side]);
}

TEST(MazeAtScale, AWholeTablePassesItsAudit) {
  Random random(7);
  Puzzle puzzle = roomsPuzzle(trialDivisor == 1 ? 70 : 38);
  puzzle.rules.turnLimit.reset();
  const AuditedTable table(puzzle, {});
  EXPECT_EQ(table.countDisagreements(random, 50), 0);
  std::vector<bool> mouseWon;
  for (int game = 0; game < 12; ++game) {
    const Puzzle drawn = drawUnsettledStart(random, puzzle);
    const State start = startOf(drawn);
    mouseWon.push_back(table.mouseWins(start));
    EXPECT_EQ(solve(drawn) == Winner::mouse, table.mouseWins(start)) << start;
    EXPECT_TRUE(table.winnerBeats(start, AuditedTable::Opponent::random, random)) << start;
    EXPECT_TRUE(table.winnerBeats(start, AuditedTable::Opponent::greedy, random)) << start;
  }
  EXPECT_THAT(mouseWon, ::testing::IsSupersetOf({true, false}));
}

TEST(MazeAtScale, TooLittleMemoryIsRefusedWithWhatWouldBeNeeded) {
  for (const std::uint64_t memory : {1 << 10, 1 << 20, 2 << 20}) {
    EXPECT_THAT([&] { SolvedMaze(roomsPuzzle(70), {.memory = memory}); },
                ::testing::ThrowsMessage<ResourceError>(::testing::HasSubstr("needs about")));
  }
}

TEST(MazeAtScale, ProgressNeverRunsBackwards) {
  std::vector<std::uint64_t> done;
  Puzzle puzzle = roomsPuzzle(134);
  puzzle.rules.turnLimit = 150;
  playPerfectly(puzzle,
                {.onProgress = [&](const Progress& progress) { done.push_back(progress.done); }});
  EXPECT_GT(done.size(), 1U);
  EXPECT_TRUE(std::is_sorted(done.begin(), done.end()));
}

TEST(MazeAtScale, AShortGameNeedsNoMemoryForTheRestOfTheMap) {
  const Budget little{.memory = 4 << 20};
  Puzzle puzzle{Grid(maxSide, maxSide), {2000, 2000}, {0, 0}, Cell{2000, 2001}};
  EXPECT_EQ(perfectLine(puzzle, little).cells, std::vector{*puzzle.food});
  puzzle.food = Cell{4000, 4000};
  puzzle.rules = Rules::chase();
  EXPECT_EQ(solve(puzzle, little), Winner::draw);
}

TEST(MazeAtScale, ALongChaseTakesNoSearchForEachMove) {
  Random random(1);
  Puzzle puzzle = shapePuzzle(Shape::spiral, 100, random);
  puzzle.rules.turnLimit.reset();
  std::uint64_t steps = 0;
  const Line line =
      perfectLine(puzzle, {.onProgress = [&](const Progress& progress) { steps = progress.done; }});
  EXPECT_GT(line.turns, 4000);
  EXPECT_LT(steps, 1000 * areaOf(puzzle.grid));
}

TEST(MazeAtScale, ACostlyNoteIsGivenUpIfTheAnswerWaitsForIt) {
  Puzzle puzzle = roomsPuzzle(1030);
  puzzle.rules.turnLimit = 20;
  std::optional<Winner> answer;
  const Budget budget{.onProgress = [&](const Progress&) { EXPECT_EQ(answer, Winner::cat); }};
  const auto keep = [&](Winner winner) { answer = winner; };
  EXPECT_EQ(solveAndJudgeLimit(puzzle, budget, keep).limitEffect, LimitEffect::stopsTheMouse);
  EXPECT_EQ(solveAndJudgeLimit(puzzle).limitEffect, LimitEffect::unknown);
}

TEST(MazeAtScale, APlayerGoesOnAfterAStop) {
  const Puzzle puzzle = roomsPuzzle(46);
  const Line line = perfectLine(puzzle);
  PerfectPlayer player(puzzle);
  std::stop_source source;
  source.request_stop();
  EXPECT_THROW(player.advise(startOf(puzzle), {.stop = source.get_token()}), Cancelled);
  EXPECT_EQ(player.verdict(startOf(puzzle)), (Verdict{line.winner, line.turns}));
}

TEST(MazeAtScale, AStopRequestEndsTheWorkBeforeItsNextReport) {
  std::stop_source source;
  int reports = 0;
  const Budget budget{.stop = source.get_token(), .onProgress = [&](const Progress&) {
                        if (++reports == 2) source.request_stop();
                      }};
  EXPECT_THROW(SolvedMaze(roomsPuzzle(134), budget), Cancelled);
  EXPECT_EQ(reports, 2);
}

}  // namespace
}  // namespace pounce::maze
