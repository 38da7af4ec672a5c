// Which quiet moves have lately been good, by themselves and as answers to the moves before.
#pragma once

#include <array>
#include <cstdint>

#include "snails/engine/nudge.hpp"
#include "snails/engine/tactics.hpp"

namespace pounce::snails {

/// A move as its side, its kind of piece and its target. 0 stands for no move.
using Arrival = std::uint16_t;

class History {
 public:
  /// No single record passes this, either way.
  static constexpr int limit = 8192;
  /// The last move and the one before it.
  using Context = std::array<Arrival, 2>;

  static Arrival arrivalOf(Side side, Kind kind, Square to) {
    const int piece = 3 * static_cast<int>(side) + static_cast<int>(kind);
    return static_cast<Arrival>(1 + piece * squareIndexCount + to.index);
  }
  static Arrival arrivalOf(const Position& position, Move move) {
    return arrivalOf(position.toMove(), kindAt(position, move.from), move.to);
  }

  int merit(Context context, Square from, Arrival arrival) const {
    return byOrigin_[from.index][arrival] + bySequel_[context[0]][arrival] +
           bySequel_[context[1]][arrival];
  }

  /// The bonus may be negative.
  void reward(Context context, Square from, Arrival arrival, int bonus) {
    nudge(byOrigin_[from.index][arrival], bonus, limit);
    for (const Arrival earlier : context) {
      if (earlier != 0) nudge(bySequel_[earlier][arrival], bonus, limit);
    }
  }

  void clear() {
    byOrigin_.fill({});
    bySequel_.fill({});
  }

 private:
  static constexpr int arrivalCount = 1 + 6 * squareIndexCount;
  using Records = std::array<std::int16_t, arrivalCount>;

  std::array<Records, squareIndexCount> byOrigin_{};
  /// The last move is the other side's and the one before is the mover's, so they never collide.
  std::array<Records, arrivalCount> bySequel_{};
};

}  // namespace pounce::snails
