// Work that may take long. It runs on a thread of its own, while the connection's thread sends
// what it has to tell, a JSON object a line, and stops it as soon as nobody listens.
#pragma once

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string>

#include "pounce/budget.hpp"

namespace pounce::server {

/// What a running job is given.
struct Work {
  Budget budget;
  /// Sends a partial result, as JSON text.
  std::function<void(const std::string&)> update;
};

/// Returns its result as JSON text.
using Task = std::function<std::string(const Work&)>;

/// Lets a few jobs run at once and a few more wait, which bounds threads and memory.
class Lane {
 public:
  /// Running or waiting.
  int jobs() const { return admitted_; }

 private:
  friend class Job;

  /// Waits for room, then runs the task. Throws `Cancelled` if it is stopped first.
  std::string run(const Task& task, const Work& work);

  std::atomic<int> admitted_ = 0;
  std::mutex mutex_;
  std::condition_variable_any vacancy_;
  int running_ = 0;
};

/// A task with its place in a lane.
class Job {
 public:
  /// Throws `Failure` if the lane is full.
  Job(Lane& lane, Task task);
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job();

  /// Runs the task. `send` gets whole lines, at least every few tenths of a second, and returns
  /// false once the client has gone. The last line holds the `result` or an `error`.
  void stream(std::uint64_t memory, const std::function<bool(const std::string&)>& send) const;

 private:
  Lane& lane_;
  Task task_;
};

}  // namespace pounce::server
