#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace pounce::input {

inline constexpr std::size_t maxCaseBytes = std::size_t{64} << 20;
inline constexpr std::size_t maxRequests = 1'000'000;
inline constexpr std::size_t maxLabels = 100'000;
inline constexpr int maxNesting = 32;

/// Both count from 1, and columns count characters.
struct Place {
  std::int64_t line = 1;
  std::int64_t column = 1;
};

/// What is wrong at a place. The reader adds the file and the case, and throws a public error.
struct Fault : std::runtime_error {
  Fault(Place where, const std::string& cause, const char* advice = "")
      : std::runtime_error(cause), place(where), optionAdvice(advice) {}
  Place place;
  /// Follows the cause, and names the command-line options that would mend it.
  const char* optionAdvice;
};

/// The text is understood, but passes a stated limit.
struct LimitFault : Fault {
  using Fault::Fault;
};

}  // namespace pounce::input
