// Building a proof, storing it, and the verifier's view of sound and unsound ones.
#include <gmock/gmock.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cstring>

#include "pounce/errors.hpp"
#include "pounce/proof.hpp"
#include "snails/proof/dense/kernel/columns.hpp"
#include "snails/proof/fixtures.hpp"
#include "snails/proof/manifest.hpp"
#include "snails/proof/phase_file.hpp"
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
void forge(const std::filesystem::path& folder, const Phase& phase) {
  std::filesystem::copy(
      smallProof(), folder,
      std::filesystem::copy_options::recursive | std::filesystem::copy_options::overwrite_existing);
  const std::filesystem::path path = phasePath(folder, phase.material());
  const Budget budget;
  Draft draft(path);
  writePhase(draft, phase, 0, ThreadPool(budget));
  Manifest manifest = Manifest::read(folder);
  std::ranges::find(manifest.phases, phase.material(), &Manifest::Entry::material)->checksum =
      PhaseFile(path, phase.material()).checksum();
  testing::writeFile(Manifest::pathIn(folder), manifest.text());
}

std::unique_ptr<Phase> loadSmall(const char* name) {
  const Material material = Material::parse(name);
  const Budget budget;
  return PhaseFile(phasePath(smallProof(), material), material).load(ThreadPool(budget));
}

TEST(Verifier, AcceptsASoundProofAndCountsItsPositions) {
  std::uint64_t covered = 0;
  for (const Material material : phasesOf(smallStart())) {
    const std::unique_ptr<Phase> phase = loadSmall(material.name().c_str());
    for (std::size_t row = 0; row < phase->rows().size(); ++row)
      covered += phase->countCovered(row);
  }
  const ProofCheck all = verifyProof(smallProof());
  EXPECT_EQ(all.fault, std::nullopt);
  EXPECT_EQ(all.checked, covered);
  EXPECT_EQ(all.checksum, Manifest::read(smallProof()).checksum());
  EXPECT_EQ(verifyProof(smallProof(), {.samples = 250}).checked, 250);
}

TEST(Verifier, RejectsAnyOneBitWronglySet) {
  const std::unique_ptr<Phase> phase = loadSmall("SCvSCR");
  Random random(1728);
  for (int rejected = 0; rejected < 5;) {
    const std::size_t row = random.below(phase->rows().size());
    const Bitboard cats = random.pick(phase->columns().blocks->cells);
    const Bitboard rabbits = random.pick(phase->columns().lanes->cells);
    Bitboard& word = phase->words(row)[phase->columns().wordOf(cats, rabbits)];
    const Bitboard lost = legalForAttacker(phase->rows()[row], cats, rabbits) & ~word;
    if (lost == 0) continue;
    const ScratchFolder folder;
    word ^= lowest(lost).bit();
    forge(folder.path(), *phase);
    word ^= lowest(lost).bit();
    ASSERT_THAT(faultOf(folder.path()), HasSubstr("the proof allows"));
    ++rejected;
  }
}

TEST(Verifier, RejectsAProofThatLacksANeededRow) {
  const std::unique_ptr<Phase> whole = loadSmall("SCvSCR");
  for (const auto& [missing, fault] : {std::pair("Sd6 Cd5", "the start is not covered"),
                                       std::pair("Sd4 Cd5", "has no covered move")}) {
    std::vector<Placement> rows = whole->rows();
    ASSERT_EQ(std::erase(rows, canonical(Placement::parse(missing)).placement), 1);
    Phase phase(whole->material(), rows);
    for (std::size_t row = 0; row < rows.size(); ++row) {
      std::copy_n(whole->words(*whole->find(rows[row])), phase.columns().rowWords(),
                  phase.words(row));
    }
    const ScratchFolder folder;
    forge(folder.path(), phase);
    EXPECT_THAT(faultOf(folder.path()), HasSubstr(fault));
  }
}

TEST(Verifier, FindsAGrossFaultInASample) {
  const std::unique_ptr<Phase> phase = loadSmall("SCvSCR");
  std::fill_n(phase->words(0), phase->rows().size() * phase->columns().rowWords(), wholeBoard);
  const ScratchFolder folder;
  forge(folder.path(), *phase);
  EXPECT_THAT(faultOf(folder.path(), 50'000), HasSubstr("the proof allows"));
}

TEST(Verifier, ChecksAHeaderWhoseChecksumsAreRight) {
  const Material material = Material::parse("SvS");
  const std::string sound = testing::readFile(phasePath(smallProof(), material));
  const std::size_t rows = loadSmall("SvS")->rows().size();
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
  const Budget budget;
  const ThreadPool pool(budget);
  const auto words = [&] {
    const std::unique_ptr<Phase> phase = PhaseFile(path, material).load(pool);
    return std::vector(phase->words(0), phase->words(0) + 10 * phase->columns().rowWords());
  };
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
  const std::filesystem::path saved = folder / "SCvSCR.ppf.checkpoint";
  std::stop_source stop;
  const Budget stopped{.threads = 1, .stop = stop.get_token(), .onProgress = [&](const Progress&) {
                         if (std::filesystem::exists(saved)) stop.request_stop();
                       }};
  EXPECT_THROW(ProofBuild(folder.path(), smallStart(), smallList(), stopped).run({}, {}),
               Cancelled);
  EXPECT_FALSE(Proof::isBuilt(folder.path()));

  std::string stages;
  const ProofResult result = buildSmall(folder.path(), smallList(),
                                        {.threads = 1, .onProgress = [&](const Progress& progress) {
                                           stages.append(progress.stage).append("\n");
                                         }});
  EXPECT_THAT(stages, ::testing::Not(HasSubstr("SCvSCR: legal")));
  EXPECT_THAT(stages, HasSubstr("SCRvSC: legal"));
  EXPECT_EQ(result.checksum, Manifest::read(smallProof()).checksum());
  EXPECT_FALSE(std::filesystem::exists(saved));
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
  Random random(1728);
  for (const int percentKept : {95, 80, 60}) {
    PlacementList list = smallList();
    std::erase_if(list.tiers, [&](const auto&) { return random.below(100) >= percentKept; });
    const ScratchFolder folder;
    buildSmall(folder.path(), list);
    Manifest manifest{smallStart()};
    for (const Material phase : phasesOf(smallStart())) {
      manifest.phases.push_back(
          {phase, PhaseFile(phasePath(folder.path(), phase), phase).checksum()});
    }
    testing::writeFile(Manifest::pathIn(folder.path()), manifest.text());
    const verifier::StoredProof proof(folder.path());
    std::uint64_t covered = 0;
    for (const auto& [name, phase] : proof.phases) {
      for (std::size_t row = 0; row < phase.rows().size(); ++row)
        covered += checkRow(proof, phase, row);
    }
    EXPECT_GT(covered, 100'000) << percentKept;
  }
}

TEST(PlacementList, NamesTheLineOfAFault) {
  for (const auto& [line, cause] :
       {std::pair("4 Sc1", "not a tier"), std::pair("0 Cc1", "one snail"),
        std::pair("0 Sc1 Cc1", "two pieces stand on c1"), std::pair("0 Sc1 Ra1", "rabbit to a1"),
        std::pair("0 Sh1", "\"Sh1\" is not")}) {
    EXPECT_THAT(
        [text = std::string("0 Sa1\r\n\n") + line] { PlacementList::parse(text, "list"); },
        ThrowsMessage<InputError>(::testing::AllOf(HasSubstr("list, line 3"), HasSubstr(cause))));
  }
}

TEST(PlacementList, ThatShipsHasTheStartAndFitsALaptop) {
  const PlacementList list = PlacementList::shipped();
  EXPECT_EQ(list.tiers.at(Oriented::of(Position::start()).defender), 3);
  const ScratchFolder folder;
  EXPECT_NO_THROW(ProofBuild(folder.path(), Position::start(), list, {.memory = 8ULL << 30}));
}

}  // namespace
}  // namespace pounce::snails::proof
