#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <string>

#include "pounce/errors.hpp"

namespace pounce::process {

/// Both ends close on exec, so a child that another thread starts does not hold them open.
class Pipe {
 public:
  enum End { reading, writing };

  /// The end that we keep does not block; the child's end does.
  explicit Pipe(End ours) {
    if (pipe2(ends_.data(), O_CLOEXEC) != 0) {
      throw ResourceError(std::string("cannot open a pipe: ") + std::strerror(errno));
    }
    fcntl(ends_[ours], F_SETFL, O_NONBLOCK);
  }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;
  ~Pipe() {
    close(reading);
    close(writing);
  }

  /// Once closed it is -1, which `poll` skips.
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
