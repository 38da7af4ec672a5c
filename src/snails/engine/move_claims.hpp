// The moves that threads are searching at this moment. A claim is only advice: if two share a
// slot and one is lost, some work is done twice.
#pragma once

#include <array>
#include <atomic>

#include "snails/engine/transpositions.hpp"

namespace pounce::snails {

class MoveClaims {
 public:
  /// Names a move in the position with that key.
  static Key of(Key position, Move move) {
    return position + Key{move.from.index * 64U + move.to.index} * 0x9e3779b97f4a7c15;
  }

  /// Returns false if the move is already claimed.
  bool take(Key claim) {
    std::atomic<Key>& slot = slotOf(claim);
    if (slot.load(std::memory_order_relaxed) == claim) return false;
    slot.store(claim, std::memory_order_relaxed);
    return true;
  }
  void release(Key claim) { slotOf(claim).store(0, std::memory_order_relaxed); }

 private:
  static constexpr int slotBits = 14;

  std::atomic<Key>& slotOf(Key claim) { return slots_[claim >> (64 - slotBits)]; }

  std::array<std::atomic<Key>, 1U << slotBits> slots_{};
};

}  // namespace pounce::snails
