// What `ThreadPool` needs of a thread library. A build implements it with either tbb_arena.cpp or
// plain_arena.cpp.
#pragma once

#include <cstddef>
#include <memory>

#include "parallel/thread_pool.hpp"

namespace pounce {

class ThreadPool::Arena {
 public:
  static int mostThreads();
  static int threadIndex();

  explicit Arena(int threads);
  ~Arena();

  /// Throws what one of the calls threw.
  void forEachRange(std::size_t count, std::size_t grain, const RangeWork& work);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace pounce
