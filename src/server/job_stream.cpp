#include "server/job_stream.hpp"

#include <fmt/format.h>

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <utility>

#include "api/error.hpp"
#include "server/limits.hpp"

namespace pounce::server {
namespace {

/// Carries lines from a job's threads to its connection's.
class LineChannel {
 public:
  struct Batch {
    std::string lines;
    bool last = false;
  };

  void post(const std::string& line, bool last = false) {
    const std::lock_guard lock(mutex_);
    batch_.lines += line + '\n';
    batch_.last = last;
    posted_.notify_one();
  }

  void setProgress(const Progress& progress) {
    const std::lock_guard lock(mutex_);
    stage_ = progress.stage;
    done_ = progress.done;
    total_ = progress.total;
  }

  /// If nothing is posted for a while, this returns the latest progress. Something must be written
  /// regularly, because only a failed write shows that a client has gone.
  Batch take() {
    constexpr std::chrono::milliseconds heartbeat(200);
    std::unique_lock lock(mutex_);
    if (posted_.wait_for(lock, heartbeat, [this] { return !batch_.lines.empty(); })) {
      return std::exchange(batch_, {});
    }
    return {api::progressLine({stage_, done_, total_}) + '\n'};
  }

 private:
  std::mutex mutex_;
  std::condition_variable posted_;
  Batch batch_;
  std::string stage_ = "Waiting for other work";
  std::uint64_t done_ = 0;
  std::uint64_t total_ = 0;
};

api::Error outOfTime() {
  return {api::Status::pastLimit,
          fmt::format("the server gives up after {} minutes; the command line has no such limit",
                      limits::jobTime.count())};
}

}  // namespace

std::string streamJob(const api::Job& job, JobQueue::Ticket& ticket, std::uint64_t memory,
                      const std::function<bool(const std::string&)>& send) try {
  LineChannel channel;
  // Leaving this block stops the worker and waits for it.
  const std::jthread worker([&](const std::stop_token& stop) {
    const Budget budget{
        .memory = memory, .stop = stop, .onProgress = [&](const Progress& progress) {
          channel.setProgress(progress);
        }};
    try {
      ticket.waitForTurn(stop);
      channel.setProgress({"Working"});
      channel.post(job.run(budget, [&](const std::string& line) { channel.post(line); }), true);
    } catch (const std::exception&) {
      channel.post(api::Error::current().jsonText(), true);
    }
  });

  const auto deadline = std::chrono::steady_clock::now() + limits::jobTime;
  while (std::chrono::steady_clock::now() < deadline) {
    LineChannel::Batch batch = channel.take();
    if (batch.last) return std::move(batch.lines);
    if (!send(batch.lines)) return {};
  }
  throw outOfTime();
} catch (const std::exception&) {
  return api::Error::current().jsonText() + '\n';
}

}  // namespace pounce::server
