// Memory is counted against the budget before it is taken.
#pragma once

#include <algorithm>
#include <cstdint>

#include "base/resources.hpp"

namespace pounce::maze {

class Account {
 public:
  explicit Account(const Budget& budget) : budget_(budget) {}
  Account(const Account&) = delete;
  Account& operator=(const Account&) = delete;

  const Budget& budget() const { return budget_; }
  std::uint64_t used() const { return used_; }
  std::uint64_t spare() const { return memoryOf(budget_) - used_; }

  /// Throws `ResourceError`, which names `expected` bytes or else the least that would not fit.
  void refuse(std::uint64_t expected) const {
    const std::uint64_t allowed = memoryOf(budget_);
    requireMemory(budget_, std::max(expected, allowed + allowed / 4 + 1), "solving this maze");
  }

 private:
  friend class Charge;
  Budget budget_;
  std::uint64_t used_ = 0;
};

/// Bytes that count against an account for as long as this lives.
class Charge {
 public:
  explicit Charge(Account& account, std::uint64_t bytes = 0) : account_(account) { set(bytes); }
  Charge(const Charge&) = delete;
  Charge& operator=(const Charge&) = delete;
  ~Charge() { account_.used_ -= bytes_; }

  bool fits(std::uint64_t bytes) const { return bytes <= bytes_ + account_.spare(); }

  void set(std::uint64_t bytes) {
    const std::uint64_t total = account_.used_ - bytes_ + bytes;
    if (!fits(bytes)) account_.refuse(total);
    account_.used_ = total;
    bytes_ = bytes;
  }

 private:
  Account& account_;
  std::uint64_t bytes_ = 0;
};

}  // namespace pounce::maze
