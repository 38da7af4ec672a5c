#include "server/socket.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <thread>

#include "pounce/errors.hpp"
#include "server/limits.hpp"

namespace pounce::server {
namespace {

void enableOption(int descriptor, int level, int option) {
  const int yes = 1;
  setsockopt(descriptor, level, option, &yes, sizeof yes);
}

}  // namespace

Socket::Socket(int descriptor) : descriptor_(descriptor) {
  fcntl(descriptor, F_SETFD, FD_CLOEXEC);
  fcntl(descriptor, F_SETFL, O_NONBLOCK);
}

bool Socket::waitFor(short event, Deadline deadline) const {
  while (true) {
    const auto left =
        std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
    if (left.count() <= 0) return false;
    pollfd watch{descriptor(), event, 0};
    const int ready = poll(&watch, 1, static_cast<int>(left.count()));
    if (ready >= 0 || errno != EINTR) return ready > 0;
  }
}

std::optional<std::size_t> Socket::receive(std::span<char> buffer, Deadline deadline) const {
  while (waitFor(POLLIN, deadline)) {
    const ssize_t count = recv(descriptor(), buffer.data(), buffer.size(), 0);
    if (count >= 0 || errno != EAGAIN) return count > 0 ? count : 0;
  }
  return {};
}

bool Socket::send(std::string_view bytes) const {
  while (!bytes.empty()) {
    if (!waitFor(POLLOUT, deadlineIn(limits::readingTime))) return false;
    const ssize_t count = ::send(descriptor(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (count < 0 && errno != EAGAIN && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(count);
  }
  return true;
}

void Socket::linger(Deadline deadline) const {
  shutdown(descriptor(), SHUT_WR);
  std::array<char, 16384> dropped;
  while (receive(dropped, deadline).value_or(0) > 0) continue;
}

Acceptor::Acceptor(int port) : socket_(socket(AF_INET, SOCK_STREAM, 0)) {
  const int descriptor = socket_.descriptor();
  enableOption(descriptor, SOL_SOCKET, SO_REUSEADDR);
  enableOption(descriptor, IPPROTO_TCP, TCP_NODELAY);  // Accepted sockets inherit it.
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(static_cast<std::uint16_t>(port));
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  auto* generic = reinterpret_cast<sockaddr*>(&address);
  socklen_t size = sizeof address;
  if (descriptor < 0 || bind(descriptor, generic, size) != 0 ||
      listen(descriptor, SOMAXCONN) != 0 || getsockname(descriptor, generic, &size) != 0) {
    throw ResourceError(fmt::format("cannot listen on port {}: {}", port,
                                    errno == EADDRINUSE ? "it is taken" : std::strerror(errno)));
  }
  port_ = ntohs(address.sin_port);
}

Socket Acceptor::accept() {
  // One thread polls at a time. It checks `isShutDown_` every second, since not every system wakes
  // a thread that waits on a socket which is shut down.
  const std::lock_guard lock(watching_);
  while (!isShutDown_) {
    if (!socket_.waitFor(POLLIN, deadlineIn(std::chrono::seconds(1)))) continue;
    const int client = ::accept(socket_.descriptor(), nullptr, nullptr);
    if (client >= 0) return Socket(client);
    if (errno == EINVAL || errno == EBADF) break;
    // Either the client has already gone, or we are out of descriptors until a connection closes.
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  throw ResourceError("the server can no longer listen");
}

}  // namespace pounce::server
