// Finding, measuring and ending processes on Linux.
#include <fcntl.h>
#include <fmt/format.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <fstream>

#include "process/platform.hpp"

namespace pounce::process {
namespace {

/// The entries of a folder under /proc. The list is empty or cut short if the process ends.
std::vector<std::filesystem::path> listing(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> paths;
  std::error_code error;
  std::filesystem::directory_iterator entry(folder, error);
  for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
    paths.push_back(entry->path());
  }
  return paths;
}

/// The folder under /proc that describes a process. Its own folder stops doing so if its first
/// thread ends before the others, and then a live thread's folder is used.
std::filesystem::path folderOf(pid_t process) {
  std::filesystem::path folder = fmt::format("/proc/{}", process);
  if (access((folder / "exe").c_str(), F_OK) == 0) return folder;
  const std::vector<std::filesystem::path> threads = listing(folder / "task");
  return threads.empty() ? folder : threads.back();
}

}  // namespace

// `posix_spawn` cannot run the code that enters the sandbox, and `fork` would copy our memory for
// each start.
[[gnu::noinline]] pid_t startProcess(void (*become)(void*), void* argument) {
  const pid_t process = vfork();  // NOLINT(bugprone-unsafe-functions)
  if (process != 0) return process;
  become(argument);
  _exit(127);
}

void closeFilesFrom(int first) {
  if (syscall(SYS_close_range, first, ~0U, 0) == 0) return;
  // Linux before 5.9 lacks close_range. The limit on open files may be billions, so the loop stops
  // at a number that our descriptors stay well below.
  const long end = std::min(sysconf(_SC_OPEN_MAX), 1L << 16);
  for (int file = first; file < end; ++file) close(file);
}

void adoptOrphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

std::size_t listOwnChildren(std::span<pid_t> children) {
  std::array<char, 4096> text{};
  const int file = open("/proc/thread-self/children", O_RDONLY | O_CLOEXEC);
  const ssize_t size = read(file, text.data(), text.size());
  close(file);
  // A space follows each number, so one that was cut short is left out.
  std::size_t count = 0;
  pid_t child = 0;
  for (ssize_t i = 0; i < size && count < children.size(); ++i) {
    if (text[i] == ' ') children[count++] = child;
    child = text[i] == ' ' ? 0 : 10 * child + (text[i] - '0');
  }
  return count;
}

void killOnClose(const Pipe& pipe, pid_t group) {
  // Closing either end makes the kernel send SIGKILL to the owner of the other end, which is the
  // group.
  for (const Pipe::End end : {Pipe::reading, Pipe::writing}) {
    fcntl(pipe[end], F_SETOWN, -group);
    fcntl(pipe[end], F_SETSIG, SIGKILL);
    fcntl(pipe[end], F_SETFL, O_ASYNC);
  }
}

Descendants descendantsOf(pid_t ancestor, std::size_t mostThreads) {
  Descendants found;
  for (std::size_t i = 0; i <= found.processes.size() && found.threads <= mostThreads; ++i) {
    // Each thread lists only the children that it started.
    const pid_t process = i == 0 ? ancestor : found.processes[i - 1];
    for (const auto& thread : listing(fmt::format("/proc/{}/task", process))) {
      ++found.threads;
      std::ifstream children(thread / "children");
      for (pid_t child = 0; children >> child;) found.processes.push_back(child);
    }
  }
  return found;
}

std::uint64_t residentBytes(pid_t process) {
  std::uint64_t reserved = 0;
  std::uint64_t pages = 0;
  std::ifstream(folderOf(process) / "statm") >> reserved >> pages;
  return pages * sysconf(_SC_PAGESIZE);
}

std::uint64_t proportionalBytes(pid_t process) {
  std::ifstream summary(folderOf(process) / "smaps_rollup");
  std::uint64_t kibibytes = 0;
  for (std::string word; summary >> word;) {
    if (word == "Pss:" && summary >> kibibytes) return kibibytes << 10;
  }
  return residentBytes(process);
}

std::uint64_t removedFileBytes(pid_t process) {
  std::uint64_t bytes = 0;
  for (const std::filesystem::path& descriptor : listing(folderOf(process) / "fd")) {
    struct stat file {};
    if (stat(descriptor.c_str(), &file) == 0 && S_ISREG(file.st_mode) && file.st_nlink == 0) {
      bytes += file.st_size;
    }
  }
  return bytes;
}

std::uint64_t peakBytesIn(const rusage& usage) {
  return static_cast<std::uint64_t>(usage.ru_maxrss) << 10;
}

}  // namespace pounce::process
