// What one request has spent of its budget. Work is counted and not timed, so that an allowance
// gives the same result on every machine.
#pragma once

#include <cstdint>
#include <limits>

#include "maze/memory.hpp"
#include "pounce/errors.hpp"

namespace pounce::maze {

inline constexpr std::uint64_t anySteps = std::numeric_limits<std::uint64_t>::max();

class Effort {
 public:
  explicit Effort(Budget budget) : budget_(std::move(budget)), memory_(budget_) {}

  const Budget& budget() const { return budget_; }
  MemoryTracker& memory() { return memory_; }
  std::uint64_t steps() const { return steps_; }

  /// Starts a new request, and keeps the memory that the last one reserved. Returns false, and
  /// changes nothing, if the new budget has different threads or memory.
  bool continueWith(const Budget& budget) {
    if (budget.threads != budget_.threads || budget.memory != budget_.memory) return false;
    budget_ = budget;
    steps_ = reported_ = 0;
    return true;
  }

  /// A step is a few nanoseconds. All the searches and tables of a request add to one count, so its
  /// progress never runs backwards.
  void spend(std::uint64_t steps) {
    constexpr std::uint64_t stepsBetweenReports = 1 << 19;
    steps_ += steps;
    if (steps_ > lastStep_) throw AllowanceSpent{};
    if (budget_.stop.stop_requested()) throw Cancelled();
    if (steps_ - reported_ < stepsBetweenReports) return;
    reported_ = steps_;
    checkpoint(budget_, {"solving the maze, in steps", steps_});
  }

  /// Runs `work` for at most so many steps, and says whether it finished. If it did not, whatever
  /// it was changing can only be destroyed.
  template <class Work>
  bool attempt(std::uint64_t allowance, Work&& work) {
    const std::uint64_t outer = lastStep_;
    lastStep_ = steps_ + std::min(allowance, outer - steps_);
    try {
      work();
    } catch (const AllowanceSpent&) {
      lastStep_ = outer;
      if (steps_ > outer) throw;
      return false;
    } catch (...) {
      lastStep_ = outer;
      throw;
    }
    lastStep_ = outer;
    return true;
  }

 private:
  struct AllowanceSpent {};

  Budget budget_;
  MemoryTracker memory_;
  std::uint64_t steps_ = 0;
  std::uint64_t reported_ = 0;
  std::uint64_t lastStep_ = anySteps;
};

}  // namespace pounce::maze
