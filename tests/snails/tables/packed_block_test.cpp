#include <gmock/gmock.h>
#include <hwy/targets.h>

#include "base/random.hpp"
#include "snails/retrograde/store/packed_store.hpp"
#include "support/program.hpp"

namespace pounce::snails::retrograde {
namespace {

/// About `kept` words in a hundred have neither no cell nor every cell.
std::vector<Bitboard> randomWords(std::size_t count, int kept, Random& random) {
  std::vector<Bitboard> words(count);
  for (Bitboard& word : words) {
    word =
        random.below(100) < kept ? Bitboard{1} << random.below(64) : random.below(2) * wholeBoard;
  }
  return words;
}

TEST(PackedBlocks, GiveBackEveryWordWithEveryInstructionSet) {
  Random random(1728);
  for (const auto target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    for (std::size_t count = 0; count <= 264; count += 8) {
      for (const int kept : {0, 30, 100}) {
        const std::vector<Bitboard> words = randomWords(count, kept, random);
        std::vector<Bitboard> room(PackedBlock::mostWords(count));
        const PackedBlock packed = PackedBlock::pack(words, room.data());
        std::vector<Bitboard> unpacked(count, 7);
        packed.unpack(unpacked);
        EXPECT_EQ(unpacked, words);
        for (std::size_t i = 0; i < count; ++i) EXPECT_EQ(*packed.find(i), words[i]);
        const auto leftOut = std::ranges::count(words, 0) + std::ranges::count(words, wholeBoard);
        EXPECT_EQ(packed.data().size(), room.size() - leftOut);
      }
    }
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(PackedBlocks, FillTheAllowanceBeforeTheDiskAndGiveItBack) {
  constexpr std::size_t blocks = 100;
  constexpr std::size_t words = 512;
  constexpr std::uint64_t bytes = blocks * words * sizeof(Bitboard) / 4;
  const testing::ScratchFolder folder;
  Allowance allowance(bytes);
  {
    PackedStore store(blocks, words, allowance,
                      std::make_unique<Checkpoint>(folder / "blocks", Material{}, words));
    Random random(1728);
    BlockBuffer buffer;
    std::vector<std::vector<Bitboard>> expected(blocks);
    // The second time round, some blocks outgrow their slots.
    for (const int kept : {40, 41}) {
      for (std::size_t block = 0; block < blocks; ++block) {
        expected[block] = randomWords(words, kept, random);
        store.put(block, expected[block].data(), buffer);
      }
      EXPECT_LT(allowance.words(), words);
      int inMemory = 0;
      for (std::size_t block = 0; block < blocks; ++block) {
        std::vector<Bitboard> unpacked(words);
        store.get(block, buffer).unpack(unpacked);
        EXPECT_EQ(unpacked, expected[block]);
        inMemory += store.isInMemory(block) ? 1 : 0;
      }
      EXPECT_GT(inMemory, kept == 40 ? 40 : 0);
      EXPECT_LT(inMemory, 60);
    }
  }
  EXPECT_EQ(allowance.words() * sizeof(Bitboard), bytes);
}

}  // namespace
}  // namespace pounce::snails::retrograde
