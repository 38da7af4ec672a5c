#include <gmock/gmock.h>

#include "placements/follow.hpp"
#include "placements/solved_list.hpp"
#include "snails/proof/fixtures.hpp"
#include "support/program.hpp"

namespace pounce::snails::proof {
namespace {

TEST(PlacementsTool, MakesAListFromNothingThatProvesTheStart) {
  const testing::ScratchFolder folder;
  const testing::Finished run =
      testing::runShell(std::string(POUNCE_IMPROVE_PLACEMENTS) + " new " +
                        (folder / "list").string() + " 2 '" + smallStartFen + "'");
  ASSERT_EQ(run.code, 0) << run;
  EXPECT_TRUE(buildSmall(folder / "proof", PlacementList::read(folder / "list")).isDraw());
}

TEST(PlacementsTool, NamesThePositionsThatANarrowListLacks) {
  PlacementList list = smallList();
  // Neither side may stay as it starts, or make any first move.
  for (const Side side : {Side::red, Side::blue}) {
    const Placement first = Placement::of(smallStart(), side);
    list.tiers.erase(canonical(first).placement);
    for (const Move move : movesOf(first)) list.tiers.erase(canonical(first.after(move)).placement);
  }
  const testing::ScratchFolder folder;
  ASSERT_FALSE(buildSmall(folder / "without", list).isDraw());

  const std::vector<Material> phases = phasesOf(smallStart());
  const ListCatalogue narrow(list, folder / "narrow");
  const ListCatalogue wide(smallList(), folder / "wide");
  const auto singlesWith = [&](int threads) {
    const Budget budget{.threads = threads};
    const ThreadPool pool(budget);
    return singlesToReach(solvePhases(narrow, phases, pool), solvePhases(wide, phases, pool),
                          openingsOf(smallStart()), pool);
  };
  list.positions = singlesWith(1);
  EXPECT_TRUE(list.positions == singlesWith(2));
  EXPECT_TRUE(buildSmall(folder / "with", PlacementList::parse(list.text(), "list")).isDraw());
  EXPECT_EQ(verifyProof(folder / "with").fault, std::nullopt);
}

}  // namespace
}  // namespace pounce::snails::proof
