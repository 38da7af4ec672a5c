// What a solution may reach, and what becomes of it when the judge ends. tests/process tests the
// sandbox itself.
#include <csignal>

#include "judge/judging.hpp"

namespace pounce::judge {
namespace {

#define SKIP_IF_UNCONFINED() SKIP_IF_LACKING(whyNoConfinement(), *whyNoConfinement())

TEST(Confinement, KeepsASolutionFromTheTeachersFilesAndVariables) {
  SKIP_IF_UNCONFINED();
  const testing::ScratchFolder folder;
  testing::writeFile(folder / "marks.txt", "secret");
  const std::string source = "here = '" + folder.path().string() + "'\n" + R"(
import os
def attempt(step):
    try: return step()
    except OSError: return None
def canMouseWin(*_):
    read = attempt(lambda: open(here + "/marks.txt").read())
    written = attempt(lambda: open(here + "/new.txt", "w").write("abc"))
    return [str(read), str(written), str(os.getenv("POUNCE_TEST_NOTE"))]
)";
  const auto reached = [&](Confinement confinement) {
    const auto submission = harnessedSubmission(
        mazeProblem(), {folder / "a.py", source, findLanguage("python", "")}, confinement);
    const TestCase test{"", {{"MFC"}, {1, 1}}, Strings()};
    std::optional<Value> got;
    submission->run({&test, 1}, roomyLimits, [&](std::size_t, const CaseResult& result) {
      got = result.got;
      return true;
    });
    return got ? jsonText(*got) : "";
  };
  setenv("POUNCE_TEST_NOTE", "ours", 1);
  EXPECT_EQ(reached(Confinement::on), R"(["None","None","None"])");
  EXPECT_FALSE(std::filesystem::exists(folder / "new.txt"));
  EXPECT_EQ(reached(Confinement::off), R"(["secret","3","ours"])");
  unsetenv("POUNCE_TEST_NOTE");
}

TEST(Confinement, SaysWhyAFileWasRefused) {
  SKIP_IF_UNCONFINED();
  const testing::ScratchFolder folder;
  testing::writeFile(folder / "marks.txt", "secret");
  expectStatus(
      judgeSnippet("a.py", "def canMouseWin(*_): open('" + (folder / "marks.txt").string() + "')"),
      Status::crash, "only its own files");
}

TEST(OutsideConfinement, c_KeepsTheCompilerFromTheTeachersFiles) {
  SKIP_IF_UNCONFINED();
  const testing::ScratchFolder folder;
  testing::writeFile(folder / "marks.txt", "secret");
  for (const std::string& name : {(folder / "marks.txt").string(), std::string("marks.txt")}) {
    const Judged judged =
        judgeSnippet(folder / "a.c", "#include \"" + name + "\"\nbool canMouseWin();");
    expectStatus(judged, Status::compileError, "marks.txt, which is no source file");
    EXPECT_FALSE(holds(judged.text, "secret")) << judged.text;
  }
}

TEST(Confinement, BoundsTheFolderAndTheThreads) {
  SKIP_IF_UNCONFINED();
  expectStatus(judgeSnippet("a.py",
                            "def canMouseWin(*_):\n"
                            "  for i in count(): open(str(i), 'w').truncate(2**24)"),
               Status::outputLimit, "of its temporary folder");
  SKIP_IF_SANITIZED();
  expectStatus(judgeSnippet("a.py",
                            "import _thread\n_thread.stack_size(2**16)\n"
                            "for _ in range(1100): _thread.start_new_thread(time.sleep, (600,))\n"
                            "time.sleep(600)"),
               Status::memoryLimit, "processes and threads");
}

TEST(SharedMemory, CountsOnce) {
  const auto withForks = [](const std::string& eachFork, const std::string& seconds) {
    return judgeSnippet("a.py",
                        "import os\ntable = b'x' * 2**25\nfor _ in range(12):\n"
                        "  if os.fork() == 0: " +
                            eachFork + "; time.sleep(600)\ntime.sleep(" + seconds +
                            ")\ndef canMouseWin(*_): return True",
                        {.time = roomyLimits.time, .memory = 128 << 20});
  };
  expectStatus(withForks("pass", "0.3"), Status::passed);
  expectStatus(withForks("own = b'y' * 2**24", "600"), Status::memoryLimit);
}

TEST(OutsideConfinement, c_CountsMemoryAfterTheFirstThreadHasEnded) {
  expectStatus(judgeSnippet("a.c", R"(
#include <pthread.h>
#include <sys/syscall.h>
#include <unistd.h>
void* volatile kept;
void* hog(void* unused) {
  usleep(50000);
  for (int i = 0; i < 200; i++) memset(kept = malloc(1 << 20), 1, 1 << 20);
  sleep(600);
  return unused;
}
__attribute__((constructor)) void start(void) {
  pthread_t thread;
  pthread_create(&thread, 0, hog, 0);
  syscall(SYS_exit, 0);
}
bool canMouseWin(char** g, int n, int c, int m) { return true; })",
                            {.time = roomyLimits.time, .memory = 128 << 20}),
               Status::memoryLimit);
}

class EndOfTheJudge : public ::testing::TestWithParam<std::string> {
 protected:
  void SetUp() override {
    if (GetParam() != "KILL") {
      SKIP_IF_SANITIZED();
    }
    // A shell's background job starts with these ignored, and the judge would leave them so.
    for (const int signal : {SIGINT, SIGQUIT}) std::signal(signal, SIG_DFL);
  }

  /// Signals the judge's group, as a terminal does, once the solution has a child that tried to
  /// leave its own. Prints the judge's exit code, and each process or file that stays.
  static std::string remainsAfter(const std::string& arguments) {
    const testing::ScratchFolder folder;
    testing::writeFile(folder / "a b;$(touch x).py", R"(
import os, time
parent = os.getpid()
if os.fork() == 0:
    os.setsid()
    with open("litter", "w") as file: print(parent, os.getpid(), file=file)
    os.rename("litter", "running")
time.sleep(600)
)");
    const testing::Finished run =
        runIn(folder, "set -m; ulimit -c 0; pounce judge maze --quick --time-limit 600 " +
                          arguments + " &\nsignal=" + GetParam() + R"sh(
      await() { for _ in {1..3000}; do "$@" && return; sleep 0.04; done; echo never "$@"; }
      started() { pids=$(find . -name running -exec cat {} +); [[ $pids ]]; }
      ended() { ! grep -qsv ') Z ' /proc/$1/stat; }
      tidied() { [[ -z $(ls tmp) ]]; }
      await started
      kill -$signal -- -$!; wait $!; echo $?
      for pid in $pids; do await ended $pid; done
      await tidied
      find . -name x)sh");
    return run.out;
  }

  static std::string exitCode() {
    const std::map<std::string, int> numbers{{"INT", SIGINT}, {"QUIT", SIGQUIT}, {"KILL", SIGKILL}};
    return std::to_string(128 + numbers.at(GetParam())) + '\n';
  }
};

TEST_P(EndOfTheJudge, EndsASourceWhateverItIsCalled) {
  EXPECT_EQ(remainsAfter("*.py"), exitCode());
}
TEST_P(EndOfTheJudge, EndsACommand) { EXPECT_EQ(remainsAfter("-- python3 *.py"), exitCode()); }

INSTANTIATE_TEST_SUITE_P(, EndOfTheJudge, ::testing::Values("INT", "QUIT", "KILL"),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace pounce::judge
