// What the engine says, as lines of the protocol.
#pragma once

#include <algorithm>
#include <exception>
#include <functional>
#include <mutex>
#include <string>
#include <string_view>

#include "pounce/engine.hpp"

namespace pounce::snails::uci {

inline std::uint64_t nodesPerSecond(std::uint64_t nodes, std::chrono::milliseconds time) {
  return nodes * 1000 / std::max<std::uint64_t>(time.count(), 1);
}

/// Sends one line at once.
using LineWriter = std::function<void(std::string_view)>;

/// Safe from any thread. A failed write is kept for `rethrowFailure`, and later lines are dropped.
class Output {
 public:
  explicit Output(LineWriter write) : write_(std::move(write)) {}

  void line(std::string_view text);
  /// An `info string`.
  void infoString(std::string_view text);
  /// Call this from a `catch` block. It reports an error that kept the engine from doing as it was
  /// asked, and keeps the first one for `rethrowFailure`.
  void error(const std::exception& error);
  /// An `info` for each line of the analysis of this position.
  void info(const Position& position, const Analysis& analysis);
  void bestMove(const Analysis& analysis);

  /// Whether a write has failed.
  bool failed();
  /// Throws what a write threw, or else the first error that was reported.
  void rethrowFailure();

 private:
  LineWriter write_;
  std::mutex mutex_;
  std::exception_ptr failure_;
  std::exception_ptr error_;
};

}  // namespace pounce::snails::uci
