// Which quiet moves have lately been good, by themselves and as answers to the moves before.
#pragma once

#include <array>
#include <cstdint>

#include "snails/engine/gravity.hpp"
#include "snails/engine/tactics.hpp"

namespace pounce::snails {

/// A move as its side, its kind of piece and its target. 0 stands for no move.
using PieceTo = std::uint16_t;

class QuietHistory {
 public:
  /// Every record stays between `-limit` and `limit`.
  static constexpr int limit = 8192;
  /// The last move and the one before it.
  using PreviousMoves = std::array<PieceTo, 2>;

  static PieceTo pieceToOf(Side side, Kind kind, Square to) {
    const int piece = 3 * static_cast<int>(side) + static_cast<int>(kind);
    return static_cast<PieceTo>(1 + piece * squareIndexCount + to.index);
  }
  static PieceTo pieceToOf(const Position& position, Move move) {
    return pieceToOf(position.toMove(), kindAt(position, move.from), move.to);
  }

  int score(PreviousMoves previousMoves, Square from, PieceTo pieceTo) const {
    return main_[from.index][pieceTo] + continuation_[previousMoves[0]][pieceTo] +
           continuation_[previousMoves[1]][pieceTo];
  }

  /// The bonus may be negative.
  void update(PreviousMoves previousMoves, Square from, PieceTo pieceTo, int bonus) {
    updateWithGravity(main_[from.index][pieceTo], bonus, limit);
    for (const PieceTo earlier : previousMoves) {
      if (earlier != 0) updateWithGravity(continuation_[earlier][pieceTo], bonus, limit);
    }
  }

  void clear() {
    main_.fill({});
    continuation_.fill({});
  }

 private:
  static constexpr int pieceToCount = 1 + 6 * squareIndexCount;
  using Records = std::array<std::int16_t, pieceToCount>;

  std::array<Records, squareIndexCount> main_{};
  /// Indexed by an earlier move. One table serves both the last move and the one before it, since
  /// they belong to different sides and so never share an index.
  std::array<Records, pieceToCount> continuation_{};
};

}  // namespace pounce::snails
