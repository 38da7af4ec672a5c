// The order in which one thread searches a node's moves: the picker's, except that a move which
// another thread has claimed waits until last. By then its value is usually in the transposition
// table, so the threads divide the moves between them.
#pragma once

#include <array>
#include <optional>

#include "snails/engine/claims.hpp"
#include "snails/engine/move_picker.hpp"

namespace pounce::snails {

class Agenda {
 public:
  struct Item {
    Move move;
    int number;  ///< From 1, in the picker's order, so a move is reduced alike on every thread.
  };

  /// Leaves out `excluded`. With no claims, nothing waits.
  Agenda(MovePicker& picker, Move excluded, Key position, Claims* claims)
      : picker_(picker), excluded_(excluded), position_(position), claims_(claims) {}
  Agenda(const Agenda&) = delete;
  Agenda& operator=(const Agenda&) = delete;
  ~Agenda() { release(); }

  /// The move stays claimed until the next call.
  std::optional<Item> next() {
    release();
    for (Move move = picker_.next(); move != noMove; move = picker_.next()) {
      if (move == excluded_) continue;
      const Item item{move, ++picked_};
      // The first move sets the window for the rest, so every thread searches it.
      if (claims_ == nullptr || picked_ == 1 || waitingCount_ == mostWaiting) return item;
      if (claim(move)) return item;
      waiting_[waitingCount_++] = item;
    }
    if (resumed_ == waitingCount_) return std::nullopt;
    return waiting_[resumed_++];
  }

  /// How many moves have been given or made to wait.
  int picked() const { return picked_; }

 private:
  static constexpr int mostWaiting = 16;

  bool claim(Move move) {
    if (claims_->take(Claims::of(position_, move))) claimed_ = move;
    return claimed_ != noMove;
  }

  void release() {
    if (claimed_ != noMove) claims_->release(Claims::of(position_, claimed_));
    claimed_ = noMove;
  }

  MovePicker& picker_;
  Move excluded_;
  Key position_;
  Claims* claims_;
  Move claimed_ = noMove;
  int picked_ = 0;
  int waitingCount_ = 0;
  int resumed_ = 0;
  std::array<Item, mostWaiting> waiting_;
};

}  // namespace pounce::snails
