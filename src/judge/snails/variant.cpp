#include "judge/snails/variant.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

namespace pounce::judge {
namespace {

using snails::boardSize;
using snails::Kind;
using snails::Piece;
using snails::Side;

/// From one cell towards another.
struct Ray {
  Ray(int from, int to)
      : rows(to / boardSize - from / boardSize),
        columns(to % boardSize - from % boardSize),
        length(std::max(std::abs(rows), std::abs(columns))),
        step(std::clamp(rows, -1, 1) * boardSize + std::clamp(columns, -1, 1)) {}

  bool straight() const { return rows == 0 || columns == 0; }
  bool diagonal() const { return std::abs(rows) == std::abs(columns); }

  int rows;
  int columns;
  int length;
  int step;
};

int snailOf(const Cells& cells, Side side) {
  return std::find(cells.begin(), cells.end(), Piece{side, Kind::snail}) - cells.begin();
}

class VariantReferee {
 public:
  VariantReferee(const SnailsVariant& variant, const Cells& start)
      : variant_(variant), cells_(start), side_(variant.blueStarts ? Side::blue : Side::red) {}

  VariantAnswers run(const Requests& requests) {
    VariantAnswers result;
    for (const snails::Request& request : requests) {
      if (!laterAnswer_) {
        result.answers.push_back(submit(cellAt(request.fromRow, request.fromColumn),
                                        cellAt(request.toRow, request.toColumn)));
      } else if (variant_.afterWin != AfterWin::silent) {
        result.answers.push_back(*laterAnswer_);
      }
      if (std::max(snailOf(cells_, Side::red), snailOf(cells_, Side::blue)) == cellCount) {
        result.answers.pop_back();
        result.snailTaken = true;
        break;
      }
    }
    return result;
  }

 private:
  int cellAt(int row, int column) const {
    return variant_.columnsFirst ? column * boardSize + row : row * boardSize + column;
  }

  int rangeFor(Kind kind) const {
    return kind == Kind::cat ? variant_.catRange : kind == Kind::rabbit ? variant_.rabbitRange : 1;
  }

  bool goesAlong(Kind kind, const Ray& ray) const {
    if (ray.straight()) return kind != Kind::rabbit;
    return ray.diagonal() &&
           (kind == Kind::rabbit || (kind == Kind::snail && variant_.snailGoesDiagonally));
  }

  bool threatens(const Cells& cells, int from, int snail) const {
    const Kind kind = cells[from]->kind;
    const Ray ray(from, snail);
    if (kind == Kind::snail) return variant_.snailThreatens && ray.length == 1;
    if (kind == Kind::rabbit && !variant_.rabbitThreatens) return false;
    const Kind byLine = ray.straight() ? Kind::cat : Kind::rabbit;
    const Kind takenFor = variant_.threatsIgnoreKind ? byLine : kind;
    const int range = rangeFor(takenFor) - (variant_.threatsFallShort ? 1 : 0);
    if (!goesAlong(takenFor, ray) || (variant_.threatsHaveRange && ray.length > range))
      return false;
    for (int cell = from + ray.step; cell != snail; cell += ray.step) {
      if (cells[cell] && !variant_.threatsPassPieces) return false;
    }
    return true;
  }

  std::uint64_t threatsTo(const Cells& cells, Side side, int snail) const {
    std::uint64_t threats = 0;
    for (int from = 0; from < cellCount; ++from) {
      if (cells[from] && cells[from]->side != side && threatens(cells, from, snail)) {
        threats |= std::uint64_t{1} << from;
      }
    }
    return threats;
  }

  std::uint64_t threatsNow() const { return threatsTo(cells_, side_, snailOf(cells_, side_)); }

  /// Where the piece stops, or nothing if it may not make the move. Its snail's safety is ignored.
  std::optional<int> stopCell(int from, int to, Cells& cells) const {
    const Piece piece = *cells[from];
    const Ray ray(from, to);
    const int range = rangeFor(piece.kind);
    if (!goesAlong(piece.kind, ray) || (variant_.fullRangeOnly && ray.length != range)) return {};
    if (ray.length > range && !variant_.lengthEndsAtCapture) return {};
    if (variant_.friendOnTargetRefuses && cells[to] && cells[to]->side == piece.side) return {};
    int stop = from + ray.step;
    for (; stop != to; stop += ray.step) {
      if (!cells[stop]) continue;
      if (cells[stop]->side == piece.side) {
        if (!variant_.passesFriends) return {};
      } else if (variant_.overshoot == Overshoot::refused) {
        return {};
      } else if (variant_.overshoot != Overshoot::passes) {
        break;
      }
    }
    if (Ray(from, stop).length > range || (cells[stop] && cells[stop]->side == piece.side))
      return {};
    if (cells[stop] && !variant_.captures) return {};
    if (variant_.overshoot != Overshoot::landsOnTarget) return stop;
    cells[stop].reset();
    return to;
  }

  /// The board after the move, or nothing if the move is invalid.
  std::optional<Cells> moved(int from, int to, bool asEscape) const {
    if (from == to) {
      return variant_.mayStay && threatsNow() == 0 ? std::optional(cells_) : std::nullopt;
    }
    Cells cells = cells_;
    const std::optional<int> stop = stopCell(from, to, cells);
    if (!stop) return {};
    const bool isSnail = cells[from]->kind == Kind::snail;
    if (isSnail && cells_[*stop]) {
      const bool allowed = variant_.snailCaptures || (asEscape && variant_.escapeBySnailCapturing);
      if (!allowed || (cells_[*stop]->kind == Kind::snail && !variant_.snailTakesSnail)) return {};
    }
    cells[*stop] = std::exchange(cells[from], std::nullopt);
    if (!checksSafety(isSnail, asEscape)) return cells;
    const int snail = snailOf(cells, side_);
    if (snail == cellCount) return cells;
    std::uint64_t threats =
        threatsTo(isSnail && variant_.snailShieldsItself ? cells_ : cells, side_, snail);
    if (asEscape && !isSnail && variant_.escapeByPinnedPiece) threats &= threatsNow();
    return threats == 0 ? std::optional(cells) : std::nullopt;
  }

  bool checksSafety(bool isSnail, bool asEscape) const {
    switch (asEscape ? Safety::always : variant_.safety) {
      case Safety::never: return false;
      case Safety::whenItMoves: return isSnail;
      case Safety::whenItMovesOrIsThreatened: return isSnail || threatsNow() != 0;
      case Safety::whenThreatened: return threatsNow() != 0;
      default: return true;
    }
  }

  bool overshoots(int from, int to) const {
    const Ray ray(from, to);
    if (!ray.straight() && !ray.diagonal()) return false;
    for (int step = 1; step < ray.length; ++step) {
      if (cells_[from + step * ray.step]) return true;
    }
    return false;
  }

  bool triesEscape(int from, int to) const {
    if (cells_[from]->kind != Kind::snail) {
      if (!variant_.escapeByOvershooting && overshoots(from, to)) return false;
      Cells cells = cells_;
      const std::optional<int> stop = from == to ? std::nullopt : stopCell(from, to, cells);
      return stop && (cells_[*stop] ? variant_.escapeByCapturing : variant_.escapeByInterposing);
    }
    return variant_.escapeByFleeing &&
           (variant_.escapeByFleeingDiagonally || Ray(from, to).straight());
  }

  bool findsMove() const {
    for (int from = 0; from < cellCount; ++from) {
      if (!cells_[from] || cells_[from]->side != side_) continue;
      for (int to = 0; to < cellCount; ++to) {
        if (triesEscape(from, to) && moved(from, to, true)) return true;
      }
    }
    return false;
  }

  /// Whether the side to move has lost. `before` is the board before the other side's last move.
  bool hasLost(const Cells& before) const {
    std::uint64_t threats = threatsNow();
    for (int cell = 0; cell < cellCount && !variant_.seesUncoveredThreats; ++cell) {
      if (cells_[cell] == before[cell]) threats &= ~(std::uint64_t{1} << cell);
    }
    if (variant_.win == Win::noMove) return !findsMove();
    if (variant_.win == Win::never || threats == 0) return false;
    return variant_.win == Win::threat || !findsMove();
  }

  std::string submit(int from, int to) {
    const bool mayMove = cells_[from] && (cells_[from]->side == side_ || variant_.movesEnemies);
    const std::optional<Cells> next = mayMove ? moved(from, to, false) : std::nullopt;
    if (next || variant_.refusalEndsTurn) side_ = opponent(side_);
    if (!next) return "INVALID";
    const Cells before = std::exchange(cells_, *next);
    if (snailOf(cells_, side_) == cellCount) return "OK";
    if (!hasLost(before)) {
      if (variant_.stalemateEndsGame && !findsMove()) laterAnswer_ = "GAME_OVER";
      return "OK";
    }
    std::string win = (side_ == Side::blue) != variant_.namesLoser ? "RED_WINS" : "BLUE_WINS";
    laterAnswer_ = variant_.afterWin == AfterWin::repeatsWin ? win
                   : variant_.afterWin == AfterWin::invalid  ? "INVALID"
                                                             : "GAME_OVER";
    return win;
  }

  const SnailsVariant& variant_;
  Cells cells_;
  Side side_;
  std::optional<std::string> laterAnswer_;  ///< Set once the game is over.
};

}  // namespace

Cells startCells() {
  Cells cells;
  for (int cell = 0; cell < cellCount; ++cell) {
    cells[cell] =
        snails::Position::start().pieceAt(snails::Square::at(cell / boardSize, cell % boardSize));
  }
  return cells;
}

VariantAnswers refereeBy(const SnailsVariant& variant, const Requests& requests,
                         const Cells& start) {
  return VariantReferee(variant, start).run(requests);
}

}  // namespace pounce::judge
