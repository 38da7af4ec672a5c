// A fixed piece of searching. Its node count is a fingerprint of the search and the weights.
#pragma once

#include <chrono>
#include <cstdint>

namespace pounce::snails {

struct BenchResult {
  std::uint64_t nodes;
  std::chrono::milliseconds time;
};

inline constexpr int defaultBenchDepth = 14;

/// Searches fixed positions to `depth` on one thread. The node count is the same on every run.
BenchResult runBench(int depth);

}  // namespace pounce::snails
