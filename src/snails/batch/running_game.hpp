#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "snails/batch/encoding.hpp"
#include "snails/rules/movegen.hpp"
#include "snails/rules/outcome.hpp"
#include "snails/rules/unchecked.hpp"

namespace pounce::snails::batch {

/// A compact `Game`, so that thousands fit in the processor's cache. It allocates nothing,
/// generates the legal moves once a ply, and keeps four bytes for each ply since the last capture.
class RunningGame {
 public:
  explicit RunningGame(const Position& start) : start_(start), position_(start) { arrive(); }

  void restart(const Position& start) {
    start_ = start;
    position_ = start;
    plies_ = 0;
    arrive();
  }

  /// The move must be legal, and no more than the 200th since the start or the last capture.
  void play(Move move) {
    position_ = position_.after(move);
    if (position_.pliesSinceCapture() == 0) return restart(position_);
    moves_[plies_++] = move;
    arrive();
  }

  const Position& position() const { return position_; }
  /// The game since the start or the last capture. No rule depends on anything earlier.
  Game game() const {
    Game game(start_);
    for (const Move move : std::span(moves_).first(plies_)) game.play(move);
    return game;
  }
  /// None once the game is over.
  std::span<const Action> legalActions() const { return {actions_.data(), actionCount_}; }
  bool isRepeated() const { return occurrences_ > 1; }
  Outcome outcome() const { return outcome_; }

 private:
  void arrive() {
    std::size_t count = 0;
    const Side mover = position_.toMove();
    forEachPiece(position_, [&](Square from, Bitboard targets) {
      for (const Square to : Squares(targets)) actions_[count++] = actionOf(mover, {from, to});
    });

    const auto tag = static_cast<std::uint16_t>(position_.hash());
    auto& tags = tags_[plies_ % 2];
    std::uint16_t matches = 0;
    for (int turn = 0; turn < plies_ / 2; ++turn) matches += tags[turn] == tag;
    tags[plies_ / 2] = tag;
    occurrences_ = 1;
    // Different positions may share a tag, so the moves are taken back to compare those that do.
    Position earlier = position_;
    for (int ply = plies_ - 2; matches > 0; ply -= 2) {
      earlier = before(before(earlier, moves_[ply + 1]), moves_[ply]);
      if (tags[ply / 2] != tag) continue;
      --matches;
      occurrences_ += earlier == position_;
    }
    outcome_ = outcomeOf(position_, count > 0, occurrences_);
    actionCount_ = outcome_ == Outcome::ongoing ? count : 0;
  }

  /// Takes back a move, which must not have been a capture.
  static Position before(const Position& position, Move move) {
    const Position back = UncheckedPosition::afterNullMove(position).after({move.to, move.from});
    return UncheckedPosition::afterNullMove(back);
  }

  Position start_;
  Position position_;
  Outcome outcome_ = Outcome::ongoing;
  int plies_ = 0;  ///< Since the start or the last capture.
  int occurrences_ = 1;
  std::size_t actionCount_ = 0;
  std::array<Action, MoveList::capacity> actions_{};
  std::array<Move, Game::quietPlyLimit> moves_{};
  /// A few bits of each position's hash, for even plies and for odd ones.
  std::array<std::array<std::uint16_t, Game::quietPlyLimit / 2 + 1>, 2> tags_{};
};

}  // namespace pounce::snails::batch
