#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <string>

#include "pounce/errors.hpp"

namespace pounce::process {

/// Stops programs that are started later from inheriting the files. It does no harm if another
/// thread forks a `Keeper` just before this call, since a keeper closes all inherited files.
template <std::size_t count>
void closeOnExec(const std::array<int, count>& files) {
  for (const int file : files) fcntl(file, F_SETFD, FD_CLOEXEC);
}

class Pipe {
 public:
  enum End { reading, writing };

  /// The end that we keep does not block; the child's end does.
  explicit Pipe(End ours) {
    if (pipe(ends_.data()) != 0) {
      throw ResourceError(std::string("cannot open a pipe: ") + std::strerror(errno));
    }
    closeOnExec(ends_);
    fcntl(ends_[ours], F_SETFL, O_NONBLOCK);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    close(reading);
    close(writing);
  }

  /// A closed end is -1, which `poll` skips.
  int operator[](End end) const { return ends_[end]; }
  bool isOpen(End end) const { return ends_[end] >= 0; }
  void close(End end) {
    if (isOpen(end)) ::close(ends_[end]);
    ends_[end] = -1;
  }

 private:
  std::array<int, 2> ends_{};
};

}  // namespace pounce::process
