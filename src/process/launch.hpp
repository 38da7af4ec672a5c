// What to start, and how it ended.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pounce/errors.hpp"

namespace pounce::process {

/// The limits on a command and its descendants. They get no network and none of our environment,
/// and can reach no other process.
struct Sandbox {
  /// The limit for all the processes together.
  static constexpr std::size_t mostThreads = 1024;

  /// Files and folders to read and run, beside the system's own programs and libraries.
  std::vector<std::filesystem::path> readable{};
  /// Folders that stay unreadable even if they lie inside a `readable` one.
  std::vector<std::filesystem::path> hidden{};
  std::filesystem::path writable;
  /// The limit on bytes in `writable`. The kernel holds each file to it, and the total is measured
  /// while we wait for the child.
  std::uint64_t mostWritten = 0;
  /// The highest version of Landlock to use. Tests lower it to imitate an older kernel.
  int latestInterface = std::numeric_limits<int>::max();
};

struct Launch {
  /// The program, looked for on PATH unless it holds a slash, and its arguments. No shell reads
  /// them.
  std::vector<std::string> command;
  /// The working folder, from which a relative program is found too. Empty for ours.
  std::filesystem::path folder{};
  /// Set on top of our own environment, or in a sandbox instead of it.
  std::map<std::string, std::string> environment{};
  /// The limit on resident bytes of the child and its descendants, with shared pages counted once.
  /// It is measured while we wait for the child. A limit on address space would not do, because
  /// Java and Node reserve far more than they use.
  std::optional<std::uint64_t> mostMemory{};
  /// Bytes of standard output that may be held unread, and so the longest line.
  std::size_t mostOutput = std::size_t{1} << 20;
  /// How many bytes of standard error are kept, half from its start and half from its end.
  std::size_t mostErrors = std::size_t{1} << 16;
  std::optional<Sandbox> sandbox{};
  /// A temporary folder to remove if we are killed before we can.
  std::filesystem::path litter{};
};

/// The program is missing or cannot be run.
class StartError : public InputError {
 public:
  using InputError::InputError;
};

/// How a wait ended.
enum class Wait {
  line,           ///< Only from `readLine`.
  ended,          ///< The child is gone, and all that it wrote has been read.
  timedOut,       ///< The child is still running, and may be waited for again.
  tooMuchOutput,  ///< The child has been killed, as it has for each limit below.
  tooMuchMemory,
  tooMuchWritten,  ///< Only in a sandbox.
  tooManyThreads,  ///< Only in a sandbox.
};

struct Exit {
  int code = 0;    ///< 0 if a signal ended it.
  int signal = 0;  ///< 0 if it exited. SIGKILL if it was still running when we ended it.
  std::chrono::microseconds cpuTime{};  ///< User and system, with all its descendants.
  std::uint64_t peakMemory = 0;  ///< Resident bytes; 0 if it was too small and brief to measure.

  bool succeeded() const { return code == 0 && signal == 0; }
};

/// "exited with code 3", "was ended by signal 11 (Segmentation fault)"
std::string describe(const Exit& exit);

/// The words of a command line. Quotes and backslashes group as in a shell, but nothing is
/// expanded. Throws `InputError` for an open quote or no word at all.
std::vector<std::string> splitCommand(std::string_view text);

}  // namespace pounce::process
