// What one request may ask for. docs/api.md lists these.
#pragma once

#include <chrono>
#include <cstddef>

namespace pounce::server::limits {

inline constexpr std::size_t requestBytes = std::size_t{4} << 20;
/// A client that is cut off while it sends may never see the error, so this much is let by.
inline constexpr std::size_t toleratedBytes = 16 * requestBytes;
/// The request line and all headers. Browsers send the cookies of every other local server too.
inline constexpr std::size_t headBytes = std::size_t{64} << 10;
/// For the whole request to arrive.
inline constexpr std::chrono::seconds sendingTime{10};
inline constexpr int jsonDepth = 8;
inline constexpr std::size_t jsonValues = 200'000;

inline constexpr std::size_t gamePlies = 2'000;
inline constexpr std::size_t pastedCases = 100;
inline constexpr std::size_t pastedRequests = 10'000;
inline constexpr std::size_t mazeTurns = 10'000;

inline constexpr int thinkingMilliseconds = 60'000;
inline constexpr int searchDepth = 64;
inline constexpr int searchLines = 8;
inline constexpr std::chrono::minutes jobTime{10};

/// For each game. Later jobs wait their turn.
inline constexpr int runningJobs = 4;
/// Running or waiting, for each game. Each holds one of the server's threads.
inline constexpr int admittedJobs = 56;

}  // namespace pounce::server::limits
