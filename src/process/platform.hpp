// Everything that src/process needs from the system beyond POSIX. The folder linux/ implements it
// for Linux, and posix/ for any other system.
//
// A function marked "after a fork" allocates nothing and takes no lock, so the forked child of a
// program with several threads may call it.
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

/// Prepares a function that confines the calling process and all that it starts. That function may
/// be called after a fork, and returns 0 or an `errno`.
std::function<int()> stepInto(const Sandbox& sandbox);

/// After a fork: starts a process that calls `become`, which should exec a program. As with
/// `vfork`, the process may share our memory and block us until then. Returns its id, or -1 with
/// `errno` set.
pid_t startProcess(void (*become)(void*), void* argument);
/// After a fork: closes every descriptor from `first` on.
void closeFilesFrom(int first);
/// After a fork: makes this process the parent of each descendant whose own parent ends.
void adoptOrphans();
/// After a fork: lists as many of this process's children as it can, and returns their count.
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
/// Resident bytes with each shared page divided among its sharers. This is far slower to measure.
std::uint64_t proportionalBytes(pid_t process);
/// The total size of the deleted files that the process still holds open.
std::uint64_t removedFileBytes(pid_t process);
/// Systems differ in the unit of `ru_maxrss`.
std::uint64_t peakBytesIn(const rusage& usage);

}  // namespace pounce::process
