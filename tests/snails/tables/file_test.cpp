// The file format: old files open, and bad ones are named and never believed.
#include <gmock/gmock.h>

#include "pounce/errors.hpp"
#include "snails/tables/fixtures.hpp"
#include "snails/tables/generate/generated_table.hpp"
#include "snails/tables/verify.hpp"

namespace pounce::snails::tables {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

constexpr Material oneCat{.red = {.cats = 1}};

/// A folder with the tables of SCvS, whose own file the test replaces.
class DamagedFile : public ::testing::Test {
 protected:
  DamagedFile() {
    buildEnding(folder.path(), "SCvS");
    intact = testing::readFile(folder / "SCvS.ptb");
  }

  void expectRefused(const std::string& bytes, const std::string& cause) {
    testing::writeFile(folder / "SCvS.ptb", bytes);
    const auto verify = [&] {
      TableSet set(folder.path());
      verifyTable(set, oneCat, {.all = true}, {});
    };
    EXPECT_THAT(verify, ThrowsMessage<DamagedFileError>(
                            AllOf(HasSubstr(folder / "SCvS.ptb"), HasSubstr(cause))));
  }

  /// The file after a change to its header or to its chunks' contents, with checksums to match.
  std::string forged(
      const std::function<void(TableHeader&, std::vector<std::string>&)>& change) const {
    const TableFile table(sourceInMemory(intact), "", oneCat);
    TableHeader header = table.header();
    std::vector<std::string> chunks;
    const auto chunk = std::make_unique<Chunk>();
    for (std::uint64_t number = 0; number < table.layout().size(); ++number) {
      table.unpack(number, *chunk);
      chunks.emplace_back(chunk->content());
    }
    change(header, chunks);
    header.checksum = 0;
    for (std::uint64_t number = 0; number < chunks.size(); ++number) {
      header.checksum += chunkChecksum(chunks[number], oneCat, number);
      chunks[number] = compress(chunks[number]);
    }
    return assembleFile(header, chunks);
  }

  testing::ScratchFolder folder;
  std::string intact;
};

TEST_F(DamagedFile, EveryChangedByteIsNoticed) {
  for (std::size_t place = 0; place < intact.size(); ++place) {
    for (const int bit : {0x01, 0x80}) {
      std::string bytes = intact;
      bytes[place] = static_cast<char>(bytes[place] ^ bit);
      expectRefused(bytes, "");
    }
  }
}

TEST_F(DamagedFile, EveryWrongLengthIsNoticed) {
  for (std::size_t size = 0; size < intact.size(); ++size) {
    expectRefused(intact.substr(0, size), "cut short");
  }
  expectRefused(intact + '\0', "too long");
}

TEST_F(DamagedFile, OtherFilesAreToldApart) {
  expectRefused(std::string(intact).replace(8, 1, "\2"), "newer table format 2");
  expectRefused("<html>Not Found</html>", "does not begin like a table");
  expectRefused(testing::readFile(folder / "SvS.ptb"), "another ending");
}

TEST_F(DamagedFile, ProbingThrowsEachTimeAndSparesOtherTables) {
  intact.back() ^= 1;
  testing::writeFile(folder / "SCvS.ptb", intact);
  const Tables tables(folder.path());
  for (int attempt = 0; attempt < 2; ++attempt) {
    EXPECT_THROW(tables.probe(Position::fromFen("7/7/3sC2/7/7/7/S6 b")), DamagedFileError);
  }
  EXPECT_EQ(tables.probe(Position::fromFen("7/7/3s3/7/7/7/S6 b")), Verdict{});
}

TEST_F(DamagedFile, ATableThatIsCopiedOverWhileInUseIsAnErrorUntilItIsWholeAgain) {
  const Tables tables(folder.path());
  ASSERT_EQ(tables.probe(Position::fromFen("s3C2/S6/7/7/7/7/7 w")), mateVerdict(1));
  const auto probeOtherChunk = [&] {
    return tables.probe(Position::fromFen("sC5/S6/7/7/7/7/7 b"));
  };
  for (const auto& [bytes, cause] :
       {std::pair{std::string(), "cut short while in use"},
        {intact.substr(0, intact.size() - 1), "cut short while in use"},
        {std::string(intact.size(), 'x'), "fails its checksum"}}) {
    testing::writeFile(folder / "SCvS.ptb", bytes);
    EXPECT_THAT(probeOtherChunk, ThrowsMessage<DamagedFileError>(HasSubstr(cause)));
  }
  testing::writeFile(folder / "SCvS.ptb", intact);
  EXPECT_EQ(probeOtherChunk(), mateVerdict(0));
}

TEST_F(DamagedFile, VerifyFindsWhatChecksumsCannot) {
  using Chunks = std::vector<std::string>;
  ASSERT_EQ(forged([](TableHeader&, Chunks&) {}), intact);
  expectRefused(forged([](TableHeader&, Chunks& chunks) { chunks[0].pop_back(); }),
                "does not unpack");
  expectRefused(forged([](TableHeader& header, Chunks&) { ++header.stats.red.legal; }),
                "statistics");
  expectRefused(forged([](TableHeader& header, Chunks&) { header.stats.red.longestWinAt = ~0ULL; }),
                "longest win");
  // The first position is in a slice with four images.
  expectRefused(forged([](TableHeader& header, Chunks& chunks) {
                  chunks[1][0] = static_cast<char>(mateValue(2));
                  header.stats.blue.addMates(2, 4);
                }),
                "does not follow from its moves");
}

TEST(Format, VersionOneFilesOpen) {
  const std::filesystem::path folder = testing::projectFile("tests/snails/tables/version1");
  const Tables tables(folder);
  EXPECT_EQ(tables.probe(Position::fromFen("s3C2/S6/7/7/7/7/7 w")), mateVerdict(1));
  TableSet set(folder);
  for (const char* name : {"SCvSC", "SCvSR"}) {
    EXPECT_EQ(verifyTable(set, Material::parse(name), {.positions = 2000}, {}), 2000U);
  }
  EXPECT_EQ(set.find(Material::parse("SCvSC"))->header().stats.blue.wins(), 8112U);
}

TEST(Format, HoldsMatesOfMoreThan254Plies) {
  const SliceIndex index(oneCat);
  const ChunkLayout layout(oneCat, index.size());
  const auto valueOf = [](SnailSquares snails) { return static_cast<Value>(snails.slot() * 27); };
  const auto forEachOfChunk = [&](auto visit) {
    for (Node slice = 0; slice < index.size(); ++slice) {
      forEachPosition(legalPositions(index.placementsAt(slice).value(), Side::red),
                      [&](SnailSquares snails) { visit(slice, snails); });
    }
  };
  ValueStore store(index.size());
  std::vector<Value> values;
  forEachOfChunk([&](Node slice, SnailSquares snails) {
    if (!store.holds(valueOf(snails))) store.widen();
    store.set(slice, snails.blue, snails.red.bit(), valueOf(snails));
  });
  forEachOfChunk(
      [&](Node slice, SnailSquares snails) { values.push_back(store.at(slice, snails.slot())); });
  const auto chunk = std::make_unique<Chunk>();
  ASSERT_TRUE(chunk->unpack(compress(contentOf(values)), index, layout, 0));
  forEachOfChunk([&](Node slice, SnailSquares snails) {
    ASSERT_EQ(chunk->at(slice, snails), valueOf(snails));
  });
}

TEST(Format, FivePiecesTakeUnderTwoBitsAPosition) {
  if (piecesUnderTest < 5) GTEST_SKIP() << "five pieces are not built under the sanitizers";
  std::uint64_t bytes = 0;
  std::uint64_t positions = 0;
  for (const Material ending : endingsUpTo(5)) {
    const TableFile table(builtFolder(), ending);
    bytes += table.byteCount();
    positions += table.header().foldedPositions();
  }
  EXPECT_LE(8 * bytes, 2 * positions);
}

}  // namespace
}  // namespace pounce::snails::tables
