#include "snails/tables/workers.hpp"

#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <mutex>

#include "base/resources.hpp"
#include "pounce/errors.hpp"

namespace pounce::snails::tables {

struct Workers::Arena : tbb::task_arena {
  using task_arena::task_arena;
};

// TBB prints a warning if it is asked for more threads than it will start.
Workers::Workers(const Budget& budget)
    : budget_(budget),
      arena_(
          std::make_unique<Arena>(std::min(threadsOf(budget), tbb::info::default_concurrency()))) {}

Workers::~Workers() = default;

void Workers::share(std::size_t count, std::size_t grain,
                    const std::function<void(std::size_t, std::size_t)>& work,
                    std::string_view stage) const {
  std::mutex reporting;
  std::size_t done = 0;
  arena_->execute([&] {
    tbb::parallel_for(
        tbb::blocked_range<std::size_t>(0, count, grain),
        [&](const tbb::blocked_range<std::size_t>& range) {
          if (budget_.stop.stop_requested()) throw Cancelled();
          work(range.begin(), range.end());
          if (stage.empty()) return;
          const std::scoped_lock lock(reporting);
          checkpoint(budget_, {stage, done += range.size(), count});
        },
        tbb::simple_partitioner());
  });
}

}  // namespace pounce::snails::tables
