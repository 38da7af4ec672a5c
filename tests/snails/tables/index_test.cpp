#include "snails/tables/index/index.hpp"

#include <gmock/gmock.h>

#include "pounce/errors.hpp"
#include "snails/tables/fixtures.hpp"

namespace pounce::snails::tables {
namespace {

TEST(Material, ReadsAnyCaseAndOrder) {
  EXPECT_EQ(Material::parse("rcsVcs").name(), "SCRvSC");
  EXPECT_EQ(Material::parse("SRRvSCR").stored().name(), "SCRvSRR");
  EXPECT_EQ(Material::parse("SCvSRR").stored().name(), "SRRvSC");
}

TEST(Material, RefusesWhatIsNoEnding) {
  for (const char* text :
       {"", "SCC", "CCvS", "SSvS", "SvSvS", "KRvK", "SCCCvS", "SvSRRR", "../SvS"}) {
    EXPECT_THROW(Material::parse(text), InputError) << text;
  }
}

TEST(Material, ListsEachEndingOnceAfterThoseItNeeds) {
  EXPECT_EQ(endingsUpTo(5).size(), 17U);
  EXPECT_EQ(endingsUpTo(6).size(), 28U);
  EXPECT_EQ(endingsUpTo(10).size(), 45U);
  std::vector<std::string> names;
  for (const Material ending : withDependencies({Material::parse("SRvSC")})) {
    names.push_back(ending.name());
  }
  EXPECT_THAT(names, ::testing::ElementsAre("SvS", "SCvS", "SRvS", "SCvSR"));
}

TEST(Symmetry, TakesItsStepsInTheDocumentedOrder) {
  for (Symmetry symmetry; symmetry.steps < Symmetry::count; ++symmetry.steps) {
    EXPECT_EQ(symmetry(rabbitCells), rabbitCells);
    for (const Square cell : Squares(wholeBoard)) {
      int column = (symmetry.steps & 1) != 0 ? 6 - cell.column() : cell.column();
      int row = (symmetry.steps & 2) != 0 ? 6 - cell.row() : cell.row();
      if ((symmetry.steps & 4) != 0) std::swap(row, column);
      EXPECT_EQ(symmetry(cell), Square::at(row, column));
      EXPECT_EQ(symmetry.inverse()(symmetry(cell)), cell);
    }
  }
}

TEST(SliceIndex, HoldsEachPlacementOnce) {
  const SliceIndex index(Material::parse("SCRvSC"));
  int total = 0;
  for (std::uint64_t slice = 0; slice < index.size(); ++slice) {
    if (const std::optional<Placements> placements = index.placementsAt(slice))
      total += orbitSize(*placements);
  }
  EXPECT_EQ(total, 24 * 48 * 47);
}

TEST(SliceIndex, GivesMirrorImagesOneSliceUpToTenPieces) {
  Random random(1);
  for (const char* name : {"SCvS", "SRRvSR", "SCCvSCR", "SCCRvSCRR", "SCCRRvSCCRR"}) {
    const SliceIndex index(Material::parse(name));
    for (int trial = 0; trial < 200; ++trial) {
      const Placements placements = placementsOf(randomPosition(Material::parse(name), random));
      const SliceIndex::Place place = index.locate(placements);
      ASSERT_LT(place.slice, index.size());
      const Placements stored = index.placementsAt(place.slice).value();
      for (const Side side : bothSides) {
        EXPECT_EQ(stored[side].cats, place.symmetry(placements[side].cats));
        EXPECT_EQ(stored[side].rabbits, place.symmetry(placements[side].rabbits));
      }
      const Symmetry other{random.below(Symmetry::count)};
      EXPECT_EQ(index.locate({placements.red.under(other), placements.blue.under(other)}).slice,
                place.slice);
    }
    EXPECT_EQ(index.size() > std::uint64_t{1} << 32, Material::parse(name).pieces() == 10);
  }
}

TEST(Slice, HasTheLegalPositionsOfTheRules) {
  Random random(2);
  for (int trial = 0; trial < 40; ++trial) {
    const Placements placements =
        placementsOf(randomPosition(Material::parse("SCCRRvSCCRR"), random));
    const Side toMove = random.pick(bothSides);
    const SliceBits legal = legalPositions(placements, toMove);
    for (std::size_t slot = 0; slot < slotsPerSlice; ++slot) {
      const SnailSquares snails = SnailSquares::atSlot(slot);
      ASSERT_EQ(contains(legal[snails.blue], snails.red),
                positionAt(placements, snails, toMove).has_value());
    }
  }
}

}  // namespace
}  // namespace pounce::snails::tables
