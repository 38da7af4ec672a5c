// The system calls that a confined process may make, as a seccomp filter.
#pragma once

#include <linux/filter.h>
#include <sys/types.h>

#include <cstddef>
#include <vector>

namespace pounce::process {

class SystemCallFilter {
 public:
  /// Set `limitsSignals` where Landlock is too old to confine signals. The filter then lets them
  /// reach only the first process, or the sender's group as a whole.
  explicit SystemCallFilter(bool limitsSignals);

  /// Whether there is a filter for this kind of processor, and the kernel takes filters.
  static bool isAvailable();

  /// Applies the filter to the calling process, which must lead its group. It allocates nothing,
  /// and returns 0 or an `errno`.
  int install();

 private:
  std::vector<sock_filter> program_;
  std::vector<std::size_t> blanksForOwnId_;
};

}  // namespace pounce::process
