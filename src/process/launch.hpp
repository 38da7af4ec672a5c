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

/// All that a command and its descendants may do. They get no network and none of our environment,
/// and can reach no other process.
struct Sandbox {
  /// Of all the processes together.
  static constexpr std::size_t mostThreads = 1024;

  /// Files and folders to read and run, beside the system's own programs and libraries.
  std::vector<std::filesystem::path> readable{};
  /// Folders that stay closed even if they lie in one of those.
  std::vector<std::filesystem::path> hidden{};
  std::filesystem::path writable;
  /// Bytes in that folder. No file can grow past it, and their sum is watched during waits.
  std::uint64_t mostWritten = 0;
  /// Tests lower it, to be confined as an older kernel would confine them.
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
  /// Resident bytes of the child and its descendants together, with what they share counted once.
  /// It is watched during waits and not set as a limit on address space, of which Java and Node
  /// reserve far more than they use.
  std::optional<std::uint64_t> mostMemory{};
  /// Bytes of standard output that may be held unread, and so the longest line.
  std::size_t mostOutput = std::size_t{1} << 20;
  /// Bytes of standard error that are kept: the first half of them and the last.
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
  line,            ///< Only from `readLine`.
  ended,           ///< The child is gone, and all that it wrote has been read.
  timedOut,        ///< It runs on, and may be waited for again.
  tooMuchOutput,   ///< It has been killed.
  tooMuchMemory,   ///< It has been killed.
  tooMuchWritten,  ///< In a sandbox. It has been killed.
  tooManyThreads,  ///< In a sandbox. It has been killed.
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
