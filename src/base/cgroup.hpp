// The limits that Linux's control groups, and so containers, put on this process.
#pragma once

#include <cstdint>
#include <limits>
#include <string>

namespace pounce {

/// The tightest limits on any of the process's groups or their ancestors, in cgroup v1 or v2.
struct CgroupLimits {
  static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

  std::uint64_t memory = unlimited;  ///< In bytes.
  std::uint64_t cores = unlimited;   ///< The CPU quota, rounded up.
};

CgroupLimits readCgroupLimits(const std::string& membership = "/proc/self/cgroup",
                              const std::string& mount = "/sys/fs/cgroup");

}  // namespace pounce
