#include "snails/uci/search_queue.hpp"

namespace pounce::snails::uci {
namespace {

bool matesWithin(const Analysis& analysis, int moves) {
  if (analysis.lines.empty()) return false;
  const std::optional<int> plies = analysis.lines[0].score.matePlies;
  return plies && *plies % 2 == 1 && *plies < 2 * moves;
}

}  // namespace

SearchQueue::SearchQueue(Output& output)
    : output_(output),
      engine_(output),
      worker_([this](const std::stop_token& quit) { work(quit); }) {}

SearchQueue::~SearchQueue() { stop(); }

void SearchQueue::go(Game game, GoCommand go, UciOptions options) {
  const std::lock_guard lock(mutex_);
  stopOpenEnded();
  jobs_.push_back({std::move(game), std::move(go), std::move(options)});
  changed_.notify_all();
}

void SearchQueue::stop() {
  const std::lock_guard lock(mutex_);
  for (Job& job : jobs_) {
    job.stop.request_stop();
    job.hold.request_stop();
  }
}

void SearchQueue::ponderHit() {
  const std::lock_guard lock(mutex_);
  for (Job& job : jobs_) {
    if (job.go.ponder && !job.go.infinite) job.hold.request_stop();
  }
}

void SearchQueue::prepare(const UciOptions& options) try {
  const std::lock_guard lock(mutex_);
  if (jobs_.empty()) engine_.prepare(options);
} catch (const std::exception& error) {
  output_.error(error);
}

void SearchQueue::finish() {
  std::unique_lock lock(mutex_);
  stopOpenEnded();
  changed_.wait(lock, [&] { return jobs_.empty(); });
}

void SearchQueue::stopOpenEnded() {
  for (Job& job : jobs_) {
    if (!(job.go.infinite || job.go.ponder) || job.hold.stop_requested()) continue;
    job.stop.request_stop();
    job.hold.request_stop();
  }
}

void SearchQueue::work(const std::stop_token& quit) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, quit, [&] { return !jobs_.empty(); })) {
    const Job& job = jobs_.front();
    lock.unlock();
    Analysis analysis;
    try {
      analysis = perform(job);
    } catch (const std::exception& error) {
      output_.error(error);
    }
    // The move is sent and the job removed under one lock, so that a command which follows the move
    // never finds this job still queued.
    lock.lock();
    output_.bestMove(analysis);
    jobs_.pop_front();
    changed_.notify_all();
  }
}

Analysis SearchQueue::perform(const Job& job) {
  const auto began = std::chrono::steady_clock::now();
  engine_.prepare(job.options);
  SearchLimits limits = job.go.limits;
  if (job.go.infinite || job.go.ponder) {
    Analysis analysis = search(job, {.onlyMoves = limits.onlyMoves}, job.hold.get_token());
    std::unique_lock lock(mutex_);
    changed_.wait(lock, job.hold.get_token(), [] { return false; });
    if (job.stop.stop_requested() || !job.go.hasLimit()) return analysis;
    // After `ponderhit` the search begins again, and the hash table soon brings it back to the same
    // depth.
  } else {
    // A change of options may have taken some of the time.
    const auto lost =
        std::chrono::floor<std::chrono::milliseconds>(std::chrono::steady_clock::now() - began);
    if (limits.time) *limits.time -= std::min(lost, *limits.time);
    if (limits.clock) limits.clock->remaining -= std::min(lost, limits.clock->remaining);
  }
  return search(job, limits, job.stop.get_token());
}

Analysis SearchQueue::search(const Job& job, SearchLimits limits, const std::stop_token& stop) {
  std::optional<std::uint64_t> nodesReported;
  // This is separate from `stop`, so that a mate found while pondering does not release the move.
  std::stop_source enough;
  const std::stop_callback relay(stop, [&] { enough.request_stop(); });
  limits.lines = job.options.multiPv;
  // Contempt is for games, so it applies only to a timed search of one line. Any other search is
  // taken to be analysis.
  const bool timed = !job.go.infinite && (job.go.limits.time || job.go.limits.clock);
  limits.contempt = timed && limits.lines == 1 ? job.options.contempt : 0;
  limits.stop = enough.get_token();
  limits.onDepth = [&](const Analysis& analysis) {
    output_.info(job.game.position(), analysis);
    nodesReported = analysis.nodes;
    if (output_.failed() || (job.go.mateMoves && matesWithin(analysis, *job.go.mateMoves))) {
      enough.request_stop();
    }
  };
  Analysis analysis = engine_.search(job.game, limits);
  if (analysis.nodes != nodesReported) output_.info(job.game.position(), analysis);
  return analysis;
}

}  // namespace pounce::snails::uci
