#include <gmock/gmock.h>

#include "snails/proof/fixtures.hpp"
#include "support/program.hpp"

namespace pounce::snails::proof {
namespace {

TEST(PlacementsTool, MakesAShorterListThatStillProvesTheStart) {
  const testing::ScratchFolder folder;
  const testing::Finished run =
      testing::runShell(std::string(POUNCE_IMPROVE_PLACEMENTS) + " new " +
                        (folder / "list").string() + " 3 3000,0,0,0 '" + smallStartFen + "'");
  ASSERT_EQ(run.code, 0) << run;
  const PlacementList list = PlacementList::read(folder / "list");
  EXPECT_LT(list.tiers.size(), smallList().tiers.size() / 2) << run;
  EXPECT_TRUE(buildSmall(folder / "proof", list).isDraw());
}

}  // namespace
}  // namespace pounce::snails::proof
