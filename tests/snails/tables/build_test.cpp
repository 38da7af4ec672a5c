// Building when things go wrong: a table appears whole or not at all.
#include <gmock/gmock.h>

#include <csignal>
#include <future>

#include "pounce/errors.hpp"
#include "snails/tables/fixtures.hpp"
#include "snails/tables/store/disk.hpp"
#include "support/program.hpp"

namespace pounce::snails::tables {
namespace {

class Building : public ::testing::Test {
 protected:
  /// A shell command that builds in the folder.
  std::string command(const std::string& arguments) const {
    return "'" + testing::programPath() + "' snails tables build --dir '" + folder.path().string() +
           "' " + arguments;
  }

  /// The folder holds these tables, byte for byte as the shared build made them, and nothing else.
  void expectExactly(const std::vector<Material>& endings) const {
    EXPECT_EQ(fileNamesIn(folder.path()).size(), endings.size());
    for (const Material ending : endings) {
      EXPECT_TRUE(testing::readFile(tablePath(folder.path(), ending)) ==
                  testing::readFile(tablePath(builtFolder(), ending)))
          << ending.name();
    }
  }

  testing::ScratchFolder folder;
  const std::vector<Material> twoCats = withDependencies({Material::parse("SCCvS")});
};

TEST_F(Building, FilesAreTheSameAtAnyThreadCount) {
  const std::string name = piecesUnderTest > 4 ? "SCRvSC" : "SCRvS";
  buildEnding(folder.path(), name, {.threads = 1});
  expectExactly(withDependencies({Material::parse(name)}));
  TableBuilder(folder.path(), endingsUpTo(4), {.threads = 7}).run();
  expectExactly(withDependencies({Material::parse(name), Material::parse("SCCvS"),
                                  Material::parse("SCvSC"), Material::parse("SCvSR"),
                                  Material::parse("SRRvS"), Material::parse("SRvSR")}));
}

TEST_F(Building, TheLibraryPredictsTheCostAndReportsEachTable) {
  std::vector<std::string> events;
  const BuildOptions options{
      .folder = folder.path(),
      .onStart = [&](const BuildCost& cost) { events.push_back(std::to_string(cost.tables)); },
      .onTable =
          [&](const FinishedTable& table) {
            events.push_back((table.built ? "+" : "=") + table.material);
          }};
  buildTables(endingNames(2), options);
  buildTables({"svscc"}, options);
  EXPECT_THAT(events, ::testing::ElementsAre("1", "+SvS", "2", "=SvS", "+SCvS", "+SCCvS"));
  EXPECT_THROW(buildTables({"SRvS", "KRvK"}, options), InputError);
  expectExactly(twoCats);
}

TEST_F(Building, GoesOnAfterAKill) {
  // The test holds the last table's lock, so the build is sure to be unfinished when it is killed.
  {
    const Draft held(folder / "SCCvS.ptb", {});
    const testing::Finished killed =
        testing::runShell(command("SCCvS") + " & until [ -e '" + (folder / "SCvS.ptb").string() +
                          "' ] || ! kill -0 $!; do sleep 0.01; done; kill -KILL $!; wait $!");
    ASSERT_EQ(killed.code, 128 + SIGKILL) << killed;
  }
  // This is what a kill in the middle of writing leaves.
  testing::writeFile(folder / "SCCvS.ptb.partial", std::string(1 << 20, 'x'));
  const testing::Finished again = testing::runShell(command("SCCvS"));
  EXPECT_EQ(again.code, 0) << again;
  EXPECT_THAT(again.out,
              ::testing::ContainsRegex("SCvS [^\n]*already built\nSCCvS [^\n]*built in"));
  expectExactly(twoCats);
}

TEST_F(Building, GoesOnAfterAFullDisk) {
  const testing::Finished full = testing::runShell("ulimit -f 8; " + command("SCCvS"));
  EXPECT_EQ(full.code, 3) << full;
  EXPECT_THAT(full.err, ::testing::ContainsRegex("cannot write .*SCCvS.ptb"));
  expectExactly(withDependencies({Material::parse("SCvS")}));
  EXPECT_EQ(testing::runShell(command("SCCvS")).code, 0);
  expectExactly(twoCats);
}

TEST_F(Building, TwoBuildsAtOnceShareTheWork) {
  const auto build = [&] { return testing::runShell(command("--pieces 4 --json")); };
  auto other = std::async(std::launch::async, build);
  std::size_t built = 0;
  for (const testing::Finished& run : {build(), other.get()}) {
    EXPECT_EQ(run.code, 0) << run;
    for (std::size_t at = 0; (at = run.out.find("\"built\":true", at + 1)) != run.out.npos;)
      ++built;
  }
  EXPECT_EQ(built, endingsUpTo(4).size());
  expectExactly(endingsUpTo(4));
}

TEST_F(Building, WaitsForAnotherBuildOfTheSameTable) {
  std::optional<Draft> other(std::in_place, folder / "SvS.ptb", Budget{});
  const auto finishOther = [&](const Progress& progress) {
    EXPECT_EQ(progress.stage, "Waiting for another build of SvS");
    other.value().publish(testing::readFile(builtFolder() / "SvS.ptb"));
    other.reset();
  };
  buildEnding(folder.path(), "SvS", {.onProgress = finishOther});
  EXPECT_FALSE(other.has_value());
  expectExactly(endingsUpTo(2));
}

TEST_F(Building, StopsOnRequest) {
  std::stop_source stop;
  const auto stopAtTwoCats = [&](const Progress& progress) {
    if (progress.stage.starts_with("Building SCCvS") && progress.done == 3) stop.request_stop();
  };
  EXPECT_THROW(
      buildEnding(folder.path(), "SCCvS", {.stop = stop.get_token(), .onProgress = stopAtTwoCats}),
      Cancelled);
  expectExactly(withDependencies({Material::parse("SCvS")}));
}

TEST_F(Building, RefusesBeforeItStartsWhatCannotFit) {
  const testing::Finished run = testing::runShell(command("--pieces 6 --memory 100M"));
  EXPECT_EQ(run.code, 3) << run;
  EXPECT_THAT(run.err, ::testing::HasSubstr("of memory"));
  EXPECT_THAT([&] { prepareFolder(folder.path(), ~std::uint64_t{0}, "the tables"); },
              ::testing::ThrowsMessage<ResourceError>(::testing::HasSubstr("of disk")));
  expectExactly({});
}

TEST_F(Building, PredictsThatSixPiecesFitFourGibibytes) {
  const TableBuilder build(folder.path(), endingsUpTo(6), {.memory = std::uint64_t{4} << 30});
  EXPECT_EQ(build.cost().tables, 28U);
}

TEST_F(Building, NeverReplacesAFile) {
  testing::writeFile(folder / "SvS.ptb", "precious");
  const testing::Finished run = testing::runShell(command("SCvS"));
  EXPECT_EQ(run.code, 1) << run;
  EXPECT_THAT(run.err, ::testing::HasSubstr("SvS.ptb is damaged"));
  EXPECT_EQ(testing::readFile(folder / "SvS.ptb"), "precious");
}

}  // namespace
}  // namespace pounce::snails::tables
