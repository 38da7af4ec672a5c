// Building a proof, storing it, and the verifier's view of sound and unsound ones.
#include <fmt/format.h>
#include <gmock/gmock.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstring>

#include "pounce/errors.hpp"
#include "pounce/proof.hpp"
#include "snails/proof/fixtures.hpp"
#include "snails/proof/manifest.hpp"
#include "snails/proof/plain_phase.hpp"
#include "snails/tables/fixtures.hpp"
#include "snails/tables/thread_team.hpp"
#include "snails/verifier/checks.hpp"

namespace pounce::snails::proof {
namespace {

using ::testing::HasSubstr;
using testing::ScratchFolder;
using ::testing::ThrowsMessage;

std::string faultOf(const std::filesystem::path& folder,
                    std::optional<std::uint64_t> samples = std::nullopt) {
  return verifyProof(folder, {samples}).fault.value_or("none");
}

/// A copy of the small proof with one phase replaced, and every checksum right.
void forge(const std::filesystem::path& folder, const PlainPhase& phase) {
  std::filesystem::copy(
      smallProof(), folder,
      std::filesystem::copy_options::recursive | std::filesystem::copy_options::overwrite_existing);
  Manifest manifest = Manifest::read(folder);
  std::ranges::find(manifest.phases, phase.material, &Manifest::Entry::material)->checksum =
      phase.write(folder);
  testing::writeFile(Manifest::pathIn(folder), manifest.text());
}

PlainPhase loadSmall(const char* name) {
  return PlainPhase::read(smallProof(), Material::parse(name));
}

PlacementList thinnedList(int percentKept) {
  Random random(1728, percentKept);
  PlacementList list = smallList();
  std::erase_if(list.tiers, [&](const auto&) { return random.below(100) >= percentKept; });
  return list;
}

/// The covered positions of the small start's phases, once the verifier has passed each of them.
/// The start itself need not be proved.
std::uint64_t countSafe(const std::filesystem::path& folder) {
  Manifest manifest{smallStart()};
  for (const Material phase : phasesOf(smallStart())) {
    manifest.phases.push_back({phase, PhaseFile(phasePath(folder, phase), phase).checksum()});
  }
  testing::writeFile(Manifest::pathIn(folder), manifest.text());
  const verifier::StoredProof proof(folder);
  std::uint64_t covered = 0;
  for (const auto& [name, phase] : proof.phases) {
    for (std::size_t row = 0; row < phase.rows().size(); ++row)
      covered += checkRow(proof, phase, row);
  }
  return covered;
}

TEST(Verifier, AcceptsASoundProofAndCountsItsPositions) {
  std::uint64_t covered = 0;
  for (const Material material : phasesOf(smallStart())) {
    const PlainPhase phase = PlainPhase::read(smallProof(), material);
    for (const Bitboard word : phase.words) covered += std::popcount(word);
  }
  const ProofCheck all = verifyProof(smallProof());
  EXPECT_EQ(all.fault, std::nullopt);
  EXPECT_EQ(all.checked, covered);
  EXPECT_EQ(all.checksum, Manifest::read(smallProof()).checksum());
  EXPECT_EQ(verifyProof(smallProof(), {.samples = 250}).checked, 250);
}

TEST(Verifier, RejectsAnyOneBitWronglySet) {
  PlainPhase phase = loadSmall("SCvSCR");
  Random random(1728);
  for (int rejected = 0; rejected < 5;) {
    const std::size_t row = random.below(phase.rows.size());
    const Bitboard cats = random.pick(phase.columns.cats.cells);
    const Bitboard rabbits = random.pick(phase.columns.rabbits.cells);
    Bitboard& word = phase.word(row, cats, rabbits);
    const Bitboard lost = phase.lost(row, cats, rabbits);
    if (lost == 0) continue;
    const ScratchFolder folder;
    word ^= lowest(lost).bit();
    forge(folder.path(), phase);
    word ^= lowest(lost).bit();
    ASSERT_THAT(faultOf(folder.path()), HasSubstr("the proof allows"));
    ++rejected;
  }
}

TEST(Verifier, RejectsAProofThatLacksANeededRow) {
  const PlainPhase whole = loadSmall("SCvSCR");
  for (const auto& [missing, fault] : {std::pair("Sd6 Cd5", "the start is not covered"),
                                       std::pair("Sd4 Cd5", "has no covered move")}) {
    PlainPhase phase = whole;
    const auto row = std::ranges::find(phase.rows, canonical(Placement::parse(missing)).placement);
    ASSERT_NE(row, phase.rows.end());
    const auto first = phase.words.begin() + (row - phase.rows.begin()) * phase.columns.size();
    phase.words.erase(first, first + phase.columns.size());
    phase.rows.erase(row);
    const ScratchFolder folder;
    forge(folder.path(), phase);
    EXPECT_THAT(faultOf(folder.path()), HasSubstr(fault));
  }
}

TEST(Verifier, FindsAGrossFaultInASample) {
  PlainPhase phase = loadSmall("SCvSCR");
  std::ranges::fill(phase.words, wholeBoard);
  const ScratchFolder folder;
  forge(folder.path(), phase);
  EXPECT_THAT(faultOf(folder.path(), 50'000), HasSubstr("the proof allows"));
}

TEST(Verifier, ReportsAnIllegalStartWhoseChecksumIsRight) {
  const ScratchFolder folder;
  const std::string lines = "pounce proof 1\n7/7/7/7/7/7/7 w\n";
  testing::writeFile(Manifest::pathIn(folder.path()),
                     fmt::format("{}checksum {:016x}\n", lines, retrograde::checksumOf(lines)));
  EXPECT_THAT(faultOf(folder.path()), HasSubstr("its start is no legal position"));
}

TEST(Verifier, ChecksAHeaderWhoseChecksumsAreRight) {
  const Material material = Material::parse("SvS");
  const std::string sound = testing::readFile(phasePath(smallProof(), material));
  const std::size_t rows = loadSmall("SvS").rows.size();
  for (const auto& [byte, fault] :
       {std::pair(7, "does not begin like"), std::pair(8, "not in proof format 1"),
        std::pair(16, "other armies"), std::pair(24, "none")}) {
    std::string bytes = sound;
    bytes[byte] ^= 3;
    const std::size_t last = bytes.size() - 8;
    const std::string summed =
        bytes.substr(0, 40 + 24 * rows) + bytes.substr(last - 8 * rows, 8 * rows);
    const std::uint64_t checksum = XXH3_64bits(summed.data(), summed.size());
    std::memcpy(&bytes[last], &checksum, 8);
    const ScratchFolder folder;
    testing::writeFile(phasePath(folder.path(), material), bytes);
    const Manifest manifest{Position::fromFen("3s3/7/7/7/7/7/3S3 w"), {{material, checksum}}};
    testing::writeFile(Manifest::pathIn(folder.path()), manifest.text());
    EXPECT_THAT(faultOf(folder.path()), HasSubstr(fault));
  }
}

TEST(ProofFiles, AreRefusedWithAnyByteChangedOrCutOff) {
  const ScratchFolder folder;
  std::filesystem::copy(smallProof(), folder.path());
  const Material material = Material::parse("SvSC");
  const std::filesystem::path path = phasePath(folder.path(), material);
  const std::string sound = testing::readFile(path);
  const auto words = [&] { return PlainPhase::read(folder.path(), material).words; };
  const std::vector<Bitboard> expected = words();
  for (std::size_t at = 0; at < sound.size(); ++at) {
    testing::writeFile(path, sound.substr(0, at));
    ASSERT_THROW(words(), DamagedFileError) << at;
    std::string changed = sound;
    changed[at] ^= 0x10;
    testing::writeFile(path, changed);
    try {
      // A zstd frame has bits that mean nothing.
      ASSERT_EQ(words(), expected) << at;
    } catch (const DamagedFileError&) {
      if (at % 41 != 0) continue;
      EXPECT_THAT(faultOf(folder.path(), 1), HasSubstr("SvSC.ppf")) << at;
    }
  }
}

TEST(ProofFiles, OfFormat1StillOpenAndAreStillWritten) {
  const std::filesystem::path sample = testing::projectFile("tests/snails/proof/version1");
  const Position start = Position::fromFen("3s3/7/7/7/7/7/1R1S3 w");
  EXPECT_EQ(faultOf(sample), "none");
  EXPECT_EQ(Proof(sample).safeMoves(start).size(), start.legalMoves().size());
  const ScratchFolder folder;
  ProofBuild(folder.path(), start, PlacementList::complete(phasesOf(start)), {}).run();
  EXPECT_EQ(testing::readFile(folder / "proof.txt"), testing::readFile(sample / "proof.txt"));
}

TEST(ProofBuild, GoesOnFromWhereItWasStopped) {
  const ScratchFolder folder;
  const std::filesystem::path saved =
      ListCatalogue(smallList(), folder / "work").pathOf(Material::parse("SCvSCR")).string() +
      ".checkpoint";
  std::stop_source stop;
  const Budget stopped{
      .threads = 1, .stop = stop.get_token(), .onProgress = [&](const Progress& progress) {
        if (progress.stage == "SCvSCR: sweep 12") stop.request_stop();
      }};
  EXPECT_THROW(ProofBuild(folder.path(), smallStart(), smallList(), stopped).run({}, {}),
               Cancelled);
  EXPECT_FALSE(Proof::isBuilt(folder.path()));
  EXPECT_TRUE(std::filesystem::exists(saved));

  std::string stages;
  const ProofResult result = buildSmall(folder.path(), smallList(),
                                        {.threads = 1, .onProgress = [&](const Progress& progress) {
                                           stages.append(progress.stage).append("\n");
                                         }});
  EXPECT_THAT(stages, ::testing::Not(HasSubstr("SCvSC: sweep")));
  EXPECT_THAT(stages, HasSubstr("SCvSCR: sweep"));
  EXPECT_EQ(result.checksum, Manifest::read(smallProof()).checksum());
  EXPECT_FALSE(std::filesystem::exists(folder / "work"));
}

TEST(ProofBuild, GivesTheSameProofInATeamAndFromDisk) {
  const PlacementList list = thinnedList(80);
  const ScratchFolder alone;
  const std::uint64_t expected = buildSmall(alone.path(), list).checksum;
  const ScratchFolder folder;
  tables::ThreadTeam::run(3, [&](retrograde::Team& team) {
    const ProofBuild build(folder.path(), smallStart(), list, {.threads = 1}, team);
    team.meet();
    EXPECT_EQ(build.run().checksum, team.leads() ? expected : 0);
  });

  const ScratchFolder little;
  for (Budget budget{.threads = 1, .memory = 200 << 20};; budget.memory += 1 << 20) {
    try {
      EXPECT_EQ(buildSmall(little.path(), list, budget).checksum, expected);
      break;
    } catch (const ResourceError&) {
      ASSERT_LT(budget.memory, 400 << 20);
    }
  }
}

TEST(ProofBuild, RebuildsAPhaseThatWasDeleted) {
  const ScratchFolder folder;
  std::filesystem::copy(smallProof(), folder.path());
  std::filesystem::remove(folder / "SCvSC.ppf");
  EXPECT_EQ(buildSmall(folder.path()).checksum, Manifest::read(smallProof()).checksum());
  EXPECT_EQ(faultOf(folder.path(), 100), "none");
}

TEST(ProofBuild, IsRefusedIfItCannotFitOrWouldReplaceAnother) {
  const ScratchFolder folder;
  EXPECT_THROW(buildSmall(folder.path(), smallList(), {.memory = 1 << 20}), ResourceError);
  EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
  PlacementList other = smallList();
  other.tiers.erase(other.tiers.begin());
  EXPECT_THAT([&] { buildSmall(smallProof(), other); },
              ThrowsMessage<InputError>(HasSubstr("another start or list")));
}

TEST(ProofBuild, ReservesItsFolderUntilItEnds) {
  const ScratchFolder folder;
  const Position otherStart = Position::fromFen("3s3/7/7/7/7/7/1R1S3 w");
  const auto prepareOther = [&] { return ProofBuild(folder.path(), otherStart, smallList(), {}); };
  const auto refusedFor = [](const char* proof) {
    return ThrowsMessage<InputError>(HasSubstr(proof));
  };
  // This one found the folder empty, as the slower of two builds that start together does.
  const ProofBuild late = prepareOther();
  const auto stopAfterAPhase = [&](const FinishedPhase&) {
    EXPECT_THAT(prepareOther, refusedFor("holds an unfinished proof"));
    throw Cancelled();
  };
  EXPECT_THROW(ProofBuild(folder.path(), smallStart(), smallList(), {}).run(stopAfterAPhase),
               Cancelled);
  EXPECT_THAT([&] { late.run(); }, refusedFor("holds an unfinished proof"));
  buildSmall(folder.path());
  EXPECT_THAT([&] { late.run(); }, refusedFor("holds a proof"));
  EXPECT_EQ(Manifest::read(folder.path()).text(), Manifest::read(smallProof()).text());
  EXPECT_FALSE(std::filesystem::exists(ProofBuild::reservationIn(folder.path())));
}

TEST(ProofBuild, WaitsForAnotherInItsFolder) {
  const ScratchFolder folder;
  const Draft running(Manifest::pathIn(folder.path()), {});
  std::string stage;
  const auto giveUp = [&](const Progress& progress) {
    stage = progress.stage;
    throw Cancelled();
  };
  EXPECT_THROW(buildSmall(folder.path(), smallList(), {.onProgress = giveUp}), Cancelled);
  EXPECT_THAT(stage, HasSubstr("Waiting for another build"));
  EXPECT_FALSE(std::filesystem::exists(folder / "SvS.ppf"));
}

TEST(ProofBuild, GivesASafeSetWhateverTheList) {
  for (const int percentKept : {95, 80, 60}) {
    const ScratchFolder folder;
    buildSmall(folder.path(), thinnedList(percentKept));
    EXPECT_GT(countSafe(folder.path()), 100'000) << percentKept;
  }
}

TEST(ProofBuild, KeepsTheSinglePositionsThatAreSafe) {
  PlacementList list = thinnedList(95);
  const ScratchFolder without;
  buildSmall(without.path(), list);
  Random random(1728);
  for (const char* name : {"SCvSC", "SCvSCR", "SCRvSC"}) {
    for (int count = 0; count < 3000; ++count) {
      list.positions.push_back(tables::randomPosition(Material::parse(name), random));
    }
  }
  const ScratchFolder with;
  buildSmall(with.path(), PlacementList::parse(list.text(), "list"));
  EXPECT_GT(countSafe(with.path()), countSafe(without.path()));
  const Proof before(without.path());
  const Proof after(with.path());
  int gained = 0;
  int struck = 0;
  for (const Position& position : list.positions) {
    const Side defender = opponent(position.toMove());
    const bool isAnswered = std::ranges::all_of(position.legalMoves(), [&](Move move) {
      return after.holds(position.after(move), defender);
    });
    ASSERT_EQ(after.holds(position, defender), isAnswered) << position.fen();
    if (!before.holds(position, defender)) ++(isAnswered ? gained : struck);
  }
  EXPECT_GT(gained, 50);
  EXPECT_GT(struck, 50);
}

// Listed rows and single positions must be able to lean on each other, and a symmetric placement
// must keep all its copies alike.
TEST(ProofBuild, ProvesAsMuchWithARowsSafePositionsAsWithTheRow) {
  PlacementList list = thinnedList(97);
  for (const Material material : phasesOf(smallStart())) {
    const PlainPhase phase = PlainPhase::read(smallProof(), material);
    auto word = phase.words.begin();
    for (const Placement& row : phase.rows) {
      for (const Bitboard cats : phase.columns.cats.cells) {
        for (const Bitboard rabbits : phase.columns.rabbits.cells) {
          const Bitboard safe = *word++;
          for (const Square snail : Squares(list.tiers.contains(row) ? 0 : safe)) {
            list.positions.push_back(Oriented{row, {snail, rabbits, cats}}.position());
          }
        }
      }
    }
  }
  const ScratchFolder whole;
  const ScratchFolder named;
  const ScratchFolder halved;
  buildSmall(whole.path());
  buildSmall(named.path(), list);
  EXPECT_EQ(countSafe(named.path()), countSafe(whole.path()));
  list.positions.erase(list.positions.begin() + std::ssize(list.positions) / 2,
                       list.positions.end());
  buildSmall(halved.path(), list);
  EXPECT_LT(countSafe(halved.path()), countSafe(whole.path()) - list.positions.size() / 2);
}

TEST(PlacementList, NamesTheLineOfAFault) {
  for (const auto& [line, cause] :
       {std::pair("4 Sc1", "not a tier"), std::pair("0 Cc1", "one snail"),
        std::pair("0 Sc1 Cc1", "two pieces stand on c1"), std::pair("0 Sc1 Ra1", "rabbit to a1"),
        std::pair("Sd1 Ra1 v Sd7", "rabbit to a1"), std::pair("Sd1 v", "one snail"),
        std::pair("Sd1 Cd4 v Sd7 Cd4", "two on a cell"), std::pair("Sd1 v Sd7 Cd4", "threatened"),
        std::pair("0 Sh1", "\"Sh1\" is not")}) {
    EXPECT_THAT(
        [text = std::string("0 Sa1\r\n\n") + line] { PlacementList::parse(text, "list"); },
        ThrowsMessage<InputError>(::testing::AllOf(HasSubstr("list, line 3"), HasSubstr(cause))));
  }
}

TEST(PlacementList, ReadsAFileHoweverItWasSaved) {
  const ScratchFolder folder;
  for (const char* text : {"\ufeff0 Sa1\r\nSa1 Ra2 v Sd7\r\n", "0 Sa1\rSa1 Ra2 v Sd7"}) {
    testing::writeFile(folder / "list", text);
    EXPECT_EQ(PlacementList::read(folder / "list").text(), "0 Sa1\nSa1 Rb1 v Sg4\n");
  }
}

TEST(PlacementList, ThatShipsHasTheStartAndFitsALaptop) {
  const PlacementList list = PlacementList::shipped();
  EXPECT_EQ(list.tiers.at(Oriented::of(Position::start()).defender), 3);
  const ScratchFolder folder;
  EXPECT_NO_THROW(ProofBuild(folder.path(), Position::start(), list, {.memory = 3ULL << 30}));
}

}  // namespace
}  // namespace pounce::snails::proof
