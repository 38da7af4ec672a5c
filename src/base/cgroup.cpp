#include "base/cgroup.hpp"

#include <algorithm>
#include <fstream>

#include "base/text.hpp"

namespace pounce {
namespace {

/// Reads the files of both cgroup versions, of which only one version's will exist. A missing file,
/// "max" and -1 all mean no limit.
void tightenBy(const std::string& folder, CgroupLimits& limits) {
  for (const char* file : {"/memory.max", "/memory.limit_in_bytes"}) {
    std::uint64_t bytes = 0;
    if (std::ifstream(folder + file) >> bytes) limits.memory = std::min(limits.memory, bytes);
  }
  std::int64_t quota = 0;
  std::int64_t period = 0;
  if (!(std::ifstream(folder + "/cpu.max") >> quota >> period)) {
    std::ifstream(folder + "/cpu.cfs_quota_us") >> quota;
    std::ifstream(folder + "/cpu.cfs_period_us") >> period;
  }
  if (quota > 0 && period > 0) {
    limits.cores = std::min<std::uint64_t>(limits.cores, (quota - 1) / period + 1);
  }
}

/// Tries every prefix of the group's path, down to the mount itself. In a container the full path
/// may not exist, because the container's own group is mounted as the root.
void tightenByAncestors(const std::string& mount, std::string group, CgroupLimits& limits) {
  while (true) {
    tightenBy(mount + group, limits);
    const std::size_t slash = group.rfind('/');
    if (slash == std::string::npos) return;
    group.resize(slash);
  }
}

}  // namespace

CgroupLimits readCgroupLimits(const std::string& membership, const std::string& mount) {
  CgroupLimits limits;
  std::ifstream lines(membership);
  // Each line is "ID:CONTROLLERS:PATH", and the path may hold colons of its own.
  for (std::string line; std::getline(lines, line);) {
    const std::size_t first = line.find(':');
    const std::size_t second = line.find(':', first + 1);
    if (second == std::string::npos) continue;
    const std::string controllers = line.substr(first + 1, second - first - 1);
    const std::string group = line.substr(second + 1);
    if (controllers.empty()) tightenByAncestors(mount, group, limits);
    // Version 1 mounts "cpu,cpuacct" under that name, under "cpu", or both.
    for (const std::string_view controller : splitAt(controllers, ",")) {
      if (controller != "memory" && controller != "cpu") continue;
      for (const std::string_view name : {controller, std::string_view(controllers)}) {
        tightenByAncestors((mount + '/').append(name), group, limits);
      }
    }
  }
  return limits;
}

}  // namespace pounce
