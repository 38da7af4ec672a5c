// What one client may take of the server.
#pragma once

#include <chrono>
#include <cstddef>

namespace pounce::server::limits {

inline constexpr std::size_t addressBytes = std::size_t{8} << 10;
/// The request line and all headers. Browsers send the cookies of every other local server too.
inline constexpr std::size_t headBytes = std::size_t{64} << 10;
/// For the whole request to arrive.
inline constexpr std::chrono::seconds sendingTime{10};
/// How long a client may leave an answer unread.
inline constexpr std::chrono::seconds readingTime{5};

inline constexpr std::chrono::minutes jobTime{10};
/// Snails and the maze each get this many. Later jobs wait their turn.
inline constexpr int runningJobs = 4;
/// Jobs running or waiting, again for each game. Each holds one of the server's threads.
inline constexpr int admittedJobs = 56;

}  // namespace pounce::server::limits
