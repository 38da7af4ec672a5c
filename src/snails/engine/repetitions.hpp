// The positions on the way to a node: first the game's, then the search's own.
#pragma once

#include <algorithm>
#include <array>

#include "snails/engine/transpositions.hpp"

namespace pounce::snails {

class Repetitions {
 public:
  /// The game's present position becomes ply 0. With `mustProgress`, even a first repetition counts
  /// as a draw, since the win may have to pass through that position again.
  void start(const Game& game, bool mustProgress) {
    mustProgress_ = mustProgress;
    const auto& positions = game.positions();
    earlier_ = static_cast<int>(std::min<std::size_t>(positions.size() - 1, rootIndex));
    for (int back = 0; back <= earlier_; ++back) {
      keys_[rootIndex - back] = positions[positions.size() - 1 - back].hash();
    }
  }

  /// How many plies of the game before the root are known.
  int earlierPlies() const { return earlier_; }
  void record(int ply, Key key) { keys_[rootIndex + ply] = key; }

  /// Whether the position at `ply` is a draw by repetition, looking back at most `reach` plies. One
  /// repetition inside the search is enough, since whoever chose it can choose it again. A position
  /// from the game must really come a third time.
  bool isDraw(int ply, int reach) const {
    const Key key = keys_[rootIndex + ply];
    bool seenInGame = mustProgress_;
    for (int back = 4; back <= reach; back += 2) {
      if (keys_[rootIndex + ply - back] != key) continue;
      if (back < ply || seenInGame) return true;
      seenInGame = true;
    }
    return false;
  }

 private:
  /// Anything older lies behind a capture, or the game is drawn anyway.
  static constexpr int rootIndex = Game::quietPlyLimit;

  std::array<Key, rootIndex + maxPly + 1> keys_{};
  int earlier_ = 0;
  bool mustProgress_ = false;
};

}  // namespace pounce::snails
