// Watches the limits that apply to a command and its descendants in total (memory, threads and
// disk), which the kernel cannot enforce for us.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "process/keeper.hpp"
#include "process/platform.hpp"

namespace pounce::process {

inline constexpr std::chrono::milliseconds watchInterval{10};

class UsageWatch {
 public:
  /// Construct the watch when the command starts.
  explicit UsageWatch(const Keeper& keeper) : keeper_(keeper) {}

  /// Returns the limit that is exceeded, if any. It measures only when due, so call it often.
  std::optional<Wait> look();
  /// The final check, after the command has ended. It also raises the peak memory in `exit` to the
  /// highest that was measured.
  std::optional<Wait> lookAtEnd(Exit& exit) const;

 private:
  /// Spaces out a measurement so that it takes a small share of the time, however slow it is.
  class Pace {
   public:
    template <class Measure>
    bool findsExcess(Measure measure);

   private:
    std::chrono::steady_clock::time_point due_ = std::chrono::steady_clock::now() + watchInterval;
  };

  bool hasTooMuchMemory(const Descendants& running);
  bool hasTooManyFiles(const Descendants& running) const;

  const Keeper& keeper_;
  Pace processes_;
  Pace files_;
  std::uint64_t peakMemory_ = 0;
};

}  // namespace pounce::process
