// What the threads of one search share: the node count, the deadline and the order to stop.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>

#include "pounce/tables.hpp"
#include "snails/engine/time_management.hpp"

namespace pounce::snails {

class SearchControl {
 public:
  /// Starts the clock. The limits must outlive this.
  SearchControl(const SearchLimits& limits, std::chrono::milliseconds overhead)
      : limits_(limits), allocation_(allocateTime(limits, overhead)) {}

  const SearchLimits& limits() const { return limits_; }
  const TimeAllocation& allocation() const { return allocation_; }
  Duration elapsed() const {
    return std::chrono::duration_cast<Duration>(std::chrono::steady_clock::now() - start_);
  }
  std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  std::uint64_t tableHits() const { return tableHits_.load(std::memory_order_relaxed); }

  /// What a result table says of the root. It is set before any thread starts.
  std::optional<Result> knownResult() const { return knownResult_; }
  void setKnownResult(std::optional<Result> result) { knownResult_ = result; }

  void addNodes(std::uint64_t count) { nodes_.fetch_add(count, std::memory_order_relaxed); }
  void addTableHits(int count) { tableHits_.fetch_add(count, std::memory_order_relaxed); }
  /// Tells the other threads that the search is over, because one has finished or failed.
  void stopAll() { stopped_.store(true, std::memory_order_relaxed); }

  bool limitReached() const {
    return limits_.stop.stop_requested() || (limits_.nodes && nodes() >= *limits_.nodes) ||
           (allocation_.maximum && elapsed() >= *allocation_.maximum);
  }
  bool mustStop() const { return stopped_.load(std::memory_order_relaxed) || limitReached(); }

  /// How many nodes a thread may search before it asks `mustStop` again. At least 1.
  int nodesUntilCheck() const {
    constexpr std::uint64_t usual = 512;
    if (!limits_.nodes) return usual;
    const std::uint64_t left = *limits_.nodes - std::min(*limits_.nodes, nodes());
    return static_cast<int>(std::clamp<std::uint64_t>(left, 1, usual));
  }

 private:
  const SearchLimits& limits_;
  TimeAllocation allocation_;
  std::optional<Result> knownResult_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<std::uint64_t> tableHits_ = 0;
  std::atomic<bool> stopped_ = false;
};

}  // namespace pounce::snails
