// Cats, Rabbits and Snails: positions, legal moves, the referee and played games.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pounce/budget.hpp"

namespace pounce::snails {

inline constexpr int boardSize = 7;

enum class Side : std::uint8_t { red, blue };
enum class Kind : std::uint8_t { cat, rabbit, snail };

constexpr Side opponent(Side side) { return side == Side::red ? Side::blue : Side::red; }

struct Piece {
  Side side;
  Kind kind;
  friend constexpr bool operator==(Piece, Piece) = default;
};

/// A set of cells: (row, column) is bit 8 * row + column. Row 7 and column 7 stay empty.
using Bitboard = std::uint64_t;

/// A cell of the board.
struct Square {
  std::uint8_t index;  ///< Its bit in a `Bitboard`.

  /// Both coordinates must be from 0 to 6.
  static constexpr Square at(int row, int column) {
    return {static_cast<std::uint8_t>(8 * row + column)};
  }
  constexpr int row() const { return index / 8; }
  constexpr int column() const { return index % 8; }
  constexpr Bitboard bit() const { return Bitboard{1} << index; }
  friend constexpr bool operator==(Square, Square) = default;
};

/// A move of one piece. `to` is the cell on which it actually stops.
struct Move {
  Square from;
  Square to;
  friend constexpr bool operator==(Move, Move) = default;
};

std::string toString(Square square);  ///< "a1"
std::string toString(Move move);      ///< "a1a4"

/// The moves of one position, held without allocation.
class MoveList {
 public:
  /// This is enough for any position: n pieces have at most 12n moves, and each of the other 49 - n
  /// cells can be reached from at most 8 directions.
  static constexpr std::size_t capacity = 240;

  void push(Move move) { moves_[size_++] = move; }
  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Move operator[](std::size_t index) const { return moves_[index]; }
  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return moves_.data() + size_; }

 private:
  std::array<Move, capacity> moves_;
  std::size_t size_ = 0;
};

/// Pieces placed freely, before anyone has checked that they make a position.
struct Setup {
  Bitboard red = 0;
  Bitboard blue = 0;
  Bitboard cats = 0;     ///< Of both sides.
  Bitboard rabbits = 0;  ///< Of both sides. Every other piece is a snail.
  Side toMove = Side::red;
  int pliesSinceCapture = 0;

  /// Throws `InputError` for malformed text.
  static Setup fromFen(std::string_view fen);
  /// The text that `Position::fullFen` would give.
  std::string fullFen() const;

  /// The square must be empty.
  constexpr void place(Piece piece, Square square) {
    (piece.side == Side::red ? red : blue) |= square.bit();
    if (piece.kind == Kind::cat) cats |= square.bit();
    if (piece.kind == Kind::rabbit) rabbits |= square.bit();
  }
};

/// A legal position: each side has one snail, and the waiting side's is not threatened.
class Position {
 public:
  static Position start();
  /// Throws `InputError` for malformed text or an impossible position.
  static Position fromFen(std::string_view fen);
  /// Throws `InputError` for an impossible position.
  static Position fromSetup(const Setup& setup);
  /// Nothing for an impossible position.
  static std::optional<Position> tryFromSetup(const Setup& setup);

  /// The board and the side to move: "c2s2c/2r1r2/7/7/7/2R1R2/C2S2C w".
  std::string fen() const;
  /// `fen()` and chess's further fields, which carry `pliesSinceCapture()`: "... w - - 0 1".
  std::string fullFen() const;

  Side toMove() const { return toMove_; }
  int pliesSinceCapture() const { return pliesSinceCapture_; }
  Bitboard occupied() const { return sides_[0] | sides_[1]; }
  Bitboard pieces(Side side) const { return sides_[static_cast<std::size_t>(side)]; }
  Bitboard cats() const { return cats_; }
  Bitboard rabbits() const { return rabbits_; }
  Bitboard cats(Side side) const { return cats_ & pieces(side); }
  Bitboard rabbits(Side side) const { return rabbits_ & pieces(side); }
  Square snail(Side side) const {
    return {static_cast<std::uint8_t>(__builtin_ctzll(pieces(side) & ~(cats_ | rabbits_)))};
  }
  std::optional<Piece> pieceAt(Square square) const;

  /// The enemy pieces that threaten the snail of the side to move.
  Bitboard threats() const;
  MoveList legalMoves() const;

  /// The position after a move. Throws `InputError` unless it is one of `legalMoves()`.
  Position afterChecked(Move move) const;
  /// The position after a move, which must be one of `legalMoves()`.
  Position after(Move move) const {
    const Bitboard from = move.from.bit();
    const Bitboard to = move.to.bit();
    const Bitboard redMoves = toMove_ == Side::red ? from | to : 0;
    const Bitboard blueMoves = redMoves ^ (from | to);
    Position next;
    next.sides_ = {(sides_[0] & ~to) ^ redMoves, (sides_[1] & ~to) ^ blueMoves};
    next.cats_ = (cats_ & ~to) ^ ((cats_ & from) != 0 ? from | to : 0);
    next.rabbits_ = (rabbits_ & ~to) ^ ((rabbits_ & from) != 0 ? from | to : 0);
    next.pliesSinceCapture_ = (occupied() & to) != 0 ? 0 : pliesSinceCapture_ + 1;
    next.toMove_ = opponent(toMove_);
    return next;
  }

  /// Equal for equal positions. It may change between releases, so do not store it.
  std::uint64_t hash() const {
    const auto fold = [](std::uint64_t a, std::uint64_t b) {
      __extension__ const auto product = static_cast<unsigned __int128>(a) * b;
      return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
    };
    return fold(fold(pieces(toMove_) ^ 0x9e3779b97f4a7c15, cats_ ^ 0xbf58476d1ce4e5b9),
                fold(occupied() ^ 0x94d049bb133111eb, rabbits_ ^ 0xd6e8feb86659fd93)) +
           static_cast<std::uint64_t>(toMove_);
  }

  /// The same pieces and the same side to move, whatever `pliesSinceCapture()` is.
  friend bool operator==(const Position& a, const Position& b) {
    return a.sides_ == b.sides_ && a.cats_ == b.cats_ && a.rabbits_ == b.rabbits_ &&
           a.toMove_ == b.toMove_;
  }

 private:
  friend struct UncheckedPosition;
  Position() = default;

  std::array<Bitboard, 2> sides_;
  Bitboard cats_;
  Bitboard rabbits_;
  int pliesSinceCapture_;
  Side toMove_;
};

/// The number of move sequences of `depth` plies. Throws `InputError` for a negative depth and
/// `ResourceError` for one above 64.
std::uint64_t perft(const Position& position, int depth, const Budget& budget = {});

/// What a player asks for. It may name cells off the board, and it may overshoot a capture.
struct Request {
  int fromRow = 0;
  int fromColumn = 0;
  int toRow = 0;
  int toColumn = 0;

  /// Reads "0 0 3 0" or "a1a4". Throws `InputError` for anything else.
  static Request parse(std::string_view text);
  static constexpr Request of(Move move) {
    return {move.from.row(), move.from.column(), move.to.row(), move.to.column()};
  }
  friend constexpr bool operator==(const Request&, const Request&) = default;
};

enum class Answer : std::uint8_t { ok, invalid, redWins, blueWins, gameOver };

std::string toString(const Request& request);  ///< "0 0 3 0"
std::string_view toString(Answer answer);      ///< "RED_WINS"

/// Why a request is `Answer::invalid`. If several reasons apply, the first in this list is given.
enum class Refusal : std::uint8_t {
  stalemate,  ///< The player has no valid move at all.
  offBoard,
  emptyStart,
  enemyStart,
  noMovement,
  wrongDirection,
  tooFar,
  blockedByFriend,
  snailCannotCapture,
  snailThreatened,
};

/// The referee's answer to one request, with the facts behind it.
struct Ruling {
  Answer answer = Answer::ok;
  std::optional<Refusal> refusal{};  ///< Set exactly when the answer is `invalid`.
  std::optional<Move> move{};        ///< Set exactly when a move was played.
  std::optional<Kind> captured{};    ///< What that move took.
  /// For a refusal, the piece in the way or the pieces that would threaten the mover's snail.
  /// For a played move, the pieces that now threaten the other snail.
  Bitboard culprits = 0;
  bool stalemates = false;  ///< The move left the other player with no move and no threat.
};

/// Answers requests one after another. It never declares a draw.
class Referee {
 public:
  explicit Referee(const Position& position = Position::start());

  Ruling submit(const Request& request);
  const Position& position() const { return position_; }

 private:
  Position position_;
  bool canMove_;
};

enum class Outcome : std::uint8_t {
  ongoing,
  redWins,
  blueWins,
  stalemate,   ///< Drawn.
  repetition,  ///< Drawn by the third occurrence of a position.
  noCapture,   ///< Drawn after `Game::quietPlyLimit` plies with no capture.
};

/// A played game: unlike a refereed one, it can be drawn.
class Game {
 public:
  static constexpr int quietPlyLimit = 200;

  explicit Game(const Position& start = Position::start()) : positions_{start} {}

  /// Throws `InputError` for an illegal move. A drawn game can be played on.
  void play(Move move);
  /// Takes back the last move, if there is one.
  void undo();

  const Position& position() const { return positions_.back(); }
  /// Every position from the start to the present, so there is one more than there are moves.
  const std::vector<Position>& positions() const { return positions_; }
  const std::vector<Move>& moves() const { return moves_; }
  /// How the game stands in the present position. A mate takes precedence over the draws.
  Outcome outcome() const;
  /// How often the game has reached its present position, this time included.
  int occurrences() const;

 private:
  std::vector<Position> positions_;
  std::vector<Move> moves_;
};

}  // namespace pounce::snails

template <>
struct std::hash<pounce::snails::Position> {
  std::size_t operator()(const pounce::snails::Position& position) const noexcept {
    return static_cast<std::size_t>(position.hash());
  }
};
