#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string_view>

namespace pounce {

/// How far a long piece of work has come.
struct Progress {
  std::string_view stage;   ///< A label to show the user. Valid only during the callback.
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

/// Throws `ResourceError` if `bytes` is more than the budget allows. The message gives both amounts
/// and names the `work`, as in "solving this maze".
void requireMemory(const Budget& budget, std::uint64_t bytes, std::string_view work);

}  // namespace pounce
