#include "maze/solver/planner.hpp"

#include <algorithm>
#include <numeric>

#include "maze/frontier/frontier.hpp"

namespace pounce::maze {
namespace {

constexpr std::size_t smallArea = 1024;
/// Each window or horizon has this many times the turns, or the slack, of the one before.
constexpr int growth = 4;

// A try that fails is wasted, so it must be small beside the work that it might save. These are the
// largest shares of the cells, or of the cost, that a try may have.
constexpr double shortWindowShare = 1.0 / 64;
constexpr double lastWindowShare = 0.5;
constexpr double wayShare = 0.4;
constexpr double narrowestWayShare = 0.9;
constexpr double horizonShare = 1.0 / 8;

// The slack is how many turns an animal may lose against its shortest way to the food.
constexpr int narrowestSlack = 4;
constexpr int narrowSlack = 8;
constexpr int wideSlack = 32;
/// The first horizon for a capture is `growth` times the turns in which the animals could meet,
/// plus these turns for cornering the mouse.
constexpr int turnsToCorner = 16;

/// A paced table may use this share of the turns for the way to the food. The rest are left for the
/// mouse to dodge the cat at the start.
constexpr double pacedShareOfTurns = 0.9;
/// The range of useful paces, in batches of updates for each move of the mouse. An unpaced table
/// takes four or five. A quicker pace needs more updates in all, and the quickest needs half as
/// many again.
constexpr double quickestPace = 2;
constexpr double slowestPace = 8;

/// What it costs to make a group of the frontier's table and pass it on once, in steps.
constexpr double stepsPerGroup = 2;
constexpr double stepsPerGroupAndMove = 0.4;
/// If the frontier's table would be at most this large, planes may run for about the time of one
/// pass over it. Longer jumps slow both methods alike, so that allowance depends only on the number
/// of groups.
constexpr double modestBytes = 192 << 20;
constexpr double mouseStepsPerGroup = 6;
/// The cat's planes either finish almost at once or change many times each. So they get a smaller
/// allowance, which shrinks further where the animals have more than `fewMoves`.
constexpr double catStepsPerGroup = 1;
constexpr double fewMoves = 12;
/// A table larger than `modestBytes` is made only after planes have used all the steps of a pass,
/// since planes would need far less memory. One larger than this is never made.
constexpr double largestTableBytes = 4.0 * (1 << 30);
/// Planes seldom finish in fewer steps than this for each cell of the forcer.
constexpr double leastStepsPerPlane = 128;

/// In a draw the mouse should visibly keep away from the cat, so it may spend these further steps
/// on choosing among its escapes.
constexpr std::uint64_t stepsToKeepAwayPerCell = 64;
constexpr std::uint64_t mostStepsToKeepAway = 1 << 21;

/// A new search from the opponent's cell is always made if the last one visited at most
/// `cheapSighting` cells. During the first `firstTurns` turns, that bound is `smallArea`.
constexpr std::uint64_t cheapSighting = 128;
constexpr int firstTurns = 256;
/// A larger search is repeated only once the opponent has moved 1 / `sightingsPerGap` of the
/// distance between the animals. All the searches together may cover the grid `sightingsOfGrid`
/// times, plus `sightedCellsPerTurn` cells for each turn played.
constexpr int sightingsPerGap = 8;
constexpr std::uint64_t sightingsOfGrid = 16;
constexpr std::uint64_t sightedCellsPerTurn = 32;

/// These bound the work for the note on whether the turn limit decided the game. It may always take
/// `leastNoteSteps`, about a hundredth of a second. A large grid allows a few searches of it, up to
/// `mostSearchSteps`. After a costly answer, it may take the answer's steps divided by
/// `partOfAnswer`.
constexpr std::uint64_t leastNoteSteps = 1 << 21;
constexpr std::uint64_t noteStepsPerCell = 32;
struct NoteAllowance {
  std::uint64_t mostSearchSteps;
  std::uint64_t partOfAnswer;
};
constexpr NoteAllowance noteBeforeAnswer{1 << 22, 8};
constexpr NoteAllowance noteAfterAnswer{1 << 24, 1};

thread_local std::optional<Method> preferred;

/// The sum of `valueOf(Cell)` over the floor, from a sample on a large grid.
template <class ValueOf>
double estimateSum(const Grid& grid, std::size_t samples, ValueOf&& valueOf) {
  const std::size_t columns = grid.columns();
  std::size_t stride = areaOf(grid) / samples + 1;
  // The sample must not fall in step with the columns, or with walls on every other line.
  while (std::gcd(stride, 2 * columns) != 1) ++stride;
  double sum = 0;
  for (std::size_t i = 0; i < areaOf(grid); i += stride) {
    const Cell cell{static_cast<int>(i / columns), static_cast<int>(i % columns)};
    if (grid.isFloor(cell)) sum += valueOf(cell);
  }
  return sum * static_cast<double>(stride);
}

double cellsWhere(const Grid& grid, const CellTest& test) {
  constexpr std::size_t samples = 1 << 14;
  return estimateSum(grid, samples, test);
}

double cellsIn(const StartBounds& bounds, const Scope& scope) {
  return cellsWhere(bounds.puzzle().grid, [&](Cell cell) { return scope(cell) >= 0; });
}

/// The mean number of moves from a floor cell, for the two animals added together.
double usualMoves(const Puzzle& puzzle) {
  constexpr std::size_t samples = 128;
  const double moves = estimateSum(puzzle.grid, samples, [&](Cell cell) {
    int count = 0;
    for (const Animal animal : {Animal::mouse, Animal::cat}) {
      forEachMove(puzzle, animal, cell, [&](Cell) { ++count; });
    }
    return count;
  });
  return moves / std::max(1.0, estimateSum(puzzle.grid, samples, [](Cell) { return 1; }));
}

struct FrontierSize {
  FrontierSize(const StartBounds& bounds, Animal forcer, int horizon)
      : rows(cellsIn(bounds, bounds.scopeWithin(forcer, horizon))),
        groups(rows / groupLanes *
               cellsWhere(bounds.puzzle().grid, bounds.reachWithin(opponentOf(forcer), horizon))) {}
  double rows;
  double groups;
};

std::uint64_t stepsForPlanes(const StartBounds& bounds, Animal forcer, int horizon) {
  if (preferred) return preferred == Method::planes ? anySteps : 0;
  const FrontierSize size(bounds, forcer, horizon);
  const double bytes = size.groups * sizeof(Group);
  if (bytes > std::min<double>(largestTableBytes, bounds.effort().memory().spare()))
    return anySteps;
  const double moves = usualMoves(bounds.puzzle());
  double steps = size.groups * (forcer == Animal::mouse
                                    ? mouseStepsPerGroup
                                    : catStepsPerGroup * fewMoves / std::max(fewMoves, moves));
  if (bytes > modestBytes) {
    const double pass = stepsPerGroup + stepsPerGroupAndMove * moves;
    steps = pass * size.groups;
  }
  return steps < size.rows * leastStepsPerPlane ? 0 : static_cast<std::uint64_t>(steps);
}

std::size_t shareOfArea(const Grid& grid, double share) {
  return static_cast<std::size_t>(share * static_cast<double>(areaOf(grid)));
}

}  // namespace

bool planner::isSmall(const Grid& grid) { return areaOf(grid) <= smallArea; }

bool planner::tryShortWindows(const Puzzle& puzzle, const State& state, int turnsLeft,
                              const std::function<bool(Window, int turns)>& isSettled) {
  if (isSmall(puzzle.grid)) return false;
  for (int turns = 2; turns <= turnsLeft / growth; turns *= growth) {
    if (!mayEndWithin(puzzle, state, turns)) continue;
    std::optional<Window> window =
        Window::around(puzzle, state, turns, shareOfArea(puzzle.grid, shortWindowShare));
    if (!window) break;
    if (isSettled(std::move(*window), turns)) return true;
  }
  return false;
}

std::optional<Window> planner::lastWindow(const Puzzle& puzzle, const State& state, int turnsLeft) {
  if (isSmall(puzzle.grid) || turnsLeft == never) return std::nullopt;
  return Window::around(puzzle, state, turnsLeft, shareOfArea(puzzle.grid, lastWindowShare));
}

std::optional<Scope> planner::scopeOf(const StartBounds& bounds, Animal forcer, Subgame subgame) {
  Scope whole = bounds.scopeWithin(forcer, never);
  if (subgame == Subgame::whole) return whole;
  const int meal = bounds.earliestMeal(forcer);
  if (meal == never) return std::nullopt;
  if (subgame == Subgame::narrowDefender) {
    const bool hasWay = forcer == Animal::mouse && bounds.earliestMeal(Animal::cat) != never;
    return hasWay ? std::optional(whole) : std::nullopt;
  }
  const double allCells = cellsIn(bounds, whole);
  const auto wayIfNarrow = [&](int slack, double share) -> std::optional<Scope> {
    const Scope way = bounds.scopeOnWay(forcer, meal + slack);
    return cellsIn(bounds, way) <= share * allCells ? std::optional(way) : std::nullopt;
  };
  if (subgame == Subgame::wideForcer) return wayIfNarrow(wideSlack, wayShare);
  const std::optional<Scope> way = wayIfNarrow(narrowSlack, wayShare);
  return way || forcer == Animal::cat ? way : wayIfNarrow(narrowestSlack, narrowestWayShare);
}

std::optional<double> planner::paceFor(int turnsToFood, int most) {
  const double pace = pacedShareOfTurns * most / turnsToFood;
  return pace >= quickestPace && pace <= slowestPace ? std::optional(pace) : std::nullopt;
}

std::vector<int> planner::horizons(const StartBounds& bounds, Animal forcer, const State& state,
                                   int most, Method method) {
  const auto costOf = [&](int turns) {
    const FrontierSize size(bounds, forcer, turns);
    return method == Method::planes ? size.rows : size.groups;
  };
  // Less slack always helps the mouse's planes, since each then changes in fewer turns.
  const bool alwaysHelps = forcer == Animal::mouse && method == Method::planes;
  const double mostCost = alwaysHelps ? 0 : horizonShare * costOf(most);
  const int meeting =
      lengthOf(state.mouse, state.cat) / (bounds.puzzle().catJump + bounds.puzzle().mouseJump);
  const bool isMouse = forcer == Animal::mouse;
  const std::int64_t least = isMouse ? bounds.toFood().turns(forcer, state) : 0;
  std::vector<int> turns;
  for (std::int64_t slack = isMouse ? narrowSlack : growth * meeting + turnsToCorner;
       least + 2 * slack < most; slack *= growth) {
    const int next = static_cast<int>(least + slack);
    if (!alwaysHelps && costOf(next) >= mostCost) break;
    turns.push_back(next);
  }
  turns.push_back(most);
  return turns;
}

/// A new search for every move would make a long line cost its length times the grid's area.
std::uint64_t planner::stepsToChooseEscapes(const Grid& grid, Winner winner) {
  const auto keepingAway =
      std::min<std::uint64_t>(stepsToKeepAwayPerCell * areaOf(grid), mostStepsToKeepAway);
  return Distances::stepsPerCell * areaOf(grid) + (winner == Winner::draw ? keepingAway : 0);
}

bool planner::looksAgain(const Grid& grid, const StaleSighting& last) {
  if (last.cells <= (last.turn < firstTurns ? smallArea : cheapSighting)) return true;
  return last.drift >= last.gap / sightingsPerGap &&
         last.earlierCells <= sightingsOfGrid * areaOf(grid) + sightedCellsPerTurn * last.turn;
}

void tryForNote(Effort& effort, const Grid& grid, NoteTime time,
                const std::function<void()>& work) {
  const auto [most, part] = time == NoteTime::beforeAnswer ? noteBeforeAnswer : noteAfterAnswer;
  const auto least =
      std::clamp<std::uint64_t>(noteStepsPerCell * areaOf(grid), leastNoteSteps, most);
  try {
    effort.attempt(std::max(least, effort.steps() / part), work);
  } catch (const ResourceError&) {
    return;
  }
}

void TablePlanner::solve(const StartBounds& bounds, Animal forcer, int horizon,
                         const std::function<void(Method)>& work) {
  allowed_ = stepsForPlanes(bounds, forcer, horizon);
  if (spent_ < allowed_ && tryPlanes(bounds.effort(), [&] { work(Method::planes); })) return;
  // If the frontier does not fit or a win is too long for it, planes take over again. They need
  // less memory, and hold wins of any length.
  try {
    return work(Method::frontier);
  } catch (const ResourceError&) {
    allowed_ = anySteps;
  } catch (const WinTooLong&) {
    allowed_ = anySteps;
  }
  work(Method::planes);
}

bool TablePlanner::tryPlanes(Effort& effort, const std::function<void()>& work) {
  const std::uint64_t before = effort.steps();
  const bool finished = effort.attempt(allowed_ - std::min(spent_, allowed_), work);
  spent_ += effort.steps() - before;
  return finished;
}

TablePlanner::Preference::Preference(Method method) { preferred = method; }
TablePlanner::Preference::~Preference() { preferred.reset(); }

}  // namespace pounce::maze
