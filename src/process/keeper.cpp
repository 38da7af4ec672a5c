#include "process/keeper.hpp"

#include <fmt/format.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <utility>

#include "base/text.hpp"
#include "process/platform.hpp"

// POSIX has no header for it.
extern "C" char** environ;

namespace pounce::process {
namespace {

using Streams = std::array<int, 3>;

/// The keeper's answer to a start. If there is no error, an `Ended` follows in time.
struct Started {
  pid_t leader = 0;
  int error = 0;
};

struct Ended {
  int status = SIGKILL;
  std::chrono::microseconds cpuTime{};
  std::uint64_t peakBytes = 0;
};

/// A message to the keeper. With streams it asks to start the command, and without them to kill it.
class Request {
 public:
  Request() = default;
  Request(const Request&) = delete;
  Request& operator=(const Request&) = delete;

  void send(int socket, const Streams* streams) {
    if (streams == nullptr) {
      message_.msg_control = nullptr;
      message_.msg_controllen = 0;
    } else {
      message_.msg_controllen = CMSG_SPACE(sizeof(Streams));
      cmsghdr* header = CMSG_FIRSTHDR(&message_);
      header->cmsg_len = CMSG_LEN(sizeof(Streams));
      header->cmsg_level = SOL_SOCKET;
      header->cmsg_type = SCM_RIGHTS;
      std::memcpy(CMSG_DATA(header), streams->data(), sizeof(Streams));
    }
    while (sendmsg(socket, &message_, MSG_NOSIGNAL) < 0 && errno == EINTR) {
    }
  }

  /// False if the other side is gone.
  bool receive(int socket, std::optional<Streams>& streams) {
    if (recvmsg(socket, &message_, 0) <= 0) return false;
    if (const cmsghdr* header = CMSG_FIRSTHDR(&message_)) {
      std::memcpy(streams.emplace().data(), CMSG_DATA(header), sizeof(Streams));
      closeOnExec(*streams);
    }
    return true;
  }

 private:
  char byte_ = 0;
  iovec bytes_{&byte_, 1};
  /// Room for the streams on any system. `CMSG_SPACE` is not a constant on all of them.
  alignas(cmsghdr) std::array<char, 64> control_{};
  msghdr message_{.msg_iov = &bytes_,
                  .msg_iovlen = 1,
                  .msg_control = control_.data(),
                  .msg_controllen = sizeof control_};
};

template <class Answer>
std::optional<Answer> awaitAnswer(int socket) {
  Answer answer;
  ssize_t size = 0;
  while ((size = read(socket, &answer, sizeof answer)) < 0 && errno == EINTR) {
  }
  return size == sizeof answer ? std::optional(answer) : std::nullopt;
}

std::vector<std::string> environmentOf(const Launch& launch) {
  std::vector<std::string> entries;
  for (char** entry = environ; !launch.sandbox && *entry != nullptr; ++entry) {
    const std::string name(*entry, std::strcspn(*entry, "="));
    if (!launch.environment.contains(name)) entries.emplace_back(*entry);
  }
  for (const auto& [name, value] : launch.environment) {
    entries.push_back(fmt::format("{}={}", name, value));
  }
  return entries;
}

std::vector<std::string> placesOf(const std::string& program) {
  if (program.find('/') != std::string::npos) return {program};
  const char* path = std::getenv("PATH");
  std::vector<std::string> places;
  for (const std::string_view folder : splitAt(path != nullptr ? path : "/bin:/usr/bin", ":")) {
    places.push_back(fmt::format("{}/{}", folder, program));
  }
  return places;
}

std::vector<char*> pointersTo(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = words[i].data();
  return pointers;
}

std::chrono::microseconds durationOf(const timeval& time) {
  return std::chrono::seconds(time.tv_sec) + std::chrono::microseconds(time.tv_usec);
}

/// The part that runs in the keeper's process. Another thread may hold the allocator's lock at the
/// time of the fork, so the constructor does all the allocation before the fork.
class Keeping {
 public:
  explicit Keeping(const Launch& launch)
      : launch_(launch), command_(launch.command), environment_(environmentOf(launch)) {
    if (launch.sandbox) confine_ = stepInto(*launch.sandbox);
  }

  [[noreturn]] void serve(int socket) {
    detach(socket);
    for (std::optional<Streams> streams; Request().receive(ownSocket, streams); streams.reset()) {
      // The command may have ended by itself just before we were asked to end it.
      if (!streams) continue;
      const Started started = start(*streams);
      for (const int stream : *streams) close(stream);
      send(ownSocket, &started, sizeof started, MSG_NOSIGNAL);
      if (started.error != 0) continue;
      awaitEndOrRequest(started.leader);
      const Ended ended = endAll(started.leader);
      send(ownSocket, &ended, sizeof ended, MSG_NOSIGNAL);
    }
    // An owner that exits normally kills its keeper first. So this owner was killed, and its
    // temporary folder is ours to remove.
    if (!launch_.litter.empty()) execl("/bin/rm", "rm", "-rf", launch_.litter.c_str(), nullptr);
    _exit(0);
  }

 private:
  static constexpr int ownSocket = 3;

  /// Lets go of the owner's files, and of the signals that a terminal sends to the owner's group.
  static void detach(int socket) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, nullptr);
    // An ignored signal would stay ignored in the command.
    for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
    std::signal(SIGCHLD, [](int) {});
    setpgid(0, 0);
    adoptOrphans();
    dup2(socket, ownSocket);
    fcntl(ownSocket, F_SETFD, FD_CLOEXEC);
    const int nothing = open("/dev/null", O_RDWR);
    for (int stream = 0; stream < 3; ++stream) dup2(nothing, stream);
    closeFilesFrom(ownSocket + 1);
    // A crash should leave no file behind.
    rlimit core{};
    getrlimit(RLIMIT_CORE, &core);
    core.rlim_cur = 0;
    setrlimit(RLIMIT_CORE, &core);
  }

  Started start(const Streams& streams) {
    std::array<int, 2> errors{};
    if (pipe(errors.data()) != 0) return {.error = errno};
    closeOnExec(errors);
    auto become = [&] {
      const int error = becomeCommand(streams);
      [[maybe_unused]] const ssize_t written = write(errors[1], &error, sizeof error);
    };
    const auto call = [](void* step) { (*static_cast<decltype(become)*>(step))(); };
    Started started{.leader = startProcess(call, &become)};
    if (started.leader < 0) started.error = errno;
    close(errors[1]);
    if (read(errors[0], &started.error, sizeof started.error) > 0)
      waitpid(started.leader, nullptr, 0);
    close(errors[0]);
    return started;
  }

  /// Returns only if it fails, with an `errno`.
  int becomeCommand(const Streams& streams) {
    setpgid(0, 0);
    for (int stream = 0; stream < 3; ++stream) dup2(streams[stream], stream);
    if (!launch_.folder.empty() && chdir(launch_.folder.c_str()) != 0) return errno;
    if (const int error = confine_ ? confine_() : 0) return error;
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    int error = ENOENT;
    for (const std::string& place : places_) {
      execve(place.c_str(), words_.data(), variables_.data());
      if (errno != ENOENT && errno != ENOTDIR) error = errno;
      if (error != ENOENT && error != EACCES) break;
    }
    return error;
  }

  /// Waits until the command's first process (the leader) ends or the owner sends a request. The
  /// leader is left unreaped, so that no new process can be given the number of its group.
  void awaitEndOrRequest(pid_t leader) {
    sigset_t others;
    sigfillset(&others);
    sigdelset(&others, SIGCHLD);
    for (bool isAsked = false; !isAsked;) {
      siginfo_t ended{};
      if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) != 0 || ended.si_pid == leader)
        return;
      if (ended.si_pid != 0) {
        reap(ended.si_pid);
      } else {
        fd_set owner;
        FD_ZERO(&owner);
        FD_SET(ownSocket, &owner);
        isAsked = pselect(ownSocket + 1, &owner, nullptr, nullptr, nullptr, &others) > 0;
      }
    }
  }

  int reap(pid_t child) {
    int status = 0;
    rusage usage{};
    wait4(child, &status, 0, &usage);
    used_.cpuTime += durationOf(usage.ru_utime) + durationOf(usage.ru_stime);
    used_.peakBytes = std::max(used_.peakBytes, peakBytesIn(usage));
    return status;
  }

  Ended endAll(pid_t leader) {
    kill(-leader, SIGKILL);
    kill(leader, SIGKILL);  // It may have moved to another group.
    used_.status = reap(leader);
    // Each killed process leaves its own children to us, so this repeats until none is left. A
    // process that we are not allowed to kill is not waited for.
    std::array<pid_t, 512> orphans{};
    for (std::size_t killed = 1; killed > 0;) {
      const std::size_t count = listOwnChildren(orphans);
      killed = 0;
      for (std::size_t i = 0; i < count; ++i) {
        kill(-orphans[i], SIGKILL);
        if (kill(orphans[i], SIGKILL) == 0) orphans[killed++] = orphans[i];
      }
      for (std::size_t i = 0; i < killed; ++i) reap(orphans[i]);
    }
    return std::exchange(used_, {});
  }

  const Launch& launch_;
  std::vector<std::string> command_;
  std::vector<std::string> environment_;
  std::vector<std::string> places_ = placesOf(command_[0]);
  std::vector<char*> words_ = pointersTo(command_);
  std::vector<char*> variables_ = pointersTo(environment_);
  std::function<int()> confine_;
  Ended used_;
};

[[noreturn]] void refuseLaunch(const Launch& launch, int error) {
  const std::string& program = launch.command[0];
  std::string cause = std::strerror(error);
  std::error_code ignored;
  if (!launch.folder.empty() && !std::filesystem::is_directory(launch.folder, ignored)) {
    cause = fmt::format("there is no folder \"{}\"", printable(launch.folder.string()));
  } else if (error == ENOENT && program.find('/') == std::string::npos) {
    cause = "there is no such program on the PATH";
  } else if (error == ENOEXEC) {
    cause = "it is neither a program nor a script with a #! line";
  }
  const std::string message =
      fmt::format("cannot start \"{}\": {}", printable(program, 200), cause);
  if (error == EAGAIN || error == ENOMEM || error == EMFILE) throw ResourceError(message);
  throw StartError(message);
}

/// A child inherits its parent's peak of memory. So its own peak is known only if it is higher than
/// ours, and otherwise this returns 0.
std::uint64_t peakMemoryOf(const Ended& ended) {
  rusage ours{};
  getrusage(RUSAGE_SELF, &ours);
  return ended.peakBytes > peakBytesIn(ours) ? ended.peakBytes : 0;
}

}  // namespace

Keeper::Keeper(Launch launch) : launch_(std::move(launch)) {
  if (launch_.command.empty()) throw StartError("the command is empty");
  if (const auto why = launch_.sandbox ? whyNoSandbox() : std::nullopt) throw StartError(*why);
  Keeping keeping(launch_);
  std::array<int, 2> sockets{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, sockets.data()) != 0) refuseLaunch(launch_, errno);
  closeOnExec(sockets);
  process_ = fork();
  if (process_ == 0) keeping.serve(sockets[1]);
  const int error = errno;
  close(sockets[1]);
  socket_ = sockets[0];
  if (process_ > 0) return;
  close(socket_);
  refuseLaunch(launch_, error);
}

Keeper::~Keeper() {
  kill(process_, SIGKILL);
  while (waitpid(process_, nullptr, 0) < 0 && errno == EINTR) {
  }
  close(socket_);
}

void Keeper::start(const Streams& streams) {
  lifeline_.emplace(Pipe::reading);
  Request().send(socket_, &streams);
  const Started started = awaitAnswer<Started>(socket_).value_or(Started{.error = ESRCH});
  if (started.error != 0) refuseLaunch(launch_, started.error);
  killOnClose(*lifeline_, started.leader);
}

Exit Keeper::end() {
  Request().send(socket_, nullptr);
  const Ended ended = awaitAnswer<Ended>(socket_).value_or(Ended());
  lifeline_.reset();
  return {.code = WIFEXITED(ended.status) ? WEXITSTATUS(ended.status) : 0,
          .signal = WIFSIGNALED(ended.status) ? WTERMSIG(ended.status) : 0,
          .cpuTime = ended.cpuTime,
          .peakMemory = peakMemoryOf(ended)};
}

}  // namespace pounce::process
