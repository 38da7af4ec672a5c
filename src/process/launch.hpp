// What to start, and how it ended.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pounce/errors.hpp"

namespace pounce::process {

struct Launch {
  /// The program, looked for on PATH unless it holds a slash, and its arguments. No shell reads
  /// them.
  std::vector<std::string> command;
  /// The working folder, from which a relative program is found too. Empty for ours.
  std::filesystem::path folder{};
  /// Set on top of our own environment.
  std::map<std::string, std::string> environment{};
  /// Resident bytes of the child and its descendants together. It is watched during waits and
  /// not set as a limit on address space, of which Java and Node reserve far more than they use.
  std::optional<std::uint64_t> mostMemory{};
  /// Bytes of standard output that may be held unread, and so the longest line.
  std::size_t mostOutput = std::size_t{1} << 20;
  /// Bytes of standard error that are kept: the first half of them and the last.
  std::size_t mostErrors = std::size_t{1} << 16;
};

/// The program is missing or cannot be run.
class StartError : public InputError {
 public:
  using InputError::InputError;
};

struct Exit {
  int code = 0;    ///< 0 if a signal ended it.
  int signal = 0;  ///< 0 if it exited. SIGKILL if it was still running when we ended it.
  std::chrono::microseconds cpuTime{};  ///< User and system, with the children that it waited for.
  std::uint64_t peakMemory = 0;  ///< Resident bytes; 0 if it was too small and brief to measure.

  bool succeeded() const { return code == 0 && signal == 0; }
};

/// "exited with code 3", "was ended by signal 11 (Segmentation fault)"
std::string describe(const Exit& exit);

/// The words of a command line. Quotes and backslashes group as in a shell, but nothing is
/// expanded. Throws `InputError` for an open quote or no word at all.
std::vector<std::string> splitCommand(std::string_view text);

}  // namespace pounce::process
