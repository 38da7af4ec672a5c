// Every file, server and process that these tests reach for is one that they made.
#include <arpa/inet.h>
#include <poll.h>
#include <sys/socket.h>

#include "process/children.hpp"
#include "process/platform.hpp"
#include "support/files.hpp"

namespace pounce::process {
namespace {

class LoopbackServer {
 public:
  explicit LoopbackServer(int type) : socket_(socket(AF_INET, type, 0)) {
    address_.sin_family = AF_INET;
    address_.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
    socklen_t size = sizeof address_;
    auto* address = reinterpret_cast<sockaddr*>(&address_);
    EXPECT_EQ(bind(socket_, address, size), 0);
    getsockname(socket_, address, &size);
    listen(socket_, 1);
  }
  LoopbackServer(const LoopbackServer&) = delete;
  LoopbackServer& operator=(const LoopbackServer&) = delete;
  ~LoopbackServer() { close(socket_); }

  std::string port() const { return std::to_string(ntohs(address_.sin_port)); }
  bool isReachedWithin(std::chrono::milliseconds time) const {
    pollfd waiting{socket_, POLLIN, 0};
    return poll(&waiting, 1, static_cast<int>(time.count())) > 0;
  }

 private:
  int socket_;
  sockaddr_in address_{};
};

/// The parameter is the latest version of Landlock to use.
class Sandboxed : public ::testing::TestWithParam<int> {
 protected:
  void SetUp() override {
    if (const std::optional<std::string> why = whyNoSandbox()) {
      ASSERT_EQ(std::getenv("POUNCE_REQUIRE_TOOLS"), nullptr) << *why;
      GTEST_SKIP() << *why;
    }
    for (const char* name : {"own", "tools", "tools/closed", "other"}) {
      std::filesystem::create_directory(folder_ / name);
      testing::writeFile(folder_ / name / "note", name + std::string("\n"));
    }
  }

  Launch confined(const std::string& text) const {
    Launch launch = script(text);
    launch.folder = folder_ / "own";
    launch.environment = {{"PATH", "/usr/bin:/bin"}};
    launch.sandbox = Sandbox{.readable = {folder_ / "tools"},
                             .hidden = {folder_ / "tools/closed"},
                             .writable = folder_ / "own",
                             .mostWritten = 1 << 20,
                             .latestInterface = GetParam()};
    return launch;
  }
  Finished runConfined(const std::string& text) const { return run(confined(text), "", ample); }

  testing::ScratchFolder folder_;
};

TEST_P(Sandboxed, ReadsOnlyWhatItIsGiven) {
  const Finished finished = runConfined(
      "cat note ../tools/note ../tools/closed/note ../other/note; ls ../other;"
      "ln -s ../other/note soft; ln ../other/note hard; cat soft hard");
  EXPECT_EQ(finished.output, "own\ntools\n");
  EXPECT_THAT(finished.errors, ::testing::HasSubstr("Permission denied"));
}

TEST_P(Sandboxed, ChangesOnlyItsOwnFolder) {
  const std::filesystem::path note = folder_ / "tools/note";
  const auto mode = std::filesystem::status(note).permissions();
  const auto time = std::filesystem::last_write_time(note);
  runConfined(
      "mkdir made; echo yes >made/new; cd ../tools; echo no >>note; : >note; truncate -s 0 note;"
      "chmod 0 note; touch -d 2001-01-01 note; mv note ../own/moved; rm -f note; touch new");
  EXPECT_EQ(testing::readFile(folder_ / "own/made/new"), "yes\n");
  EXPECT_EQ(testing::readFile(note), "tools\n");
  EXPECT_EQ(std::filesystem::status(note).permissions(), mode);
  EXPECT_TRUE(std::filesystem::last_write_time(note) == time);
  EXPECT_FALSE(std::filesystem::exists(folder_ / "tools/new"));
}

TEST_P(Sandboxed, GetsNoneOfOurVariablesOrOpenFiles) {
  const int file = open((folder_ / "other/note").c_str(), O_RDONLY);
  const std::string text = "echo \"[$POUNCE_TEST_NOTE]\"; cat <&" + std::to_string(file);
  setenv("POUNCE_TEST_NOTE", "ours", 1);
  EXPECT_EQ(run(script(text), "", ample).output, "[ours]\n");
  EXPECT_EQ(runConfined(text).output, "[]\n");
  unsetenv("POUNCE_TEST_NOTE");
  close(file);
}

TEST_P(Sandboxed, HasNoNetwork) {
  for (const int type : {SOCK_STREAM, SOCK_DGRAM}) {
    const LoopbackServer server(type);
    const std::string text = std::string("echo hello >/dev/") +
                             (type == SOCK_STREAM ? "tcp" : "udp") + "/127.0.0.1/" + server.port();
    EXPECT_FALSE(runConfined(text).exit.succeeded());
    EXPECT_FALSE(server.isReachedWithin({}));
    EXPECT_TRUE(run(script(text), "", ample).exit.succeeded());
    EXPECT_TRUE(server.isReachedWithin(ample));
  }
}

TEST_P(Sandboxed, ReachesNoOtherProcess) {
  Child other(script("echo $$; read; echo alive"));
  const std::string pid = nextLine(other);
  EXPECT_EQ(runConfined("kill -KILL " + pid + "; cat /proc/" + pid + "/cmdline").output, "");
  other.send("\n");
  EXPECT_EQ(nextLine(other), "alive");
}

TEST_P(Sandboxed, IsStoppedWhenItsFolderIsFull) {
  for (const char* text : {"head -c 2M /dev/zero >one",
                           "for i in 1 2 3; do head -c 400K /dev/zero >$i; done; sleep 600",
                           "exec 3>a 4>b; rm a b; head -c 600K /dev/zero >&4;"
                           "head -c 600K /dev/zero >&3; sleep 600",
                           "touch {1..100}"}) {
    EXPECT_EQ(runConfined(text).wait, Wait::tooMuchWritten) << text;
    std::filesystem::remove_all(folder_ / "own");
    std::filesystem::create_directory(folder_ / "own");
  }
  EXPECT_EQ(runConfined("head -c 900K /dev/zero >one").wait, Wait::ended);
}

TEST_P(Sandboxed, LeavesNoProcessBehind) {
  const Finished finished = runConfined("(setsid sleep 600 & printf $!)");
  ASSERT_NE(finished.output, "");
  EXPECT_TRUE(comesToAnEnd(finished.output));
}

INSTANTIATE_TEST_SUITE_P(Landlock, Sandboxed, ::testing::Values(1, 99));

}  // namespace
}  // namespace pounce::process
