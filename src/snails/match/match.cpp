#include "snails/match/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <thread>

#include "snails/match/opening.hpp"

namespace pounce::snails::match {
namespace {

using EnginePair = std::array<UciEngine, 2>;

class Match {
 public:
  Match(const MatchConfig& config, const std::function<bool(const GamePair&)>& onPair)
      : config_(config), onPair_(onPair) {}

  void play() {
    std::vector<std::jthread> workers(std::min(config_.concurrency, config_.pairs));
    for (std::jthread& worker : workers) worker = std::jthread([this] { runWorker(); });
    for (std::jthread& worker : workers) worker.join();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void runWorker() {
    try {
      EnginePair engines{UciEngine(config_.engines[0], config_.timeControl),
                         UciEngine(config_.engines[1], config_.timeControl)};
      for (int pair = nextToPlay_++; pair < config_.pairs && !over_; pair = nextToPlay_++) {
        submit(pair, {playGame(engines, pair, 0), playGame(engines, pair, 1)});
      }
      for (UciEngine& engine : engines) engine.quit();
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      over_ = true;
    }
  }

  /// The game is left unfinished if the match ends meanwhile.
  GameRecord playGame(EnginePair& engines, int pair, std::size_t red) const {
    GameRecord record{.number = 2 * pair + static_cast<int>(red) + 1,
                      .names = {engines[0].name(), engines[1].name()},
                      .red = red,
                      .game = config_.randomMoves ? Game() : openingOf(config_.seed, pair)};
    const Side secondsSide = red == 1 ? Side::red : Side::blue;
    Clocks clocks(config_.timeControl, secondsSide, config_.odds);
    RandomMoves random(config_.seed, secondsSide, pair);
    int randomMoves = config_.randomMoves.value_or(0);
    std::size_t engine = 0;
    try {
      for (; engine < engines.size(); ++engine) engines[engine].beginGame();
      while (record.game.outcome() == Outcome::ongoing && !over_) {
        const Side mover = record.game.position().toMove();
        engine = record.engineOf(mover);
        if (engine == 1 && randomMoves-- > 0) {
          record.game.play(random.next(record.game.position()));
          continue;
        }
        const UciEngine::Reply reply =
            engines[engine].move(record.game, clocks.goCommand(mover), clocks.allowance(mover));
        record.game.play(reply.move);
        clocks.charge(mover, reply.spent);
        ++record.timeUsage[engine].moves;
        record.timeUsage[engine].time += reply.spent;
      }
    } catch (const Forfeit& forfeit) {
      record.forfeit = GameRecord::Forfeited{engine, forfeit.reason(), forfeit.what()};
    } catch (const Declined& declined) {
      throw Declined(fmt::format(
          "game {}: the {} engine refuses to play{}: {}", record.number,
          engine == 0 ? "first" : "second",
          config_.randomMoves ? "" : " this random opening (see --random-moves)", declined.what()));
    }
    return record;
  }

  void submit(int index, GamePair pair) {
    const std::lock_guard lock(mutex_);
    waiting_.emplace(index, std::move(pair));
    while (!over_ && waiting_.contains(nextToCount_)) {
      if (!onPair_(waiting_.extract(nextToCount_++).mapped())) over_ = true;
    }
  }

  const MatchConfig& config_;
  const std::function<bool(const GamePair&)>& onPair_;
  std::atomic<int> nextToPlay_ = 0;
  std::atomic<bool> over_ = false;

  std::mutex mutex_;  ///< Guards the members below, and the calls of `onPair_`.
  std::map<int, GamePair> waiting_;
  int nextToCount_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

void playMatch(const MatchConfig& config, const std::function<bool(const GamePair&)>& onPair) {
  Match(config, onPair).play();
}

}  // namespace pounce::snails::match
