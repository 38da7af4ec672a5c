#include "snails/uci/bench.hpp"

#include <array>

#include "pounce/engine.hpp"

namespace pounce::snails {
namespace {

constexpr std::array benchPositions{
    "c2s2c/2r1r2/7/7/7/2R1R2/C2S2C w",   "c2s2c/4r2/7/7/7/2R1R2/C2S2C w",
    "3s3/2r1r2/c6/4C1c/1R5/2S1R2/1C5 b", "1c5/3s3/1r3c1/2r4/C2R3/3S3/3R2C w",
    "7/2s1c2/3r3/C6/3R1C1/1c2S2/7 w",    "4s2/1c5/5r1/2C4/1R5/2R1S2/7 w",
    "7/3s3/2c4/7/4C2/1C1S3/7 w",         "7/3s3/7/7/1R5/7/S5C w",
};

}  // namespace

BenchResult runBench(int depth) {
  Engine engine;
  std::uint64_t nodes = 0;
  const auto start = std::chrono::steady_clock::now();
  for (const char* fen : benchPositions) {
    nodes += engine.search(Game(Position::fromFen(fen)), {.depth = depth}).nodes;
  }
  const auto time = std::chrono::steady_clock::now() - start;
  return {nodes, std::chrono::duration_cast<std::chrono::milliseconds>(time)};
}

}  // namespace pounce::snails
