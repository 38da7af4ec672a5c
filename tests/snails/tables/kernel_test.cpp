// The retrograde kernel's layout, and what its results must not depend on.
#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "snails/retrograde/kernel/kernel.hpp"
#include "snails/retrograde/legality.hpp"
#include "snails/tables/fixtures.hpp"

namespace pounce::snails::retrograde {
namespace {

TEST(Kernel, ComposesSymmetries) {
  for (const Symmetry first : allSymmetries) {
    for (const Symmetry second : allSymmetries) {
      for (const Square cell : Squares(wholeBoard)) {
        ASSERT_EQ(first.then(second)(cell), second(first(cell)));
      }
    }
  }
}

TEST(Kernel, CountsRowsWithoutMakingThem) {
  for (const PieceCounts army : {PieceCounts{0, 0}, {1, 0}, {0, 2}, {2, 0}, {1, 1}, {1, 2}}) {
    EXPECT_EQ(Rows::countOf(army), Rows::of(army).size());
  }
  EXPECT_EQ(Rows::countOf({2, 0}), 7038);
  EXPECT_EQ(Rows::countOf({1, 1}), 6798);
}

TEST(Kernel, LinksFitTheirPackingAndTheirPrediction) {
  EXPECT_LE(allTrails().size(), 1 << 8);
  EXPECT_LE(Rows::countOf({2, 2}), 1 << 21);
  const Budget budget;
  for (const PieceCounts army : {PieceCounts{0, 0}, {1, 0}, {0, 2}, {2, 0}, {1, 2}}) {
    const Rows& rows = Rows::of(army);
    const Links links(rows, rows, ThreadPool(budget));
    std::size_t count = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) count += links.of(row).size();
    EXPECT_LE(count * sizeof(Link), Links::bytesFor(army, rows.size()));
  }
}

TEST(Kernel, CallsLegalJustWhatTheRulesDo) {
  Random random(1728);
  for (int trial = 0; trial < 300; ++trial) {
    const Position position = tables::randomPosition(Material::parse("SCCRRvSCCRR"), random);
    const Placement own = Placement::of(position, Side::blue);
    const Columns& columns = Columns::of(own.army());
    const Column attacker = columns[columns.locate(own.cats, own.rabbits).column];
    const Rows& rows = Rows::of({2, 2});
    const std::size_t row = rows.locate(Placement::of(position, Side::red)).row;
    std::array<Bitboard, lineWords> line{};
    fillLegal(rows, attacker, line, row);
    for (const Symmetry lane : allSymmetries) {
      const Placement defender = rows.placementAt(row, lane);
      ASSERT_EQ(rows.placementAt(row, rows.locate(defender).lane), defender);
      const Bitboard others = attacker.occupied();
      const bool overlap = (defender.occupied() & others) != 0;
      Bitboard legal = 0;
      for (const Square snail :
           Squares(overlap ? 0 : wholeBoard & ~defender.occupied() & ~others)) {
        if (Position::tryFromSetup({defender.occupied(), others | snail.bit(),
                                    defender.cats | attacker.cats,
                                    defender.rabbits | attacker.rabbits, Side::blue})) {
          legal |= snail.bit();
        }
      }
      ASSERT_EQ(line[lane.steps] & wholeBoard, legal) << position.fen();
      ASSERT_EQ(legalForAttacker(defender, attacker.cats, attacker.rabbits), legal);
    }
  }
}

TEST(Kernel, GivesTheSameFilesWithEveryInstructionSetAndOneThread) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    const testing::ScratchFolder folder;
    buildTables({tables::endingUnderTest},
                {.folder = folder.path(), .budget = {.threads = 1}, .resultsOnly = true});
    EXPECT_TRUE(tables::holdsTheBuiltResults(folder.path())) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace
}  // namespace pounce::snails::retrograde
