#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string_view>

namespace pounce {

/// How far a long piece of work has come.
struct Progress {
  std::string_view stage;   ///< For people. Valid only during the call.
  std::uint64_t done = 0;   ///< Steps of this stage that are finished.
  std::uint64_t total = 0;  ///< Steps in this stage, or 0 if that is not known.
};

/// What a long piece of work may use. Answers never depend on it.
struct Budget {
  /// 0 means every core.
  int threads = 0;
  /// In bytes; 0 means half of what the machine or container allows. Work that needs more throws
  /// `ResourceError`.
  std::uint64_t memory = 0;
  /// A stop request makes the work throw `Cancelled` promptly.
  std::stop_token stop{};
  /// Called now and then, from any thread but never from two at once.
  std::function<void(const Progress&)> onProgress{};
};

/// Throws `ResourceError`, with both figures, if `work` ("solving this maze") needs more bytes
/// than the budget allows.
void requireMemory(const Budget& budget, std::uint64_t bytes, std::string_view work);

}  // namespace pounce
