// A process of ours that starts a command, and sees to it that nothing which the command starts
// lives on: not after the command ends, and not after we do, even by SIGKILL.
//
// The keeper is a fork of this program. It adopts the command's orphans, so it finds those that
// have left the process group too, and it learns of our end when its socket closes.
#pragma once

#include <sys/types.h>

#include <array>
#include <optional>

#include "process/launch.hpp"
#include "process/pipe.hpp"

namespace pounce::process {

/// It can start its command any number of times, one after another, which is quicker than a new
/// keeper for each.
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
  /// All that the command starts descends from this process.
  pid_t process() const { return process_; }
  /// It can be read from once the command has ended.
  int descriptor() const { return socket_; }

 private:
  Launch launch_;
  pid_t process_ = 0;
  int socket_ = -1;
  /// Ends the command's group if the keeper is killed together with us.
  std::optional<Pipe> lifeline_;
};

}  // namespace pounce::process
