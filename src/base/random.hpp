#pragma once

#include <cstdint>

namespace pounce {

/// SplitMix64's mixing step: nearby inputs give unrelated outputs.
constexpr std::uint64_t mixBits(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31);
}

/// Seeded random numbers that are the same on every platform, which the standard distributions
/// do not promise. Users keep seeds, so the sequence must never change.
class Random {
 public:
  /// Each `stream` of a seed is a sequence of its own, for work that is shared among threads.
  explicit constexpr Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(mixBits(mixBits(seed + step) + stream)) {}

  constexpr std::uint64_t next() { return mixBits(state_ += step); }

  /// Uniform from 0 to `bound` - 1. The bound must be positive.
  template <class Integer>
  constexpr Integer below(Integer bound) {
    __extension__ using Wide = unsigned __int128;
    const auto range = static_cast<std::uint64_t>(bound);
    while (true) {
      const Wide product = Wide{next()} * range;
      // Rejecting the first 2^64 mod range low words leaves each result equally likely.
      const auto low = static_cast<std::uint64_t>(product);
      if (low >= range || low >= -range % range) return static_cast<Integer>(product >> 64);
    }
  }

  /// Uniform from `least` to `most`, both included.
  constexpr int between(int least, int most) { return least + below(most - least + 1); }

  template <class Items>
  constexpr auto pick(const Items& items) {
    return items[below(items.size())];
  }

 private:
  static constexpr std::uint64_t step = 0x9e3779b97f4a7c15;
  std::uint64_t state_;
};

}  // namespace pounce
