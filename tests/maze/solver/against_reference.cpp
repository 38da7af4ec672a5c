// Every answer of the solver, held against the plain reference on seeded puzzles.
#include <gtest/gtest.h>

#include <algorithm>
#include <cstdlib>

#include "maze/rules.hpp"
#include "maze/solver/distances.hpp"
#include "maze/solver/maps.hpp"
#include "maze/solver/planner.hpp"
#include "maze/solver/puzzles.hpp"
#include "maze/solver/shapes.hpp"
#include "pounce/errors.hpp"
#include "pounce/maze_analysis.hpp"
#include "reference/maze.hpp"

namespace pounce::maze {
namespace {

using reference::PlainMaze;

/// The animal that would win from the start but for the limit.
std::optional<Winner> stoppedByLimit(const PlainMaze& plain, State start) {
  const Winner winner = plain.verdict(start).winner;
  // A game that began long before the start has, in effect, no limit.
  start.turnsPlayed = -maxTurnLimit;
  const Winner later = plain.verdict(start).winner;
  return later == winner ? std::nullopt : std::optional(later);
}

void expectSameWinner(const Puzzle& puzzle, const PlainMaze& plain) {
  std::optional<Winner> found;
  const LimitEffect effect =
      solveAndJudgeLimit(puzzle, {}, [&](Winner told) { found = told; }).limitEffect;
  EXPECT_EQ(found, plain.verdictOfStart().winner);
  const std::optional<Winner> stopped = stoppedByLimit(plain, startOf(puzzle));
  EXPECT_EQ(effect == LimitEffect::stopsTheMouse, stopped == Winner::mouse);
  EXPECT_EQ(effect == LimitEffect::stopsTheCat, stopped == Winner::cat);
  EXPECT_NE(effect, LimitEffect::unknown);
}

void expectPerfectMove(const Puzzle& puzzle, const PlainMaze& plain, const State& state, Cell to) {
  const auto moves = reference::mazeMoves(puzzle, state.toMove, cellOf(state, state.toMove));
  ASSERT_NE(std::find(moves.begin(), moves.end(), to), moves.end()) << state << " to " << to;
  Verdict expected = plain.verdict(state);
  if (expected.turns) --*expected.turns;
  ASSERT_EQ(plain.verdict(after(state, to)), expected) << state << " to " << to;
}

void expectPerfectLine(const Puzzle& puzzle, const PlainMaze& plain, const Budget& budget = {}) {
  const Line line = perfectLine(puzzle, budget);
  ASSERT_EQ((Verdict{line.winner, line.turns}), plain.verdictOfStart());
  State state = startOf(puzzle);
  std::vector<State> positions;
  for (const Cell to : line.cells) {
    ASSERT_FALSE(endingOf(puzzle, state));
    expectPerfectMove(puzzle, plain, state, to);
    positions.push_back({state.mouse, state.cat, state.toMove});
    state = after(state, to);
  }
  EXPECT_EQ(line.ending, endingOf(puzzle, state).value_or(Ending::endless));
  EXPECT_EQ(line.winner, winnerOf(puzzle.rules, line.ending));
  if (line.turns) return;
  const State last{state.mouse, state.cat, state.toMove};
  EXPECT_EQ(std::count(positions.begin(), positions.end(), last), 1);
}

void expectSameStates(const Puzzle& puzzle, const PlainMaze& plain, Random& random) {
  const SolvedMaze solved(puzzle);
  for (int sample = 0; sample < 60; ++sample) {
    const State state{drawFloorCell(random, puzzle.grid), drawFloorCell(random, puzzle.grid),
                      random.below(2) == 0 ? Animal::mouse : Animal::cat,
                      random.between(0, puzzle.rules.turnLimit.value_or(9))};
    ASSERT_EQ(solved.verdict(state), plain.verdict(state)) << state;
    const std::optional<Cell> best = solved.bestMove(state);
    ASSERT_NE(best.has_value(), endingOf(puzzle, state).has_value()) << state;
    if (best) expectPerfectMove(puzzle, plain, state, *best);
  }
}

/// Follows a game of mostly good moves, and now and then begins again anywhere.
void expectSameAdvice(const Puzzle& puzzle, const PlainMaze& plain, Random& random) {
  PerfectPlayer player(puzzle);
  State state = startOf(puzzle);
  for (int question = 0; question < 6; ++question) {
    const Advice advice = player.advise(state);
    ASSERT_EQ(advice.verdict, plain.verdict(state)) << state;
    ASSERT_EQ(advice.moves.empty(), endingOf(puzzle, state).has_value()) << state;
    for (const RatedMove& move : advice.moves) {
      Verdict expected = plain.verdict(after(state, move.cell));
      if (expected.turns) ++*expected.turns;
      ASSERT_EQ(move.verdict, expected) << state << " to " << move.cell;
    }
    if (advice.bestMove) expectPerfectMove(puzzle, plain, state, *advice.bestMove);
    if (advice.bestMove && random.below(4) > 0) {
      state =
          after(state, random.below(2) == 0 ? *advice.bestMove : random.pick(advice.moves).cell);
    } else {
      state = {drawFloorCell(random, puzzle.grid), drawFloorCell(random, puzzle.grid),
               state.toMove};
    }
  }
}

void expectSameRegions(const Puzzle& puzzle, const PlainMaze& plain, Animal varied) {
  LimitShare share;
  std::uint64_t decided = 0;
  const auto winners = winnersByStart(puzzle, varied, {}, &share);
  ASSERT_EQ(std::ssize(winners), puzzle.grid.rows() * puzzle.grid.columns());
  for (int i = 0; i < std::ssize(winners); ++i) {
    const Cell cell{i / puzzle.grid.columns(), i % puzzle.grid.columns()};
    State start = startOf(puzzle);
    (varied == Animal::cat ? start.cat : start.mouse) = cell;
    if (!puzzle.grid.isFloor(cell) || endingOf(puzzle, start)) {
      ASSERT_FALSE(winners[i]) << start;
    } else {
      ASSERT_EQ(winners[i], plain.verdict(start).winner) << start;
      decided += stoppedByLimit(plain, start) ? 1 : 0;
    }
  }
  EXPECT_LE(share.decided, decided);
  EXPECT_GE(share.decided + share.inDoubt, decided);
  // Every note on a small grid is affordable.
  EXPECT_TRUE(share.inDoubt == 0 || areaOf(puzzle.grid) > 200);
}

template <class Draw>
void expectSameAnswers(std::uint64_t seed, int trials, Draw draw) {
  // A longer run than CI has time for sets this to one number after another.
  if (const char* const round = std::getenv("POUNCE_ROUND")) seed += 100 * std::stoull(round);
  for (int trial = 0; trial < trials / trialDivisor && !::testing::Test::HasFailure(); ++trial) {
    Random random(seed, trial);
    const Puzzle puzzle = draw(random);
    SCOPED_TRACE(::testing::Message() << "trial " << trial << puzzle);
    const PlainMaze plain(puzzle);
    // The planner would give nearly all grids of these sizes to the frontier.
    std::optional<TablePlanner::Preference> preference;
    if (trial % 5 < 2) preference.emplace(Method::planes);
    if (trial % 5 == 2) preference.emplace(Method::frontier);
    expectSameWinner(puzzle, plain);
    expectPerfectLine(puzzle, plain);
    expectSameStates(puzzle, plain, random);
    expectSameAdvice(puzzle, plain, random);
    expectSameRegions(puzzle, plain, trial % 2 == 0 ? Animal::mouse : Animal::cat);
  }
}

TEST(MazeAgainstReference, WinnersOnGridsOfAboutOneWord) {
  for (int trial = 0; trial < 5000 / trialDivisor && !HasFailure(); ++trial) {
    Random random(1, trial);
    const Puzzle puzzle = drawSmallPuzzle(random);
    expectSameWinner(puzzle, PlainMaze(puzzle));
    if (HasFailure()) ADD_FAILURE() << puzzle;
  }
}

TEST(MazeAgainstReference, EveryAnswerOnSmallGrids) { expectSameAnswers(2, 1000, drawSmallPuzzle); }

TEST(MazeAgainstReference, EveryAnswerAcrossLeaves) {
  expectSameAnswers(3, 25, [](Random& random) {
    return drawPuzzle(random, random.between(14, 19), random.between(30, 35));
  });
}

TEST(MazeAgainstReference, EveryAnswerAcrossLevels) {
  expectSameAnswers(4, 200, drawSprawlingPuzzle);
}

TEST(MazeAgainstReference, EveryAnswerOnShapes) {
  expectSameAnswers(5, 150, [](Random& random) {
    const Shape shape = random.pick(shapes);
    return populate(random, shapePuzzle(shape, random.between(6, 14), random).grid);
  });
}

/// A small shape, in a closed grid of at least this side.
Grid drawPatch(Random& random, int side) {
  const Shape shape = random.pick(shapes);
  const Grid patch = shapePuzzle(shape, random.between(6, 14), random).grid;
  Grid grid(side + random.below(30), side + random.below(30));
  const Terrain outside = random.below(2) == 0 ? Terrain::wall : Terrain::block;
  const Cell corner{random.below(45), random.below(45)};
  forEachFloorCell(grid, [&](Cell cell) {
    const Cell within{cell.row - corner.row, cell.column - corner.column};
    grid[cell] = patch.contains(within) ? patch[within] : outside;
  });
  return grid;
}

// Past 1024 cells, the solver crops the grid and lets the mouse keep to safe paths.
TEST(MazeAgainstReference, EveryAnswerOnAPatchOfALargeGrid) {
  expectSameAnswers(6, 200, [](Random& random) {
    return populate(random, drawPatch(random, random.pick(std::array{60, 60, 129})));
  });
}

TEST(MazeAgainstReference, WinnersOfEndlessPursuitsOnPlanes) {
  const TablePlanner::Preference preference(Method::planes);
  for (int trial = 0; trial < 300 / trialDivisor && !HasFailure(); ++trial) {
    Random random(10, trial);
    Puzzle puzzle = populate(random, drawPatch(random, 129));
    puzzle.food.reset();
    puzzle.rules.turnLimit.reset();
    puzzle.rules.atLimit = AtLimit::draw;
    expectSameWinner(puzzle, PlainMaze(puzzle));
    if (HasFailure()) ADD_FAILURE() << puzzle;
  }
}

// The searches for escapes are long enough here for the mouse to keep to one path.
TEST(MazeAgainstReference, EveryAnswerInLongCorridors) {
  expectSameAnswers(8, 20, [](Random& random) {
    const Shape shape = random.pick(std::array{Shape::spiral, Shape::corridor, Shape::braid});
    Puzzle puzzle = populate(random, shapePuzzle(shape, random.between(33, 36), random).grid);
    if (puzzle.rules.turnLimit) *puzzle.rules.turnLimit += random.below(400);
    return puzzle;
  });
}

// Here planes are begun, and given up for the frontier.
TEST(MazeAgainstReference, EveryAnswerInLongCapturesByAFasterCat) {
  expectSameAnswers(11, 5, [](Random& random) {
    const Shape shape = random.pick(std::array{Shape::serpentine, Shape::comb, Shape::corridor});
    Puzzle puzzle = populate(random, shapePuzzle(shape, random.between(46, 50), random).grid);
    puzzle.food.reset();
    puzzle.catJump = random.between(2, 3);
    puzzle.mouseJump = 1;
    puzzle.rules.stickyWalls = false;
    puzzle.rules.atLimit = AtLimit::draw;
    if (puzzle.rules.turnLimit) *puzzle.rules.turnLimit += random.below(1500);
    return puzzle;
  });
}

TEST(MazeAgainstReference, EveryAnswerOnStrips) {
  expectSameAnswers(9, 10, [](Random& random) {
    const int across = random.between(1, 3);
    const int along = random.between(350, 1100) / across;
    Grid grid = random.below(2) == 0 ? Grid(across, along) : Grid(along, across);
    for (int left = random.below(along / 8) * (across - 1); left > 0; --left) {
      grid[drawFloorCell(random, grid)] = random.below(9) == 0 ? Terrain::wall : Terrain::block;
    }
    return populate(random, std::move(grid));
  });
}

TEST(MazeAgainstReference, InADrawTheCatClosesInAndTheMouseKeepsAway) {
  int choices = 0;
  for (int trial = 0; trial < 300 / trialDivisor; ++trial) {
    Random random(7, trial);
    const Puzzle puzzle = drawSmallPuzzle(random);
    const PlainMaze plain(puzzle);
    if (plain.verdictOfStart().winner != Winner::draw) continue;
    Puzzle walking{.grid = puzzle.grid};
    Effort effort({});
    const std::vector<State> states = statesOf(puzzle, perfectLine(puzzle));
    for (std::size_t turn = 0; turn + 1 < states.size(); ++turn) {
      const Animal mover = states[turn].toMove;
      const Distances walks = movesFrom(effort, walking, Animal::cat,
                                        std::array{cellOf(states[turn], opponentOf(mover))});
      const int chosen = walks[cellOf(states[turn + 1], mover)];
      for (const Cell to : reference::mazeMoves(puzzle, mover, cellOf(states[turn], mover))) {
        if (plain.verdict(after(states[turn], to)).winner != Winner::draw || walks[to] == chosen)
          continue;
        ASSERT_EQ(walks[to] > chosen, mover == Animal::cat) << states[turn] << puzzle;
        ++choices;
      }
    }
  }
  EXPECT_GT(choices, 10);
}

TEST(MazeAgainstReference, LinesStayPerfectWhenTheHistoryDoesNotFit) {
  const TablePlanner::Preference preference(Method::planes);
  for (const int mouseJump : {1, 3}) {
    Puzzle puzzle = roomsPuzzle(30);
    puzzle.mouseJump = mouseJump;
    puzzle.rules.stay = mouseJump > 1;
    const PlainMaze plain(puzzle);
    Budget tight{.threads = 1, .memory = 400 << 10};
    for (;; tight.memory += tight.memory / 4) {
      try {
        expectPerfectLine(puzzle, plain, tight);
        break;
      } catch (const ResourceError&) {
        ASSERT_LT(tight.memory, 16U << 20);
      }
    }
    EXPECT_THROW(SolvedMaze(puzzle, tight), ResourceError);
  }
}

}  // namespace
}  // namespace pounce::maze
