// Memory is counted against the budget before it is taken.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include "base/resources.hpp"

namespace pounce::maze {

class MemoryTracker {
 public:
  /// The budget must outlive it.
  explicit MemoryTracker(const Budget& budget) : allowed_(memoryOf(budget)), budget_(budget) {}
  MemoryTracker(const MemoryTracker&) = delete;
  MemoryTracker& operator=(const MemoryTracker&) = delete;

  std::uint64_t used() const { return used_; }
  std::uint64_t spare() const { return allowed_ - used_; }

  /// Throws `ResourceError`. Its message gives the need as `expected` bytes, but as at least a
  /// quarter more than the budget allows.
  void refuse(std::uint64_t expected) const {
    requireMemory(budget_, std::max(expected, allowed_ + allowed_ / 4 + 1), "solving this maze");
  }

 private:
  friend class Reservation;
  std::uint64_t allowed_;
  const Budget& budget_;
  std::uint64_t used_ = 0;
};

/// Bytes that count against a tracker for as long as this lives.
class Reservation {
 public:
  explicit Reservation(MemoryTracker& tracker, std::uint64_t bytes = 0) : tracker_(tracker) {
    set(bytes);
  }
  Reservation(const Reservation&) = delete;
  Reservation& operator=(const Reservation&) = delete;
  Reservation(Reservation&& other) noexcept
      : tracker_(other.tracker_), bytes_(std::exchange(other.bytes_, 0)) {}
  ~Reservation() { tracker_.used_ -= bytes_; }

  std::uint64_t bytes() const { return bytes_; }
  bool fits(std::uint64_t bytes) const { return bytes <= bytes_ + tracker_.spare(); }

  void set(std::uint64_t bytes) {
    const std::uint64_t total = tracker_.used_ - bytes_ + bytes;
    if (!fits(bytes)) tracker_.refuse(total);
    tracker_.used_ = total;
    bytes_ = bytes;
  }

 private:
  MemoryTracker& tracker_;
  std::uint64_t bytes_ = 0;
};

}  // namespace pounce::maze
