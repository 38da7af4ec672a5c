// Every choice among the solver's methods. A choice changes what an answer costs, never the answer.
#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "maze/solver/start_bounds.hpp"
#include "maze/solver/window.hpp"
#include "pounce/maze_analysis.hpp"

namespace pounce::maze {

/// The two kinds of table. Planes cost little where neighbouring cells have nearly the same wins,
/// but nothing tells beforehand whether they will. The frontier's cost can be predicted from its
/// size.
enum class Method : std::uint8_t { planes, frontier };

/// Smaller games that are solved on planes before the whole one, in the order in which they are
/// tried. In each, one animal is kept near its shortest ways to the food. If a forcer that is
/// restricted in this way wins, it also wins the real game. If it cannot beat a restricted
/// defender, it cannot win the real game.
enum class Subgame : std::uint8_t { narrowForcer, narrowDefender, wideForcer, whole };
inline constexpr int subgames = 4;

/// When the note on whether the turn limit decided the game is worked out. It is allowed less work
/// if the answer has to wait for it.
enum class NoteTime : std::uint8_t { beforeAnswer, afterAnswer };

namespace planner {

/// How many searches for a safe path one request may make before it relies on tables alone.
inline constexpr int safePathsPerRequest = 32;
/// How many moves out of its way the cat may go in `Subgame::narrowDefender`. A long detour costs
/// little more than a short one, and settles far more games.
inline constexpr int catsDetour = 24;
/// A line that runs to the limit asks the solver for each of its first moves. After this many turns
/// it repeats the first cycle that it finds.
inline constexpr int turnsBeforeRepeating = 1000;

/// Whether tables are so cheap that windows and safe paths would save nothing.
bool isSmall(const Grid& grid);

/// Calls `isSettled(window, turns)` with ever larger windows for a few of the turns left, and says
/// whether one of them settled the game.
bool tryShortWindows(const Puzzle& puzzle, const State& state, int turnsLeft,
                     const std::function<bool(Window, int turns)>& isSettled);
/// A window for all the turns left, if that is worth making.
std::optional<Window> lastWindow(const Puzzle& puzzle, const State& state, int turnsLeft);

/// The forcer's cells in this subgame; nothing if it is not worth trying.
std::optional<Scope> scopeOf(const StartBounds& bounds, Animal forcer, Subgame subgame);

/// A table that is filled in any order bounds the length of a win by its chain of updates. This
/// returns how many batches of updates it may spend on each move of the mouse's way to the food, so
/// that the bound stays within `most` turns. It returns nothing if such pacing would not help.
std::optional<double> paceFor(int turnsToFood, int most);

/// The turns within which to look for a win, one after another and ending with `most`. Most wins
/// are quick, and fewer turns leave far fewer states to solve.
std::vector<int> horizons(const StartBounds& bounds, Animal forcer, const State& state, int most,
                          Method method);

/// How many steps the mouse may spend in one game on testing its moves for an escape. After that it
/// follows a single safe path.
std::uint64_t stepsToChooseEscapes(const Grid& grid, Winner winner);

/// Describes the last search from the opponent's cell, which guides pursuit and flight in a draw.
/// The opponent may have moved since.
struct StaleSighting {
  int turn = 0;
  /// The distance from the search's origin to the animal that is to move.
  int gap = 0;
  /// The distance from the search's origin to where the opponent is now.
  int drift = 0;
  std::uint64_t cells = 0;
  /// The cells visited by all earlier searches. `cells` counts those of this one.
  std::uint64_t earlierCells = 0;
};
/// Whether a new search is worth its cost. Searching in every turn would cost more than solving the
/// maze.
bool looksAgain(const Grid& grid, const StaleSighting& last);

}  // namespace planner

/// Runs `work`, which finds out whether the turn limit decided a game, but stops it once it costs
/// too much beside the answer. If it runs out of steps or memory, the answer is still given.
void tryForNote(Effort& effort, const Grid& grid, NoteTime time, const std::function<void()>& work);

/// Chooses the method for one animal's wins. It begins with planes, and switches to the frontier
/// once the planes have cost about as much as the frontier would.
class TablePlanner {
 public:
  /// Calls `work` with one method after another until a call finishes. A call that does not leaves
  /// its tables half made, so each must first discard those of the other method.
  void solve(const StartBounds& bounds, Animal forcer, int horizon,
             const std::function<void(Method)>& work);

  /// Runs more work on the planes that `solve` made, and says whether it finished within what is
  /// left of their allowance.
  bool tryPlanes(Effort& effort, const std::function<void()>& work);

  /// Gives the planes their whole allowance again, for a new request.
  void renew() { spent_ = 0; }

  /// While a `Preference` exists, this thread's planners choose its method wherever that can
  /// answer. Tests use it to compare each method with the reference on small grids.
  class Preference {
   public:
    explicit Preference(Method method);
    Preference(const Preference&) = delete;
    Preference& operator=(const Preference&) = delete;
    ~Preference();
  };

 private:
  std::uint64_t allowed_ = anySteps;
  std::uint64_t spent_ = 0;
};

}  // namespace pounce::maze
