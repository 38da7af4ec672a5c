// Hands out the legal moves, the most promising first: the remembered move, captures, then quiet
// moves. Most nodes end after a move or two, so each stage is ranked only when it is reached.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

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
    while (left_ == 0) {
      if (stage_ == Stage::quiets) return noMove;
      size_ = 0;
      stage_ == Stage::remembered ? rankCaptures() : rankQuiets();
    }
    std::int32_t best = gone;
    for (int index = 0; index < size_; ++index) best = std::max(best, ranks_[index]);
    const int index = best & (indexCount - 1);
    ranks_[index] = gone;
    --left_;
    return moves_[index];
  }

  /// From now on, gives no quiet move but a direct check.
  void keepOnlyChecks() {
    if (quiets_ != Quiets::all) return;
    quiets_ = Quiets::checks;
    if (stage_ != Stage::quiets) return;
    const std::array checks{checkingCells(position_, Kind::cat),
                            checkingCells(position_, Kind::rabbit), Bitboard{0}};
    left_ = 0;
    for (int index = 0; index < size_; ++index) {
      const auto [from, to] = moves_[index];
      const bool isCheck = contains(checks[static_cast<std::size_t>(kindAt(position_, from))], to);
      ranks_[index] = isCheck ? ranks_[index] : gone;
      left_ += ranks_[index] != gone ? 1 : 0;
    }
  }

 private:
  enum class Stage : std::uint8_t { remembered, captures, quiets };
  struct PieceMoves {
    Square from;
    Bitboard targets;
  };

  /// A rank holds the merit above the move's index, so a plain maximum finds the best move.
  void push(Move move, int merit) {
    moves_[size_] = move;
    ranks_[size_] = merit * indexCount + size_;
    ++size_;
    ++left_;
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

  static constexpr int indexCount = 256;
  static_assert(MoveList::capacity <= indexCount);
  static constexpr std::int32_t gone = std::numeric_limits<std::int32_t>::min();
  static constexpr int dangerMerit = History::limit;
  static constexpr int checkMerit = History::limit;

  const Position& position_;
  const History& history_;
  History::Context context_;
  Quiets quiets_;
  Stage stage_ = Stage::remembered;
  Bitboard anyTarget_ = 0;
  int pieceCount_ = 0;
  int size_ = 0;  ///< Moves in this stage.
  int left_ = 0;  ///< Those of them that are still to come.
  std::array<PieceMoves, boardSize * boardSize> pieces_;
  std::array<Move, MoveList::capacity> moves_;
  std::array<std::int32_t, MoveList::capacity> ranks_;
};

}  // namespace pounce::snails
