#include "snails/match/match.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <thread>

#include "snails/match/opening.hpp"

namespace pounce::snails::match {
namespace {

using Players = std::array<Player, 2>;

class Match {
 public:
  Match(const Plan& plan, const std::function<bool(const Pair&)>& onPair)
      : plan_(plan), onPair_(onPair) {}

  void play() {
    std::vector<std::jthread> boards(std::min(plan_.concurrency, plan_.pairs));
    for (std::jthread& board : boards) board = std::jthread([this] { runBoard(); });
    for (std::jthread& board : boards) board.join();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void runBoard() {
    try {
      Players players{Player(plan_.entrants[0], plan_.pace), Player(plan_.entrants[1], plan_.pace)};
      for (int pair = nextToPlay_++; pair < plan_.pairs && !over_; pair = nextToPlay_++) {
        handIn(pair, {playGame(players, pair, 0), playGame(players, pair, 1)});
      }
      for (Player& player : players) player.quit();
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      over_ = true;
    }
  }

  /// The game is left unfinished if the match ends meanwhile.
  GameRecord playGame(Players& players, int pair, std::size_t red) const {
    GameRecord record{.number = 2 * pair + static_cast<int>(red) + 1,
                      .names = {players[0].name(), players[1].name()},
                      .red = red,
                      .game = openingOf(plan_.seed, pair)};
    Clocks clocks(plan_.pace);
    std::size_t engine = 0;
    try {
      for (; engine < players.size(); ++engine) players[engine].beginGame();
      while (record.game.outcome() == Outcome::ongoing && !over_) {
        const Side mover = record.game.position().toMove();
        engine = record.engineOf(mover);
        const Player::Reply reply =
            players[engine].move(record.game, clocks.goCommand(mover), clocks.allowance(mover));
        record.game.play(reply.move);
        clocks.charge(mover, reply.spent);
        ++record.thinking[engine].moves;
        record.thinking[engine].time += reply.spent;
      }
    } catch (const Forfeit& forfeit) {
      record.forfeit = GameRecord::Forfeited{engine, forfeit.fault(), forfeit.what()};
    }
    return record;
  }

  void handIn(int index, Pair pair) {
    const std::lock_guard lock(mutex_);
    waiting_.emplace(index, std::move(pair));
    while (!over_ && waiting_.contains(nextToCount_)) {
      if (!onPair_(waiting_.extract(nextToCount_++).mapped())) over_ = true;
    }
  }

  const Plan& plan_;
  const std::function<bool(const Pair&)>& onPair_;
  std::atomic<int> nextToPlay_ = 0;
  std::atomic<bool> over_ = false;

  std::mutex mutex_;  ///< For all below, and for `onPair_`.
  std::map<int, Pair> waiting_;
  int nextToCount_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

void playMatch(const Plan& plan, const std::function<bool(const Pair&)>& onPair) {
  Match(plan, onPair).play();
}

}  // namespace pounce::snails::match
