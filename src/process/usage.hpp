// Holds a command and all that it starts to the limits that the kernel cannot set on them together.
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
  /// Make it as the command starts.
  explicit UsageWatch(const Keeper& keeper) : keeper_(keeper) {}

  /// The limit that is passed now, if any. It measures only when that is due, so call it often.
  std::optional<Wait> look();
  /// Once the command has ended. It also adds the memory that was measured to `exit`.
  std::optional<Wait> lookAtEnd(Exit& exit) const;

 private:
  /// Keeps a measurement to a small share of the time, however long it takes.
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
