// One client's socket, as the HTTP library reads and writes it. The library by itself would gather
// a request line, headers or a chunk's size line of any length, for any length of time.
#pragma once

#include <httplib.h>

#include <array>
#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>

#include "server/failure.hpp"
#include "server/limits.hpp"

namespace pounce::server {

Failure bodyTooLarge();

class Connection final : public httplib::Stream {
 public:
  /// Owns the socket.
  explicit Connection(socket_t socket) : socket_(socket) {}
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() override;

  /// From here on the body's bound applies, and no longer that of the head.
  void beginBody() { inBody_ = true; }
  /// Answers a request that the library gave up before it had a response to fill.
  void refuse(const Failure& failure, const httplib::Headers& headers);

  /// Throws `Failure` past a bound.
  ssize_t read(char* bytes, std::size_t size) override;
  ssize_t write(const char* bytes, std::size_t size) override;
  bool is_readable() const override;
  bool is_writable() const override;
  socket_t socket() const override { return socket_; }
  // No route asks who is calling.
  void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}

 private:
  using Clock = std::chrono::steady_clock;

  bool awaits(short event, Clock::time_point deadline) const;
  /// False at the end of the input.
  bool refill();

  socket_t socket_;
  Clock::time_point deadline_ = Clock::now() + limits::sendingTime;
  bool inBody_ = false;
  std::size_t consumed_ = 0;
  std::array<char, 16384> buffer_;
  std::string_view unread_;  ///< In the buffer.
};

}  // namespace pounce::server
