// A helper process that starts a command and makes sure that none of the command's descendants
// survives, either when the command ends or when this program does, even by SIGKILL.
//
// The keeper is a fork of this program, which is called its owner. It adopts the command's orphans,
// so it also finds those that left the process group. It learns that the owner has ended when its
// socket closes.
#pragma once

#include <sys/types.h>

#include <array>
#include <optional>

#include "process/launch.hpp"
#include "process/pipe.hpp"

namespace pounce::process {

/// A keeper can run its command many times, one run after another, which is quicker than forking a
/// new keeper for each run.
class Keeper {
 public:
  /// Throws `StartError`, or `ResourceError` if the system has no room for it.
  explicit Keeper(Launch launch);
  Keeper(const Keeper&) = delete;
  Keeper& operator=(const Keeper&) = delete;
  ~Keeper();

  /// `streams` become the command's standard input, output and error. Throws like the constructor.
  void start(const std::array<int, 3>& streams);
  /// Kills whatever still runs. Call it once after each `start`.
  Exit end();

  const Launch& launch() const { return launch_; }
  /// The keeper's process, from which the command and everything that it starts descend.
  pid_t process() const { return process_; }
  /// A descriptor that becomes readable once the command has ended.
  int descriptor() const { return socket_; }

 private:
  Launch launch_;
  pid_t process_ = 0;
  int socket_ = -1;
  /// Ends the command's group if the keeper is killed together with us.
  std::optional<Pipe> lifeline_;
};

}  // namespace pounce::process
