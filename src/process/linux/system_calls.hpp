// The system calls that a confined process may make, as a seccomp filter.
#pragma once

#include <linux/filter.h>
#include <sys/types.h>

#include <cstddef>
#include <vector>

namespace pounce::process {

class SystemCallFilter {
 public:
  /// Where Landlock cannot keep signals inside, the filter lets them reach only the first process
  /// and its group as a whole.
  explicit SystemCallFilter(bool limitsSignals);

  /// Whether there is a filter for this kind of processor, and the kernel takes filters.
  static bool isAvailable();

  /// Binds the calling process, which must lead its group. It allocates nothing, and returns 0 or
  /// an `errno`.
  int install();

 private:
  std::vector<sock_filter> program_;
  std::vector<std::size_t> blanksForOwnId_;
};

}  // namespace pounce::process
