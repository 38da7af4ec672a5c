// All that this part asks of the system beyond POSIX. The folder linux/ has Linux's answers,
// and posix/ has those for any other system.
//
// What is marked "after a fork" allocates nothing and takes no lock, so a child of a program with
// several threads may call it.
#pragma once

#include <sys/resource.h>
#include <sys/types.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "process/launch.hpp"
#include "process/pipe.hpp"

namespace pounce::process {

/// Nothing if this system can enforce a `Sandbox`. Otherwise a clause that says why not.
std::optional<std::string> whyNoSandbox();

/// Prepares a step that confines the calling process and all that it starts. The step may be taken
/// after a fork, and returns 0 or an `errno`.
std::function<int()> stepInto(const Sandbox& sandbox);

/// After a fork: a new process calls `become`, which is to replace it with a program. Until then it
/// may share our memory, and we may be held up. Returns its number, or -1 with `errno` set.
pid_t startProcess(void (*become)(void*), void* argument);
/// After a fork: closes every descriptor from `first` on.
void closeFilesFrom(int first);
/// After a fork: makes this process the parent of each descendant whose own parent ends.
void adoptOrphans();
/// After a fork: fills `children` with those of this process, or some of them, and says how many.
std::size_t listOwnChildren(std::span<pid_t> children);

/// Has the kernel kill a process group once either end of the pipe is closed.
void killOnClose(const Pipe& pipe, pid_t group);

struct Descendants {
  std::vector<pid_t> processes;
  std::size_t threads = 0;
};

/// The search ends once it has met more than `mostThreads`.
Descendants descendantsOf(pid_t ancestor, std::size_t mostThreads);

std::uint64_t residentBytes(pid_t process);
/// The same with each shared page divided among those who share it. This is far slower to find.
std::uint64_t proportionalBytes(pid_t process);
/// The size of the files that it has removed and still holds open.
std::uint64_t removedFileBytes(pid_t process);
/// Systems differ in the unit of `ru_maxrss`.
std::uint64_t peakBytesIn(const rusage& usage);

}  // namespace pounce::process
