#include "process/child.hpp"

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "process/children.hpp"
#include "process/interrupt.hpp"
#include "support/files.hpp"

namespace pounce::process {
namespace {

using namespace std::chrono_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(Child, DumpsNoCoreAndKeepsItsHardLimit) {
  rlimit own{};
  getrlimit(RLIMIT_CORE, &own);
  Child child(script("read; ulimit -Sc; ulimit -Hc"));
  child.send("\n");
  EXPECT_EQ(nextLine(child), "0");
  EXPECT_EQ(nextLine(child) == "0", own.rlim_max == 0);
}

TEST(Child, KeepsItsTwoOutputsApartAndReportsItsCode) {
  const Finished finished = run(script("cat; echo oops >&2; exit 3"), "hello", ample);
  EXPECT_EQ(finished.wait, Wait::ended);
  EXPECT_EQ(finished.output, "hello");
  EXPECT_EQ(finished.errors, "oops\n");
  EXPECT_EQ(describe(finished.exit), "exited with code 3");
}

TEST(Child, ReportsASignal) {
  EXPECT_EQ(run(script("kill -SEGV $$"), "", ample).exit.signal, SIGSEGV);
}

TEST(Child, GetsItsArgumentsUntouched) {
  EXPECT_EQ(run({.command = {"printf", "%s|", "$HOME; *", "a b"}}, "", ample).output,
            "$HOME; *|a b|");
}

TEST(Child, GetsItsFolderAndEnvironment) {
  const testing::ScratchFolder folder;
  testing::writeFile(folder / "note", "here");
  Launch launch = script("echo $(<note) $HOME $EXTRA");
  launch.folder = folder.path();
  launch.environment = {{"HOME", "replaced"}, {"EXTRA", "added"}};
  EXPECT_EQ(run(launch, "", ample).output, "here replaced added\n");
}

TEST(Child, DoesNotInheritIgnoredSignals) {
  const auto earlier = std::signal(SIGPIPE, SIG_IGN);
  EXPECT_EQ(run(script("kill -PIPE $$"), "", ample).exit.signal, SIGPIPE);
  std::signal(SIGPIPE, earlier);
}

TEST(Child, ReportsItsCodeEvenIfSigchldWasIgnored) {
  std::signal(SIGCHLD, SIG_IGN);
  EXPECT_EQ(run(script("exit 3"), "", ample).exit.code, 3);
}

TEST(Child, NamesWhatIsMissing) {
  EXPECT_THAT(
      [] { run({.command = {"no-such-program"}}, "", ample); },
      ThrowsMessage<StartError>(HasSubstr("\"no-such-program\": there is no such program")));
  const testing::ScratchFolder folder;
  EXPECT_THAT([&] { run({.command = {"true"}, .folder = folder / "gone"}, "", ample); },
              ThrowsMessage<StartError>(HasSubstr("there is no folder")));
}

TEST(Child, TradesMoreThanAPipeHoldsWithoutDeadlock) {
  const std::string input(900'000, 'x');
  EXPECT_TRUE(run({.command = {"cat"}}, input, ample).output == input);
}

TEST(Child, MayIgnoreItsInput) {
  EXPECT_TRUE(
      run(script("exec <&-; sleep 0.02"), std::string(900'000, 'x'), ample).exit.succeeded());
}

TEST(Child, ReadsLinesWithAnyEnding) {
  Child child(script(R"(printf 'a\r\n\nb\nlast')"));
  for (const char* expected : {"a", "", "b", "last"}) EXPECT_EQ(nextLine(child), expected);
  std::string line;
  EXPECT_EQ(child.readLine(line, after(ample)), Wait::ended);
}

TEST(Child, CanBeWaitedForAgainAfterADeadline) {
  Child child({.command = {"cat"}});
  std::string line;
  child.send("half");
  EXPECT_EQ(child.readLine(line, after(20ms)), Wait::timedOut);
  child.send(" and half\n");
  EXPECT_EQ(nextLine(child), "half and half");
}

TEST(Child, TimesOutEvenWithItsOutputsClosed) {
  const Finished finished = run(script("exec >&- 2>&-; sleep 600"), "", 50ms);
  EXPECT_EQ(finished.wait, Wait::timedOut);
  EXPECT_EQ(finished.exit.signal, SIGKILL);
}

TEST(Child, IsStoppedForAFloodOfOutput) {
  const Finished finished = run({.command = {"yes"}, .mostOutput = 1000}, "", ample);
  EXPECT_EQ(finished.wait, Wait::tooMuchOutput);
  EXPECT_EQ(finished.output.size(), 1000U);

  Child endless({.command = {"cat", "/dev/zero"}});
  std::string line;
  EXPECT_EQ(endless.readLine(line, after(ample)), Wait::tooMuchOutput);
}

TEST(Child, KeepsBothEndsOfLongErrors) {
  Launch launch = script("{ printf first; seq 50000; printf final; } >&2");
  launch.mostErrors = 10;
  EXPECT_EQ(run(launch, "", ample).errors, "first\n...\nfinal");
}

TEST(Child, IsStoppedWhenADescendantHogsMemory) {
  // `tail` holds the whole of a line, and the sleep keeps this one from ending.
  Launch launch = script("{ head -c 100M /dev/zero; sleep 600; } | tail -n 1");
  launch.mostMemory = 30 << 20;
  const Finished finished = run(launch, "", ample);
  EXPECT_EQ(finished.wait, Wait::tooMuchMemory);
  EXPECT_GT(finished.exit.peakMemory, launch.mostMemory);
}

TEST(Child, ReportsItsProcessorTime) {
  // It spins until the kernel has charged it three ticks, which are 10 ms each.
  const Launch spin =
      script("until read -ra stat </proc/$$/stat; ((stat[13] + stat[14] >= 3)); do :; done");
  EXPECT_GE(run(spin, "", ample).exit.cpuTime, 20ms);
}

TEST(Child, TakesItsOwnChildrenWithIt) {
  std::string grandchild;
  {
    Child child(script("sleep 600 & echo $!; wait"));
    grandchild = nextLine(child);
  }
  EXPECT_TRUE(comesToAnEnd(grandchild));
}

TEST(Child, EndsEvenIfAnOrphanHoldsItsOutput) {
  const Finished finished = run(script("sleep 600 & printf $!"), "", ample);
  EXPECT_EQ(finished.wait, Wait::ended);
  EXPECT_TRUE(comesToAnEnd(finished.output));
}

TEST(Child, TakesWithItAChildThatLeftItsGroup) {
  const Finished finished =
      run(script("read pid < <(setsid sh -c 'echo $$; exec sleep 600' &); printf $pid"), "", ample);
  ASSERT_NE(finished.output, "");
  EXPECT_TRUE(comesToAnEnd(finished.output));
}

TEST(Child, WorksFromSeveralThreads) {
  const auto echoes = [](const std::string& text) {
    for (int i = 0; i < 10; ++i) EXPECT_EQ(run({.command = {"cat"}}, text, ample).output, text);
  };
  const std::jthread first(echoes, "one");
  const std::jthread second(echoes, "two");
  echoes("three");
}

class GuardDeathTest : public ::testing::TestWithParam<int> {};

TEST_P(GuardDeathTest, CleansUpAndThenEndsByTheSignal) {
  const auto interruptedWork = [] {
    std::signal(GetParam(), SIG_DFL);
    const InterruptGuard guard;
    try {
      run(script("kill -" + std::to_string(GetParam()) + ' ' + std::to_string(getpid()) +
                 "; sleep 600"),
          "", ample);
    } catch (const Interrupted&) {
      std::fputs("cleaned up", stderr);
    }
  };
  EXPECT_EXIT(interruptedWork(), ::testing::KilledBySignal(GetParam()), "cleaned up");
}

INSTANTIATE_TEST_SUITE_P(Signals, GuardDeathTest, ::testing::Values(SIGINT, SIGTERM, SIGHUP));

TEST(Guard, LeavesAnIgnoredSignalIgnored) {
  const auto earlier = std::signal(SIGHUP, SIG_IGN);
  {
    const InterruptGuard guard;
    std::raise(SIGHUP);
    EXPECT_FALSE(interrupted());
  }
  std::signal(SIGHUP, earlier);
}

TEST(SplitCommand, GroupsAsAShellDoesButExpandsNothing) {
  EXPECT_THAT(splitCommand(R"( a  'b c' "d \"e\" \x" f\ g '' $H;* h'i'"j" )"),
              ElementsAre("a", "b c", R"(d "e" \x)", "f g", "", "$H;*", "hij"));
  EXPECT_THROW(splitCommand("a 'b"), InputError);
  EXPECT_THROW(splitCommand(" "), InputError);
}

}  // namespace
}  // namespace pounce::process
