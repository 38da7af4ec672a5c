// Simplified ABDADA. A thread takes a node's moves in the picker's order, except that a move which
// another thread has claimed is deferred until last. By then its value is usually in the
// transposition table, so the threads divide the moves between them.
#pragma once

#include <array>
#include <optional>

#include "snails/engine/move_claims.hpp"
#include "snails/engine/move_picker.hpp"

namespace pounce::snails {

class DeferringPicker {
 public:
  struct Item {
    Move move;
    /// Counts from 1 in the picker's order, so that deferring a move does not change its reduction.
    int moveCount;
  };

  /// Leaves out `excluded`. If `claims` is null, no move is deferred.
  DeferringPicker(MovePicker& picker, Move excluded, Key position, MoveClaims* claims)
      : picker_(picker), excluded_(excluded), position_(position), claims_(claims) {}
  DeferringPicker(const DeferringPicker&) = delete;
  DeferringPicker& operator=(const DeferringPicker&) = delete;
  ~DeferringPicker() { release(); }

  /// The move stays claimed until the next call.
  std::optional<Item> next() {
    release();
    for (Move move = picker_.next(); move != noMove; move = picker_.next()) {
      if (move == excluded_) continue;
      const Item item{move, ++picked_};
      // The first move sets the window for the rest, so every thread searches it.
      if (claims_ == nullptr || picked_ == 1 || deferredCount_ == mostDeferred) return item;
      if (claim(move)) return item;
      deferred_[deferredCount_++] = item;
    }
    if (resumed_ == deferredCount_) return std::nullopt;
    return deferred_[resumed_++];
  }

  /// How many moves have been returned or deferred.
  int picked() const { return picked_; }

 private:
  static constexpr int mostDeferred = 16;

  bool claim(Move move) {
    if (claims_->take(MoveClaims::of(position_, move))) claimed_ = move;
    return claimed_ != noMove;
  }

  void release() {
    if (claimed_ != noMove) claims_->release(MoveClaims::of(position_, claimed_));
    claimed_ = noMove;
  }

  MovePicker& picker_;
  Move excluded_;
  Key position_;
  MoveClaims* claims_;
  Move claimed_ = noMove;
  int picked_ = 0;
  int deferredCount_ = 0;
  int resumed_ = 0;
  std::array<Item, mostDeferred> deferred_;
};

}  // namespace pounce::snails
