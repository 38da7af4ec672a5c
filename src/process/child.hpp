// A child process that cannot hang us, flood us or outlive us.
//
// Input is queued, and every wait feeds it while draining both outputs, so no order of reads and
// writes can deadlock. Any number of threads may each use a `Child` of their own.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "process/keeper.hpp"
#include "process/launch.hpp"
#include "process/pipe.hpp"
#include "process/usage.hpp"

namespace pounce::process {

using Deadline = std::chrono::steady_clock::time_point;

inline Deadline after(std::chrono::steady_clock::duration wait) {
  return std::chrono::steady_clock::now() + wait;
}

/// `readLine` and `readToEnd` can throw `Interrupted` (see interrupt.hpp). The destructor kills the
/// child and every process that it started.
class Child {
 public:
  /// Throws `StartError`, or `ResourceError` if the system has no room for it.
  explicit Child(const Launch& launch);
  /// Reuses a keeper, for many runs of the same command. A keeper serves one child at a time.
  explicit Child(Keeper& keeper);
  ~Child();

  /// Queues input and never blocks. Input that is still unread when the child ends is dropped.
  void send(std::string_view text);
  /// The child sees the end of its input once it has read everything that was sent.
  void closeInput();

  /// Reads the next line of standard output, without its LF or CRLF. The last line needs no line
  /// end. Lines that have already arrived are returned even after the deadline, so a loop over
  /// lines must check the deadline itself.
  Wait readLine(std::string& line, Deadline deadline);
  /// Appends all the unread standard output, however the wait ends.
  Wait readToEnd(std::string& output, Deadline deadline);

  /// Kills whatever still runs, and tells how the child ended.
  const Exit& end();

  /// Standard error so far. A line of "..." stands for a middle that was dropped.
  std::string errors() const;
  /// How many bytes the child has written to standard error, including those that were dropped.
  std::uint64_t errorBytes() const { return errorBytes_; }

 private:
  void start();
  Wait await(Deadline deadline, bool forLine);
  void pump(std::chrono::nanoseconds longest);
  void feed();
  bool drainOutput();
  bool drainErrors();
  std::string_view unread() const { return std::string_view(output_).substr(outputRead_); }

  std::optional<Keeper> ownKeeper_;
  Keeper& keeper_;
  const Launch& launch_ = keeper_.launch();
  /// We keep its reading end open too, so a write can never raise SIGPIPE.
  Pipe inputPipe_{Pipe::writing};
  Pipe outputPipe_{Pipe::reading};
  Pipe errorPipe_{Pipe::reading};
  UsageWatch usage_{keeper_};

  std::string input_;
  std::size_t inputSent_ = 0;
  bool inputEnds_ = false;
  std::string output_;
  std::size_t outputRead_ = 0;
  std::string errors_;
  std::uint64_t errorBytes_ = 0;
  bool commandHasEnded_ = false;
  std::optional<Exit> exit_;
  std::optional<Wait> ending_;
};

struct Finished {
  Wait wait = Wait::ended;
  Exit exit;
  std::string output;
  std::string errors;
};

/// Gives a command its whole input and lets it run for `timeLimit` at most.
Finished run(const Launch& launch, std::string_view input, std::chrono::milliseconds timeLimit);

}  // namespace pounce::process
