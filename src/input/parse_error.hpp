#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <stdexcept>

namespace pounce::input {

inline constexpr std::size_t maxCaseBytes = std::size_t{64} << 20;
inline constexpr std::size_t maxGraphBytes = std::size_t{256} << 20;
inline constexpr std::size_t maxRequests = 1'000'000;
inline constexpr std::size_t maxLabels = 100'000;
inline constexpr std::size_t maxBytesBeforeCall = std::size_t{1} << 20;
inline constexpr int maxNesting = 32;

/// Both count from 1, and columns count characters.
struct Location {
  std::int64_t line = 1;
  std::int64_t column = 1;
  friend auto operator<=>(Location, Location) = default;
};

/// What is wrong at a place. The reader adds the file and the case, and throws a public error.
struct ParseError : std::runtime_error {
  template <class... Parts>
  [[gnu::cold, gnu::noinline]] ParseError(Location where, fmt::format_string<Parts...> cause,
                                          Parts&&... parts)
      : std::runtime_error(fmt::format(cause, std::forward<Parts>(parts)...)), location(where) {}
  ParseError withAdvice(const char* advice) && {
    optionAdvice = advice;
    return *this;
  }

  Location location;
  /// Follows the cause, and names the command or the options that would mend it.
  const char* optionAdvice = "";
};

/// The text is understood, but passes a stated limit.
struct LimitError : ParseError {
  using ParseError::ParseError;
};

}  // namespace pounce::input
