#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string_view>

#include "pounce/budget.hpp"

namespace pounce {

/// As many threads as a budget allows. The budget must outlive the pool. A pool of one runs on the
/// caller's thread.
class ThreadPool {
 public:
  using RangeWork = std::function<void(std::size_t begin, std::size_t end)>;

  explicit ThreadPool(const Budget& budget);
  ~ThreadPool();

  int size() const { return size_; }
  const Budget& budget() const { return budget_; }

  /// Calls `work` on ranges of at most `grain` that together cover 0 up to `count`. Reports
  /// progress if given a `stage`, and throws `Cancelled` after a stop request.
  void forEachRange(std::size_t count, std::size_t grain, const RangeWork& work,
                    std::string_view stage = {}) const;

  /// Inside `forEachRange`, a number below `size()` that no other running call has.
  int threadIndex() const;

 private:
  class Arena;
  const Budget& budget_;
  int size_;
  std::unique_ptr<Arena> arena_;  ///< Null in a pool of one.
};

}  // namespace pounce
