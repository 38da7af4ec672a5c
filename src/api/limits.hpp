// What one request may ask for.
#pragma once

#include <cstddef>

namespace pounce::api::limits {

inline constexpr std::size_t requestBytes = std::size_t{4} << 20;
inline constexpr int jsonDepth = 8;
inline constexpr std::size_t jsonValues = 200'000;

inline constexpr std::size_t gamePlies = 2'000;
inline constexpr std::size_t pastedCases = 100;
inline constexpr std::size_t pastedRequests = 10'000;
inline constexpr std::size_t mazeTurns = 10'000;

inline constexpr int thinkingMilliseconds = 60'000;
inline constexpr int searchDepth = 64;
inline constexpr int searchLines = 8;

}  // namespace pounce::api::limits
