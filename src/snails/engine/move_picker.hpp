// Hands out the legal moves, the most promising first: the remembered move, captures, then quiet
// moves. Most nodes end after a move or two, so each stage is ranked only when it is reached.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "snails/engine/history.hpp"

namespace pounce::snails {

class MovePicker {
 public:
  /// Which quiet moves are wanted.
  enum class Quiets : std::uint8_t { all, checks, none };

  /// The position and the history must outlive the picker. `remembered` need not be legal.
  MovePicker(const Position& position, const History& history, History::Context context,
             Move remembered, Quiets quiets)
      : position_(position), history_(history), context_(context), quiets_(quiets) {
    forEachPiece(position, [&](Square from, Bitboard targets) {
      anyTarget_ |= targets;
      if (from == remembered.from && contains(targets, remembered.to)) {
        push(remembered, 0);
        targets ^= remembered.to.bit();
      }
      pieces_[pieceCount_++] = {from, targets};
    });
  }

  bool hasLegalMove() const { return anyTarget_ != 0; }

  /// `noMove` after the last.
  Move next() {
    while (size_ == 0) {
      if (stage_ == Stage::quiets) return noMove;
      stage_ == Stage::remembered ? rankCaptures() : rankQuiets();
    }
    std::int32_t best = ranked_[0];
    int bestIndex = 0;
    for (int index = 1; index < size_; ++index) {
      bestIndex = ranked_[index] > best ? index : bestIndex;
      best = std::max(best, ranked_[index]);
    }
    ranked_[bestIndex] = ranked_[--size_];
    return {{static_cast<std::uint8_t>(best >> 6 & 63)}, {static_cast<std::uint8_t>(best & 63)}};
  }

  /// From now on, gives no quiet move but a direct check.
  void keepOnlyChecks() {
    if (quiets_ != Quiets::all) return;
    quiets_ = Quiets::checks;
    if (stage_ != Stage::quiets) return;
    const Bitboard catChecks = checkingCells(position_, Kind::cat);
    const Bitboard rabbitChecks = checkingCells(position_, Kind::rabbit);
    int kept = 0;
    for (int index = 0; index < size_; ++index) {
      const int from = ranked_[index] >> 6 & 63;
      const int to = ranked_[index] & 63;
      ranked_[kept] = ranked_[index];
      kept += static_cast<int>(((position_.cats() >> from & catChecks >> to) |
                                (position_.rabbits() >> from & rabbitChecks >> to)) &
                               1);
    }
    size_ = kept;
  }

 private:
  enum class Stage : std::uint8_t { remembered, captures, quiets };
  struct PieceMoves {
    Square from;
    Bitboard targets;
  };

  /// One number holds the merit above the move, so that the greatest is the best move.
  void push(Move move, int merit) {
    ranked_[size_++] = merit * 4096 + move.from.index * 64 + move.to.index;
  }

  void rankCaptures() {
    stage_ = Stage::captures;
    if ((anyTarget_ & position_.occupied()) == 0) return;
    for (int index = 0; index < pieceCount_; ++index) {
      const auto [from, targets] = pieces_[index];
      for (const Square to : Squares(targets & position_.occupied())) {
        push({from, to}, 4 * worthAt(position_, to) - worthAt(position_, from));
      }
    }
  }

  void rankQuiets() {
    stage_ = Stage::quiets;
    if (quiets_ == Quiets::none) return;
    const Side us = position_.toMove();
    const Bitboard attacked = attackedBy(position_, opponent(us), position_.occupied());
    for (int index = 0; index < pieceCount_; ++index) {
      const auto [from, targets] = pieces_[index];
      const Kind kind = kindAt(position_, from);
      const Bitboard checks = checkingCells(position_, kind);
      const Bitboard wanted = quiets_ == Quiets::all ? ~position_.occupied() : checks;
      const int flight = contains(attacked, from) ? dangerMerit : 0;
      for (const Square to : Squares(targets & wanted & ~position_.occupied())) {
        const int tactics = contains(attacked, to)
                                ? flight - dangerMerit
                                : flight + (contains(checks, to) ? checkMerit : 0);
        push({from, to},
             tactics + history_.merit(context_, from, History::arrivalOf(us, kind, to)));
      }
    }
  }

  static constexpr int dangerMerit = History::limit;
  static constexpr int checkMerit = History::limit;

  const Position& position_;
  const History& history_;
  History::Context context_;
  Quiets quiets_;
  Stage stage_ = Stage::remembered;
  Bitboard anyTarget_ = 0;
  int pieceCount_ = 0;
  int size_ = 0;
  std::array<PieceMoves, boardSize * boardSize> pieces_;
  std::array<std::int32_t, MoveList::capacity> ranked_;
};

}  // namespace pounce::snails
