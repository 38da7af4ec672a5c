#include "process/usage.hpp"

#include <algorithm>
#include <ctime>
#include <limits>

namespace pounce::process {
namespace {

/// An empty file or folder takes room too, and time to count.
constexpr std::uint64_t leastBytesOfFile = 16 << 10;
/// The pause after a measurement, as a multiple of the time that it took.
constexpr int pauseFactor = 20;

std::chrono::nanoseconds ownCpuTime() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

std::uint64_t sumOver(const Descendants& running, std::uint64_t (*bytesOf)(pid_t)) {
  std::uint64_t bytes = 0;
  for (const pid_t process : running.processes) bytes += bytesOf(process);
  return bytes;
}

/// The bytes in a folder and below it. Counting stops at `most`. A folder that cannot be measured,
/// because it is locked or too deep, counts as `most`.
std::uint64_t bytesUnder(const std::filesystem::path& folder, std::uint64_t most) {
  const auto hides = [](const std::error_code& error) {
    return error == std::errc::permission_denied || error == std::errc::filename_too_long;
  };
  std::uint64_t bytes = 0;
  for (std::vector<std::filesystem::path> unread{folder}; !unread.empty();) {
    std::error_code error;
    std::filesystem::directory_iterator entry(unread.back(), error);
    unread.pop_back();
    for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
      std::error_code fault;
      const bool isLink = entry->is_symlink(fault);
      if (!isLink && entry->is_directory(fault)) unread.push_back(entry->path());
      const std::uint64_t size =
          !isLink && entry->is_regular_file(fault) ? entry->file_size(fault) : 0;
      bytes += std::max(fault ? 0 : size, leastBytesOfFile);
      if (hides(fault) || bytes >= most) return most;
    }
    if (hides(error)) return most;
  }
  return bytes;
}

}  // namespace

template <class Measure>
bool UsageWatch::Pace::findsExcess(Measure measure) {
  if (std::chrono::steady_clock::now() < due_) return false;
  const std::chrono::nanoseconds before = ownCpuTime();
  const bool exceeds = measure();
  const std::chrono::nanoseconds pause = pauseFactor * (ownCpuTime() - before);
  due_ =
      std::chrono::steady_clock::now() + std::max<std::chrono::nanoseconds>(pause, watchInterval);
  return exceeds;
}

std::optional<Wait> UsageWatch::look() {
  const Launch& launch = keeper_.launch();
  if (!launch.mostMemory && !launch.sandbox) return {};
  const std::size_t mostThreads =
      launch.sandbox ? Sandbox::mostThreads : std::numeric_limits<std::size_t>::max();
  Descendants running;
  const auto hasTooMuch = [&] {
    running = descendantsOf(keeper_.process(), mostThreads);
    return running.threads > mostThreads || hasTooMuchMemory(running);
  };
  if (processes_.findsExcess(hasTooMuch)) {
    return running.threads > mostThreads ? Wait::tooManyThreads : Wait::tooMuchMemory;
  }
  const bool looked = !running.processes.empty();
  if (looked && files_.findsExcess([&] { return hasTooManyFiles(running); })) {
    return Wait::tooMuchWritten;
  }
  return {};
}

std::optional<Wait> UsageWatch::lookAtEnd(Exit& exit) const {
  exit.peakMemory = std::max(exit.peakMemory, peakMemory_);
  const std::optional<std::uint64_t>& most = keeper_.launch().mostMemory;
  if (most && exit.peakMemory > *most) return Wait::tooMuchMemory;
  if (hasTooManyFiles({})) return Wait::tooMuchWritten;
  return {};
}

bool UsageWatch::hasTooMuchMemory(const Descendants& running) {
  const std::optional<std::uint64_t>& most = keeper_.launch().mostMemory;
  if (!most) return false;
  // This quick sum counts a shared page once for each process. It can show that the limit is kept,
  // but not that it is passed.
  std::uint64_t bytes = sumOver(running, residentBytes);
  // A process's share of a page grows when another one ends, so a sum that is taken meanwhile may
  // be too high. An excess is therefore measured twice.
  for (int count = 0; count < 2 && bytes > *most && running.processes.size() > 1; ++count) {
    bytes = sumOver(running, proportionalBytes);
  }
  peakMemory_ = std::max(peakMemory_, bytes);
  return bytes > *most;
}

bool UsageWatch::hasTooManyFiles(const Descendants& running) const {
  const std::optional<Sandbox>& sandbox = keeper_.launch().sandbox;
  return sandbox &&
         bytesUnder(sandbox->writable, sandbox->mostWritten) + sumOver(running, removedFileBytes) >=
             sandbox->mostWritten;
}

}  // namespace pounce::process
