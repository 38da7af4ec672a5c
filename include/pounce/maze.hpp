// Cat and Mouse: perfect play and random play.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pounce/budget.hpp"

namespace pounce::maze {

inline constexpr int maxSide = 4096;
inline constexpr int maxJump = 4096;
inline constexpr int maxTurnLimit = 1'000'000'000;
inline constexpr int maxLineTurns = 100'000;

struct Cell {
  int row = 0;
  int column = 0;
  friend constexpr bool operator==(Cell, Cell) = default;
};

enum class Terrain : std::uint8_t { floor, wall, block };
enum class Animal : std::uint8_t { mouse, cat };
enum class Winner : std::uint8_t { mouse, cat, draw };
enum class AtLimit : std::uint8_t { cat, draw };

/// The rules in which versions of the game differ. A turn is one animal's move.
struct Rules {
  Animal first = Animal::mouse;
  bool stay = true;          ///< An animal may stay put by choice.
  bool stickyWalls = false;  ///< A mouse beside a wall has no move.
  std::optional<int> turnLimit = 1000;
  AtLimit atLimit = AtLimit::cat;  ///< Also the result of a game that never ends.

  static constexpr Rules classic() { return {}; }
  static constexpr Rules chase() { return {Animal::cat, false, true, 70, AtLimit::draw}; }
  friend constexpr bool operator==(const Rules&, const Rules&) = default;
};

/// The two published versions of the game. Each has its own rules and its own yes-or-no question.
enum class Preset : std::uint8_t { classic, chase };

constexpr Rules rulesOf(Preset preset) {
  return preset == Preset::classic ? Rules::classic() : Rules::chase();
}

/// `classic` asks whether the mouse wins, and `chase` asks whether either animal does.
constexpr bool answerOf(Preset preset, Winner winner) {
  return preset == Preset::classic ? winner == Winner::mouse : winner != Winner::draw;
}

constexpr std::string_view nameOf(Preset preset) {
  return preset == Preset::classic ? "classic" : "chase";
}
constexpr std::string_view nameOf(Animal animal) { return animal == Animal::cat ? "cat" : "mouse"; }
constexpr std::string_view nameOf(AtLimit result) {
  return result == AtLimit::cat ? "cat" : "draw";
}
constexpr std::string_view nameOf(Winner winner) {
  return winner == Winner::mouse ? "mouse" : winner == Winner::cat ? "cat" : "draw";
}

/// A rectangle of terrain.
class Grid {
 public:
  Grid() = default;
  /// All floor. Throws `InputError` for a side below 1 and `ResourceError` above `maxSide`.
  Grid(int rows, int columns);

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.column >= 0 && cell.column < columns_;
  }
  /// The cell must be on the grid.
  Terrain operator[](Cell cell) const { return terrain_[index(cell)]; }
  Terrain& operator[](Cell cell) { return terrain_[index(cell)]; }
  bool isFloor(Cell cell) const { return contains(cell) && (*this)[cell] == Terrain::floor; }
  friend bool operator==(const Grid&, const Grid&) = default;

 private:
  std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.row) * columns_ + cell.column;
  }

  int rows_ = 0;
  int columns_ = 0;
  std::vector<Terrain> terrain_;
};

/// A game before its first turn. Every function below checks it, and throws `InputError` if it
/// is impossible or `ResourceError` if it passes a limit above.
struct Puzzle {
  Grid grid{};
  Cell mouse{};
  Cell cat{};
  std::optional<Cell> food{};  ///< May be left out if `rules.atLimit` is `AtLimit::draw`.
  int catJump = 1;
  int mouseJump = 1;
  Rules rules{};

  /// Reads one string for each row, in which `.` is floor, `#` a wall, `*` a block, `M` the mouse,
  /// `C` the cat and `F` the food.
  static Puzzle fromRows(const std::vector<std::string>& rows, int catJump = 1, int mouseJump = 1,
                         const Rules& rules = Rules::classic());
  /// The rows that `fromRows` reads.
  std::vector<std::string> toRows() const;
  friend bool operator==(const Puzzle&, const Puzzle&) = default;
};

/// Returns the puzzle with the mouse, the cat and the food spread over the largest connected region
/// of floor. It is meant for a map that has none of them yet. Throws `InputError` if no region has
/// at least three cells.
Puzzle populated(Puzzle puzzle);

/// A moment in a game.
struct State {
  Cell mouse{};
  Cell cat{};
  Animal toMove = Animal::mouse;
  int turnsPlayed = 0;
  friend constexpr bool operator==(const State&, const State&) = default;
};

/// The winner under perfect play.
Winner solve(const Puzzle& puzzle, const Budget& budget = {});

enum class Ending : std::uint8_t {
  mouseEats,
  catEats,
  capture,
  turnLimit,
  endless,  ///< There is no limit, and neither animal can force an end.
};

/// One game, from the puzzle's start.
struct Line {
  Winner winner = Winner::draw;
  Ending ending = Ending::endless;
  std::optional<int> turns{};  ///< Nothing for an endless game.
  /// Where the mover ends in each turn. An endless game runs until a position first repeats.
  std::vector<Cell> cells{};
  bool cut = false;  ///< `cells` stops at `maxLineTurns`, short of the end.
};

/// A game in progress, which takes only legal moves. A move is the cell on which it ends.
class Game {
 public:
  explicit Game(Puzzle puzzle);

  const Puzzle& puzzle() const { return puzzle_; }
  const State& state() const { return states_.back(); }
  /// Empty once the game is over. An animal that must pass has one move: its own cell.
  std::vector<Cell> legalMoves() const;
  /// If the move is not legal, this changes nothing and throws `InputError`, whose message gives
  /// the reason as a sentence.
  void play(Cell to);
  /// Takes back one turn. Returns false if no turn has been played.
  bool undo();
  /// Who won and how, and the turns played; nothing while the game goes on.
  std::optional<Line> result() const;

 private:
  Puzzle puzzle_;
  std::vector<State> states_;
};

/// A game of perfect play: the winner hurries and the loser stalls. In a draw the cat closes in
/// and the mouse keeps away.
Line perfectLine(const Puzzle& puzzle, const Budget& budget = {});

/// The result of perfect play from a state.
struct Verdict {
  Winner winner = Winner::draw;
  std::optional<int> turns{};  ///< The turns still to play; nothing for an endless game.
  friend bool operator==(const Verdict&, const Verdict&) = default;
};

/// A puzzle solved for every place of the two animals. Any number of threads may ask at once.
class SolvedMaze {
 public:
  explicit SolvedMaze(const Puzzle& puzzle, const Budget& budget = {});
  SolvedMaze(SolvedMaze&&) noexcept;
  SolvedMaze& operator=(SolvedMaze&&) noexcept;
  ~SolvedMaze();

  /// Throws `InputError` unless both animals are on floor.
  Verdict verdict(const State& state) const;
  /// Where the mover ends its turn under perfect play; nothing if the game is over.
  std::optional<Cell> bestMove(const State& state) const;

 private:
  struct Table;
  std::unique_ptr<Table> table_;
};

/// A legal move, and the result of perfect play if it is chosen. Its turns include this move.
struct RatedMove {
  Cell cell{};
  Verdict verdict{};
  friend bool operator==(const RatedMove&, const RatedMove&) = default;
};

/// The verdict on a state and on each of its moves. There are no moves if the game is over.
struct Advice {
  Verdict verdict{};
  std::optional<Cell> bestMove{};
  std::vector<RatedMove> moves{};  ///< In the order of `Game::legalMoves`.
};

/// Perfect play for a game in progress. Unlike `SolvedMaze` it solves only what each question
/// needs, and keeps that for the next, so it suits large maps. One thread may ask at a time. Each
/// function throws `InputError` unless both animals are on floor.
class PerfectPlayer {
 public:
  explicit PerfectPlayer(Puzzle puzzle);
  PerfectPlayer(PerfectPlayer&&) noexcept;
  PerfectPlayer& operator=(PerfectPlayer&&) noexcept;
  ~PerfectPlayer();

  const Puzzle& puzzle() const;
  Verdict verdict(const State& state, const Budget& budget = {});
  /// Nothing if the game is over.
  std::optional<Cell> bestMove(const State& state, const Budget& budget = {});
  /// Gives the verdict, the best move and a verdict for every legal move. This may cost much more
  /// than `verdict` and `bestMove` do.
  Advice advise(const State& state, const Budget& budget = {});

 private:
  struct Impl;
  std::unique_ptr<Impl> impl_;
};

/// One game in which each animal picks uniformly among its moves. A seed gives the same game on
/// every platform. Random play needs a turn limit.
Line randomLine(const Puzzle& puzzle, std::uint64_t seed, const Budget& budget = {});

struct Tally {
  std::uint64_t mouse = 0;
  std::uint64_t cat = 0;
  std::uint64_t draw = 0;
  friend bool operator==(const Tally&, const Tally&) = default;
};

/// Counts the winners of many random games. The first game is the one that `randomLine` plays with
/// this seed.
Tally simulate(const Puzzle& puzzle, std::uint64_t games, std::uint64_t seed,
               const Budget& budget = {});

struct Odds {
  double mouse = 0;
  double cat = 0;
  double draw = 0;
};

/// The chances under random play, computed and not sampled.
Odds odds(const Puzzle& puzzle, const Budget& budget = {});

}  // namespace pounce::maze
