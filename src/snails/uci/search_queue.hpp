// Searches on a thread of its own, so that the reader of commands never waits.
//
// Each `go` joins a queue with its own position, options and stop signal. So every `go` gets one
// `bestmove`, in order, and a `stop` cannot reach a search that is asked for after it.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "snails/uci/commands.hpp"
#include "snails/uci/fallback_engine.hpp"

namespace pounce::snails::uci {

class SearchQueue {
 public:
  explicit SearchQueue(Output& output);
  /// Stops every search, and waits for their moves.
  ~SearchQueue();

  void go(Game game, GoCommand go, UciOptions options);
  void stop();
  void ponderHit();
  /// Readies the engine for these options, unless it is busy.
  void prepare(const UciOptions& options);
  /// Stops the searches that would wait for `stop`, and waits for the others.
  void finish();

 private:
  struct Job {
    Game game;
    GoCommand go;
    UciOptions options;
    std::stop_source stop{};
    std::stop_source hold{};  ///< Ends an infinite or pondering search, on `stop` or `ponderhit`.
  };

  void work(const std::stop_token& quit);
  Analysis perform(const Job& job);
  Analysis search(const Job& job, SearchLimits limits, const std::stop_token& stop);
  void stopOpenEnded();

  Output& output_;
  FallbackEngine engine_;  ///< Only the worker may use it while there is a job.
  std::mutex mutex_;
  std::condition_variable_any changed_;
  std::deque<Job> jobs_;  ///< The first is being searched.
  std::jthread worker_;
};

}  // namespace pounce::snails::uci
