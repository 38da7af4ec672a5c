// Hands out the legal moves, the most promising first: the hash move, captures, then quiet
// moves. Most nodes end after a move or two, so each stage is scored only when it is reached.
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

  /// The position and the history must outlive the picker. `ttMove` need not be legal.
  MovePicker(const Position& position, const QuietHistory& history,
             QuietHistory::PreviousMoves previousMoves, Move ttMove, Quiets quiets)
      : position_(position), history_(history), previousMoves_(previousMoves), quiets_(quiets) {
    forEachPiece(position, [&](Square from, Bitboard targets) {
      anyTarget_ |= targets;
      if (from == ttMove.from && contains(targets, ttMove.to)) {
        push(ttMove, 0);
        targets ^= ttMove.to.bit();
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
      stage_ == Stage::ttMove ? scoreCaptures() : scoreQuiets();
    }
    std::int32_t best = gone;
    for (int index = 0; index < size_; ++index) best = std::max(best, scores_[index]);
    const int index = best & (indexCount - 1);
    scores_[index] = gone;
    --left_;
    return moves_[index];
  }

  /// From now on, gives no quiet move but a direct check.
  void keepOnlyChecks() {
    if (quiets_ != Quiets::all) return;
    quiets_ = Quiets::checks;
    if (stage_ != Stage::quiets) return;
    const std::array checks{checkSquares(position_, Kind::cat),
                            checkSquares(position_, Kind::rabbit), Bitboard{0}};
    left_ = 0;
    for (int index = 0; index < size_; ++index) {
      const auto [from, to] = moves_[index];
      const bool isCheck = contains(checks[static_cast<std::size_t>(kindAt(position_, from))], to);
      scores_[index] = isCheck ? scores_[index] : gone;
      left_ += scores_[index] != gone ? 1 : 0;
    }
  }

 private:
  enum class Stage : std::uint8_t { ttMove, captures, quiets };
  struct PieceMoves {
    Square from;
    Bitboard targets;
  };

  /// An entry has the score in its high bits and the move's index in its low bits, so a plain
  /// maximum finds the best move.
  void push(Move move, int score) {
    moves_[size_] = move;
    scores_[size_] = score * indexCount + size_;
    ++size_;
    ++left_;
  }

  void scoreCaptures() {
    stage_ = Stage::captures;
    if ((anyTarget_ & position_.occupied()) == 0) return;
    for (int index = 0; index < pieceCount_; ++index) {
      const auto [from, targets] = pieces_[index];
      for (const Square to : Squares(targets & position_.occupied())) {
        push({from, to}, 4 * pieceValueAt(position_, to) - pieceValueAt(position_, from));
      }
    }
  }

  void scoreQuiets() {
    stage_ = Stage::quiets;
    if (quiets_ == Quiets::none) return;
    const Side us = position_.toMove();
    const Bitboard attacked = attackedBy(position_, opponent(us), position_.occupied());
    for (int index = 0; index < pieceCount_; ++index) {
      const auto [from, targets] = pieces_[index];
      const Kind kind = kindAt(position_, from);
      const Bitboard checks = checkSquares(position_, kind);
      const Bitboard wanted = quiets_ == Quiets::all ? ~position_.occupied() : checks;
      const int flight = contains(attacked, from) ? threatBonus : 0;
      for (const Square to : Squares(targets & wanted & ~position_.occupied())) {
        const int tactics = contains(attacked, to)
                                ? flight - threatBonus
                                : flight + (contains(checks, to) ? checkBonus : 0);
        push({from, to},
             tactics + history_.score(previousMoves_, from, QuietHistory::pieceToOf(us, kind, to)));
      }
    }
  }

  static constexpr int indexCount = 256;
  static_assert(MoveList::capacity <= indexCount);
  static constexpr std::int32_t gone = std::numeric_limits<std::int32_t>::min();
  static constexpr int threatBonus = QuietHistory::limit;
  static constexpr int checkBonus = QuietHistory::limit;

  const Position& position_;
  const QuietHistory& history_;
  QuietHistory::PreviousMoves previousMoves_;
  Quiets quiets_;
  Stage stage_ = Stage::ttMove;
  Bitboard anyTarget_ = 0;
  int pieceCount_ = 0;
  int size_ = 0;  ///< Moves in this stage.
  int left_ = 0;  ///< Moves of this stage that are still to come.
  std::array<PieceMoves, boardSize * boardSize> pieces_;
  std::array<Move, MoveList::capacity> moves_;
  std::array<std::int32_t, MoveList::capacity> scores_;
};

}  // namespace pounce::snails
