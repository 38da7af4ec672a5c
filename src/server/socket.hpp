// TCP on loopback, where nothing waits for a client without a deadline.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <mutex>
#include <optional>
#include <span>
#include <string_view>

#include "base/files.hpp"

namespace pounce::server {

using Deadline = std::chrono::steady_clock::time_point;

inline Deadline deadlineIn(std::chrono::milliseconds time) {
  return std::chrono::steady_clock::now() + time;
}

class Socket {
 public:
  /// Takes ownership of the descriptor, and makes it non-blocking and close-on-exec.
  explicit Socket(int descriptor);

  int descriptor() const { return descriptor_.number(); }
  /// How many bytes came: 0 at the end of the input, and nothing once the deadline has passed.
  std::optional<std::size_t> receive(std::span<char> buffer, Deadline deadline) const;
  /// False if the client has gone, or has stopped reading.
  bool send(std::string_view bytes) const;
  /// Ends the output, and drops input until the client closes or the deadline passes. Closing with
  /// input unread would reset the connection, and the client could lose its answer.
  void linger(Deadline deadline) const;
  /// False once the deadline has passed. The event is one of `poll`'s.
  bool waitFor(short event, Deadline deadline) const;

 private:
  Descriptor descriptor_;
};

/// Listens on 127.0.0.1. The constructor and `accept` throw `ResourceError` if it cannot.
class Acceptor {
 public:
  /// Port 0 picks a free one.
  explicit Acceptor(int port);

  int port() const { return port_; }
  /// Waits for a client. Any number of threads may wait at once.
  Socket accept();
  /// Makes every `accept` throw.
  void shutDown() { isShutDown_ = true; }

 private:
  Socket socket_;
  int port_ = 0;
  std::mutex watching_;
  std::atomic<bool> isShutDown_ = false;
};

}  // namespace pounce::server
