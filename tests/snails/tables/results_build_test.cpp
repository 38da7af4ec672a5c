// However result tables are built, and however the building is broken off, the files are the same.
#include <gmock/gmock.h>

#include "pounce/errors.hpp"
#include "snails/retrograde/kernel/fixpoint.hpp"
#include "snails/retrograde/store/result_file.hpp"
#include "snails/retrograde/store/result_writer.hpp"
#include "snails/tables/fixtures.hpp"
#include "snails/tables/results/build.hpp"
#include "snails/tables/thread_team.hpp"
#include "support/program.hpp"

namespace pounce::snails::tables {
namespace {

using retrograde::PhaseCost;
using retrograde::PhasePlan;
using retrograde::ResultFile;
using retrograde::resultHeadBytes;

const ResultFolder anyFolder("");

ResultFolder built() { return ResultFolder(builtResultFolder()); }

class ResultBuilds : public ::testing::Test {
 protected:
  /// Its attacker wins, and slowly.
  const Material phase = Material::parse(endingUnderTest).swapped();
  testing::ScratchFolder folder;
  retrograde::Team alone;

  void build(retrograde::Team& team, const Budget& budget = {}) const {
    ResultBuilder(folder.path(), {phase}, budget, team).run({}, std::chrono::seconds(0));
  }
  std::filesystem::path checkpoint() const {
    return ResultFolder(folder.path()).pathOf(phase).string() + ".checkpoint";
  }
  /// Builds until that sweep of `phase` begins, if it does. Returns the last that began.
  int buildUntilSweep(int last) {
    int reached = 0;
    std::stop_source stop;
    const auto onProgress = [&](const Progress& progress) {
      const std::size_t at = progress.stage.find("sweep ");
      if (at == std::string::npos ||
          !progress.stage.starts_with("Wins of " + phase.swapped().name() + ' ')) {
        return;
      }
      reached = std::stoi(std::string(progress.stage.substr(at + 6)));
      if (reached == last) stop.request_stop();
    };
    try {
      build(alone, {.threads = 1, .stop = stop.get_token(), .onProgress = onProgress});
    } catch (const Cancelled&) {
      EXPECT_EQ(reached, last);
    }
    return reached;
  }

  /// Solves `phase` with so much memory for its blocks and sub-endgames, and no room for messages.
  void solveWithin(std::uint64_t bytes, retrograde::Team& team) const {
    const Budget budget{.threads = 2};
    const ThreadPool pool(budget);
    const ResultFolder finished = built();
    const std::vector<std::uint32_t> own =
        PhasePlan(finished, phase, {0, 2, team.size()}, team.rank()).own;
    retrograde::Allowance allowance(bytes);
    retrograde::SolvedPhases solved(finished, phase, own, allowance,
                                    folder / std::to_string(team.rank()), pool, "");
    retrograde::WorkingBlocks blocks(phase, finished.rowsOf(phase), own, allowance, checkpoint());
    retrograde::Fixpoint fixpoint(blocks, solved, pool, team, 0, "");
    while (fixpoint.sweep()) continue;
    writeResults(ResultFolder(folder.path()).pathOf(phase), blocks, fixpoint.losses(), team, pool,
                 "");
  }
};

TEST_F(ResultBuilds, GiveTheSameFilesInATeamOfAnySize) {
  for (const int members : {2, 4, 7}) {
    ThreadTeam::run(members, [&](retrograde::Team& team) { build(team, {.threads = 1}); });
    EXPECT_TRUE(holdsTheBuiltResults(folder.path())) << members;
    std::filesystem::remove_all(folder.path());
  }
}

TEST_F(ResultBuilds, GiveTheSameFileFromPackedBlocksWithNoRoomForMessages) {
  builtResultFolder();
  const std::uint64_t unpacked = PhasePlan(anyFolder, phase, {0}, 0).ownBytes;
  for (const auto& [members, bytes] :
       {std::pair<int, std::uint64_t>{1, 0}, {3, 0}, {1, unpacked / 2}, {1, unpacked - 1}}) {
    ThreadTeam::run(members,
                    [&, memory = bytes](retrograde::Team& team) { solveWithin(memory, team); });
    std::filesystem::remove(checkpoint());
    EXPECT_TRUE(holdsTheBuiltResults(folder.path())) << members << ' ' << bytes;
    std::filesystem::remove(ResultFolder(folder.path()).pathOf(phase));
  }
}

TEST_F(ResultBuilds, GoOnFromTheCheckpoint) {
  const int sweeps = buildUntilSweep(0);
  std::filesystem::remove(ResultFolder(folder.path()).pathOf(phase));
  ASSERT_EQ(buildUntilSweep(sweeps - 1), sweeps - 1);
  ASSERT_TRUE(std::filesystem::exists(checkpoint()));
  EXPECT_LE(buildUntilSweep(0), sweeps / 2 + 1);
  EXPECT_TRUE(holdsTheBuiltResults(folder.path()));
}

TEST_F(ResultBuilds, GoOnWithAnotherTeamFromATornCheckpoint) {
  ASSERT_EQ(buildUntilSweep(3), 3);
  std::string saved = testing::readFile(checkpoint());
  Random random(1728);
  for (int i = 0; i < 200; ++i) saved[random.below(saved.size())] = 0;
  testing::writeFile(checkpoint(), saved.substr(0, saved.size() * 9 / 10));
  ThreadTeam::run(3, [&](retrograde::Team& team) { build(team, {.threads = 1}); });
  EXPECT_TRUE(holdsTheBuiltResults(folder.path()));
}

TEST_F(ResultBuilds, HaveOneWriterOfAFile) {
  const ResultFile sound(built(), phase);
  ThreadTeam::run(3, [&](retrograde::Team& team) {
    const Budget budget{.threads = 1};
    const std::filesystem::path path = team.leads() ? folder / "whole" : folder / "other";
    writeResults(path, sound, team.leads() ? sound.header().losses : 0, team, ThreadPool(budget),
                 "");
  });
  EXPECT_THAT(fileNamesIn(folder.path()), ::testing::ElementsAre("whole"));
  EXPECT_TRUE(testing::readFile(folder / "whole") == testing::readFile(built().pathOf(phase)));
}

TEST_F(ResultBuilds, KeepTheCheckpointOfAFileThatWasDamagedOnItsWayToTheDisk) {
  const std::filesystem::path path = ResultFolder(folder.path()).pathOf(phase);
  const auto damage = [&](const Progress& progress) {
    if (!progress.stage.ends_with("writing") || progress.done == 0) return;
    if (!std::filesystem::exists(Draft::twinOf(path))) return;
    const std::array<std::byte, 64> lost{};
    SharedFile(Draft::twinOf(path)).writeAt(resultHeadBytes(progress.total), lost);
  };
  EXPECT_THROW(build(alone, {.threads = 1, .onProgress = damage}), DamagedFileError);
  EXPECT_THROW(build(alone), DamagedFileError);
  ASSERT_TRUE(std::filesystem::exists(checkpoint()));
  std::filesystem::remove(path);
  build(alone);
  EXPECT_TRUE(holdsTheBuiltResults(folder.path()));
}

TEST_F(ResultBuilds, LoadWhatIsThereAndCheckIt) {
  build(alone);
  std::filesystem::remove(ResultFolder(folder.path()).pathOf(phase));
  std::vector<std::string> made;
  const ResultBuilder builder(folder.path(), {phase}, {}, alone);
  EXPECT_EQ(builder.cost().tables, 1);
  builder.run([&](const FinishedTable& table) {
    if (table.built) made.push_back(table.material);
  });
  EXPECT_THAT(made, ::testing::ElementsAre(endingUnderTest));
  EXPECT_TRUE(holdsTheBuiltResults(folder.path()));

  std::string bytes = testing::readFile(folder / "SCvS.pwt");
  bytes.back() ^= 1;
  testing::writeFile(folder / "SCvS.pwt", bytes);
  EXPECT_THROW(build(alone), DamagedFileError);
}

TEST_F(ResultBuilds, LoseNoFinishedFileToAFullDisk) {
  const std::string command = std::string("pounce snails tables build --results-only ") +
                              endingUnderTest + " --dir " + folder.path().string();
  const testing::Finished full = testing::runShell("ulimit -f 4; " + command);
  EXPECT_EQ(full.code, 3) << full;
  EXPECT_THAT(full.err, ::testing::HasSubstr("cannot write"));
  EXPECT_TRUE(ResultFolder(folder.path()).hasTable(Material::parse("SCvS")));
  EXPECT_EQ(testing::runShell(command).code, 0);
  EXPECT_TRUE(holdsTheBuiltResults(folder.path()));
}

TEST_F(ResultBuilds, AreRefusedBeforeTheyStartIfTheyCannotFit) {
  EXPECT_THAT([&] { build(alone, {.memory = 1 << 20}); },
              ::testing::ThrowsMessage<ResourceError>(::testing::HasSubstr("even from disk")));
  EXPECT_TRUE(fileNamesIn(folder.path()).empty());
}

TEST(ResultPlans, FitAnyMemoryFromTheLeastUp) {
  for (const Material phase : endingsUpTo(6)) {
    for (const int members : {1, 3}) {
      const std::uint64_t least = PhaseCost(anyFolder, phase, {0, 2, members}).memory;
      for (std::uint64_t more = 0; more < 8 * least; more = 2 * more + 100'000) {
        EXPECT_LE(PhaseCost(anyFolder, phase, {least + more, 2, members}).memory, least + more)
            << phase.name();
      }
    }
  }
}

TEST(ResultPlans, KeepWithinTheMemoryAndUseTheDiskOnlyIfTheyMust) {
  constexpr std::uint64_t gib = std::uint64_t{1} << 30;
  for (const Material ending : endingsUpTo(7)) {
    for (const Material phase : resultPhasesOf(ending)) {
      const PhasePlan plan(anyFolder, phase, {4 * gib, 2}, 0);
      EXPECT_LE(plan.memory, 4 * gib) << phase.name();
      EXPECT_EQ(plan.allowance, plan.ownBytes + plan.subEndgameBytes) << phase.name();
    }
  }
  const Material eight = Material::parse("SCRRvSCRR");
  for (const std::uint64_t memory : {gib / 4, gib, 3 * gib, 7 * gib}) {
    const PhasePlan plan(anyFolder, eight, {memory, 2}, 0);
    EXPECT_LE(plan.memory, memory);
    EXPECT_LT(plan.allowance, plan.ownBytes);
  }
  EXPECT_LE(PhaseCost(anyFolder, Material::parse("SCCRRvSCCRR"), {8 * gib, 2}).memory, 8 * gib);
  EXPECT_LT(PhaseCost(anyFolder, eight, {64 * gib, 1, 4}).memory,
            PhaseCost(anyFolder, eight, {64 * gib}).memory / 2);
}

}  // namespace
}  // namespace pounce::snails::tables
