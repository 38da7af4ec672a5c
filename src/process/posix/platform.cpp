// For systems other than Linux. POSIX cannot confine a process, measure one that runs, or find one
// that has left its group. So a command is ended by its group, and its memory is known at its end.
#include "process/platform.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace pounce::process {

std::optional<std::string> whyNoSandbox() { return "the sandbox needs Linux"; }

std::function<int()> stepInto(const Sandbox& /*sandbox*/) {
  return [] { return ENOSYS; };
}

pid_t startProcess(void (*become)(void*), void* argument) {
  const pid_t process = fork();
  if (process != 0) return process;
  become(argument);
  _exit(127);
}

void closeFilesFrom(int first) {
  // The limit on open files may be billions, so the loop stops at a number that our descriptors
  // stay well below.
  const long end = std::min(sysconf(_SC_OPEN_MAX), 1L << 16);
  for (int file = first; file < end; ++file) close(file);
}

void adoptOrphans() {}
std::size_t listOwnChildren(std::span<pid_t> /*children*/) { return 0; }
void killOnClose(const Pipe& /*pipe*/, pid_t /*group*/) {}

Descendants descendantsOf(pid_t /*ancestor*/, std::size_t /*mostThreads*/) { return {}; }
std::uint64_t residentBytes(pid_t /*process*/) { return 0; }
std::uint64_t proportionalBytes(pid_t /*process*/) { return 0; }
std::uint64_t removedFileBytes(pid_t /*process*/) { return 0; }

std::uint64_t peakBytesIn(const rusage& usage) {
#ifdef __APPLE__
  return usage.ru_maxrss;
#else
  return static_cast<std::uint64_t>(usage.ru_maxrss) << 10;
#endif
}

}  // namespace pounce::process
