// Answers that come from elsewhere, and the edges of what is allowed.
#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "input/reader.hpp"
#include "maze/rules.hpp"
#include "maze/solver/maps.hpp"
#include "maze/solver/puzzles.hpp"
#include "pounce/maze_analysis.hpp"
#include "pounce/pounce.hpp"
#include "support/files.hpp"

namespace pounce::maze {
namespace {

using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(MazeCases, WinnersAndLengths) {
  for (const nlohmann::json& known : testing::loadCases("maze.jsonl")) {
    SCOPED_TRACE(known.dump());
    const Puzzle puzzle = input::MazeReader(input::Source::ofText(known.dump())).next()->puzzle;
    const nlohmann::json& turns = known["expected"]["turns"];
    const Line line = perfectLine(puzzle);
    EXPECT_EQ(nameOf(solve(puzzle)), known["expected"]["winner"].get<std::string>());
    EXPECT_EQ(line.winner, solve(puzzle));
    EXPECT_EQ(line.turns, turns.is_null() ? std::nullopt : std::optional(turns.get<int>()));
  }
}

TEST(MazeCases, PublicOnes) {
  const auto file = testing::sharedFile("cases/maze-public.jsonl");
  if (!file) GTEST_SKIP() << "the public cases are not here";
  for (const nlohmann::json& known : testing::parseJsonLines(testing::readFile(*file))) {
    const bool mouseWins = canMouseWin(known["grid"], known["catJump"], known["mouseJump"]);
    EXPECT_EQ(mouseWins, known["expected"].get<bool>()) << known;
  }
}

TEST(MazeCases, RealMaps) {
  const auto starts = testing::sharedFile("cases/maps.jsonl");
  const auto maps = testing::sharedFile("maps");
  if (!starts || !maps) GTEST_SKIP() << "the maps are not here";
  for (const MapStart& start : loadMapStarts(*starts, *maps)) {
    if (start.puzzle.grid.rows() > (trialDivisor == 1 ? 256 : 128)) continue;
    SCOPED_TRACE(::testing::Message() << start.map << ' ' << startOf(start.puzzle));
    EXPECT_EQ(solve(start.puzzle), start.winner);
    if (start.turns && start.winner == Winner::mouse) {
      EXPECT_EQ(perfectLine(start.puzzle).turns, start.turns);
    }
  }
}

TEST(MazeCases, AWinMayTakeLongerThanTheCatsWalkToTheFood) {
  Puzzle puzzle = Puzzle::fromRows({"....*", "...F*", ".....", "....#", "..C..", ".....", "...#M"},
                                   1, 31, {Animal::cat, false, false, 7, AtLimit::cat});
  EXPECT_EQ(solve(puzzle), Winner::cat);
  EXPECT_EQ(solveAndJudgeLimit(puzzle).limitEffect, LimitEffect::stopsTheMouse);
  puzzle.rules.turnLimit.reset();
  EXPECT_GT(perfectLine(puzzle).turns, 7);
}

TEST(MazeCases, TheLongestLimitCutsTheLine) {
  Puzzle puzzle = Puzzle::fromRows({"M..C..F"}, 1, 1);
  puzzle.grid[{0, 1}] = puzzle.grid[{0, 5}] = Terrain::wall;
  puzzle.rules.turnLimit = maxTurnLimit;
  const Line line = perfectLine(puzzle);
  EXPECT_EQ((Verdict{line.winner, line.turns}), (Verdict{Winner::cat, maxTurnLimit}));
  EXPECT_EQ(line.ending, Ending::turnLimit);
  EXPECT_EQ(std::ssize(line.cells), maxLineTurns);
  EXPECT_TRUE(line.cut);
  puzzle.rules.turnLimit = maxLineTurns;
  EXPECT_FALSE(perfectLine(puzzle).cut);
}

TEST(MazeCases, TheLongestSideAndJump) {
  for (const bool upright : {false, true}) {
    const auto at = [&](int along) { return upright ? Cell{along, 0} : Cell{0, along}; };
    Puzzle puzzle{upright ? Grid(maxSide, 1) : Grid(1, maxSide), at(0), at(maxSide - 1), at(4000)};
    puzzle.catJump = maxJump;
    puzzle.mouseJump = 3;
    EXPECT_EQ(perfectLine(puzzle).turns, 2);
    // Nothing passes a cat in a corridor at two cells a move.
    puzzle.cat = at(10);
    puzzle.catJump = 1;
    puzzle.mouseJump = 2;
    puzzle.rules.turnLimit.reset();
    EXPECT_EQ(solve(puzzle), Winner::cat);
    puzzle.mouseJump = maxJump;
    EXPECT_EQ(perfectLine(puzzle).cells, std::vector{at(4000)});
  }
}

TEST(MazeInput, RowsComeBackAsTheyWent) {
  const std::vector<std::string> rows{"####F", "#C.*.", "M...."};
  EXPECT_EQ(Puzzle::fromRows(rows).toRows(), rows);
}

TEST(MazeInput, FaultsNameTheirPlaceAndCause) {
  const auto expectFault = [](const std::vector<std::string>& rows, int jump, const char* text) {
    EXPECT_THAT([&] { canMouseWin(rows, jump, 1); }, ThrowsMessage<InputError>(HasSubstr(text)));
  };
  expectFault({}, 1, "no rows");
  expectFault({""}, 1, "at least one row and one column");
  expectFault({"MCF", ".."}, 1, "row 1 has 2 cells where row 0 has 3");
  expectFault({"MCF", ".\u00e9."}, 1, "cell (1,1) is \"\u00e9\"");
  expectFault({"MCF", "..C"}, 1, "second cat at (1,2); the first is at (0,1)");
  expectFault({"MC."}, 1, "no food");
  expectFault({".CF"}, 1, "no mouse");
  expectFault({"MCF"}, 0, "the cat's jump is 0");
  EXPECT_THROW(canMouseWin({"MCF"}, maxJump + 1, 1), ResourceError);
  EXPECT_THROW(Grid(1, maxSide + 1), ResourceError);
  EXPECT_THROW(solve(Puzzle{}), InputError);

  const SolvedMaze solved(Puzzle::fromRows({"M#CF"}));
  EXPECT_THAT(
      [&] {
        solved.verdict({{0, 1}, {0, 2}});
      },
      ThrowsMessage<InputError>(HasSubstr("mouse at (0,1) is on a wall")));
  EXPECT_THAT(
      [&] {
        solved.bestMove({{0, 0}, {1, 2}});
      },
      ThrowsMessage<InputError>(HasSubstr("cat at (1,2) is off the grid")));
}

}  // namespace
}  // namespace pounce::maze
