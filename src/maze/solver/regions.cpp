// The winner for every start of one animal.
#include "pounce/maze_analysis.hpp"

#include <algorithm>

#include "maze/frontier/frontier.hpp"
#include "maze/rules.hpp"
#include "maze/solver/planner.hpp"

namespace pounce::maze {
namespace {

/// Whether an animal can force a win from a start, as far as that is known.
struct Finding {
  std::optional<bool> inTime{};
  std::optional<bool> ever{};
};

class Starts {
 public:
  Starts(const Puzzle& puzzle, Animal varied, const Budget& budget)
      : puzzle_(puzzle),
        varied_(varied),
        limit_(limitOf(puzzle.rules)),
        effort_(budget),
        reservation_(effort_.memory(), areaOf(puzzle.grid) * (2 * sizeof(Cell) + 12)),
        // A cat is never stuck, so its distances show all that is connected to the fixed animal.
        fromFixed_(movesFrom(effort_, puzzle, Animal::cat, std::array{fixedCell()})),
        toFood_(effort_, puzzle),
        findings_(puzzle.grid, {}) {
    // If the cat wins at the limit anyway, its forced wins change no winner, so they are not
    // sought.
    if (puzzle.rules.atLimit == AtLimit::draw) forcers_.push_back(Animal::cat);
  }

  std::vector<std::optional<Winner>> winners() {
    for (const Animal forcer : forcers_) findByRace(forcer);
    for (const Animal forcer : forcers_) findByTable(forcer, limit_);
    CellMap<std::optional<Winner>> winners(puzzle_.grid, std::nullopt);
    forEachStart([&](Cell cell) {
      winners[cell] = winnerOf(puzzle_.rules, Ending::endless);
      for (const Animal forcer : forcers_) {
        if (findingOf(cell, forcer).inTime == true) winners[cell] = asWinner(forcer);
      }
    });
    return winners.values();
  }

  /// Call this only after `winners`.
  LimitShare limitShare() {
    tryForNote(effort_, puzzle_.grid, NoteTime::beforeAnswer, [&] {
      for (const Animal forcer : forcers_) findByTable(forcer, never);
    });
    LimitShare share;
    forEachStart([&](Cell cell) {
      bool winsLater = false;
      bool isOpen = false;
      for (const Animal forcer : forcers_) {
        const Finding& finding = findingOf(cell, forcer);
        winsLater |= finding.ever == true && finding.inTime == false;
        isOpen |= !finding.ever;
      }
      share.decided += winsLater ? 1 : 0;
      share.inDoubt += !winsLater && isOpen ? 1 : 0;
    });
    return share;
  }

 private:
  Cell fixedCell() const { return cellOf(startOf(puzzle_), opponentOf(varied_)); }

  State startAt(Cell cell) const {
    State start = startOf(puzzle_);
    (varied_ == Animal::cat ? start.cat : start.mouse) = cell;
    return start;
  }

  template <class Visit>
  void forEachStart(Visit&& visit) const {
    forEachFloorCell(puzzle_.grid, [&](Cell cell) {
      if (cell != fixedCell() && cell != puzzle_.food) visit(cell);
    });
  }

  Finding& findingOf(Cell cell, Animal forcer) { return findings_[cell][static_cast<int>(forcer)]; }

  /// Records whether the forcer wins within `turns`, which is the limit or `never`, and all that
  /// follows from that.
  void record(Cell cell, Animal forcer, int turns, bool wins) {
    Finding& finding = findingOf(cell, forcer);
    if (turns == limit_ || !wins) finding.inTime = wins;
    if (turns == never || wins) finding.ever = wins;
    if (wins) findingOf(cell, opponentOf(forcer)) = {false, false};
  }

  Race raceAt(Cell cell) {
    const State start = startAt(cell);
    Race race = toFood_.raceFrom(start);
    if (fromFixed_[cell] == never) {
      race.mouseEatsSafely = race.mouseEats;
    } else if (puzzle_.mouseJump >= puzzle_.catJump && !puzzle_.rules.stickyWalls) {
      // The mouse jumps at least as far as the cat, so it can follow the cat's shortest way from
      // its own cell. A cat that could catch it on that way could also reach the food at most one
      // turn after it. So if the cat is slower than that, the way is safe.
      const int moves = toFood_.moves(Animal::cat, start.mouse);
      const int turns = turnOfMove(moves, Animal::mouse, start.toMove);
      if (turns != never && turns + 1 < race.catEats) race.mouseEatsSafely = turns;
    }
    return race;
  }

  void findByRace(Animal forcer) {
    forEachStart([&](Cell cell) {
      const Race race = raceAt(cell);
      for (const int turns : {limit_, never}) {
        std::optional<bool> wins = race.forces(forcer, turns);
        if (fromFixed_[cell] == never) wins = wins.value_or(false);
        if (wins) record(cell, forcer, turns, *wins);
      }
    });
  }

  std::vector<Cell> openStarts(Animal forcer, int turns) {
    std::vector<Cell> starts;
    forEachStart([&](Cell cell) {
      const Finding& finding = findingOf(cell, forcer);
      if (!(turns == never ? finding.ever : finding.inTime)) starts.push_back(cell);
    });
    return starts;
  }

  StartBounds boundsOf(const std::vector<Cell>& starts) {
    const std::vector<Cell> fixed{fixedCell()};
    const bool miceVary = varied_ == Animal::mouse;
    return {effort_,
            puzzle_,
            toFood_,
            puzzle_.rules.first,
            miceVary ? starts : fixed,
            miceVary ? fixed : starts};
  }

  void findByTable(Animal forcer, int turns) {
    const std::vector<Cell> starts = openStarts(forcer, turns);
    if (starts.empty()) return;
    const StartBounds bounds = boundsOf(starts);
    // If the limit excludes no cell from the table, solve with no limit. The same table then also
    // tells which starts the limit decides.
    const Scope limited = bounds.scopeWithin(forcer, turns);
    const Scope whole = bounds.scopeWithin(forcer, never);
    int horizon = never;
    forEachFloorCell(puzzle_.grid, [&](Cell cell) {
      if (horizon != turns && limited(cell) < 0 && whole(cell) >= 0) horizon = turns;
    });
    TablePlanner().solve(bounds, forcer, horizon, [&](Method method) {
      if (method == Method::frontier) return findByFrontier(bounds, forcer, horizon, starts);
      // A table that is filled in any order gives no bound on the length of the cat's wins.
      if (turns == never || forcer == Animal::mouse)
        findInAnyOrder(bounds, forcer, horizon, starts);
      findInStep(forcer, turns);
    });
  }

  void findByFrontier(const StartBounds& bounds, Animal forcer, int horizon,
                      const std::vector<Cell>& starts) {
    Frontier frontier(bounds, forcer, horizon);
    frontier.settle();
    for (const Cell cell : starts) {
      const int length = frontier.turnsToForce(startAt(cell));
      for (const int turns : {limit_, horizon}) {
        record(cell, forcer, turns, length != never && length <= turns);
      }
    }
  }

  void findInAnyOrder(const StartBounds& bounds, Animal forcer, int horizon,
                      const std::vector<Cell>& starts) {
    const auto space = bounds.spaceWithin(opponentOf(forcer), never);
    Table table(*space, puzzle_, forcer, bounds.scopeWithin(forcer, horizon));
    table.settle(toFood_.of(forcer));
    for (const Cell cell : starts) {
      const bool wins = table.forced(startAt(cell));
      record(cell, forcer, wins ? never : horizon, wins);
      if (wins && forcer == Animal::mouse && table.turnsAtMost(startAt(cell)) <= limit_) {
        record(cell, forcer, limit_, true);
      }
    }
  }

  void findInStep(Animal forcer, int turns) {
    const std::vector<Cell> starts = openStarts(forcer, turns);
    if (starts.empty()) return;
    const StartBounds bounds = boundsOf(starts);
    const auto space = bounds.spaceWithin(opponentOf(forcer), turns);
    Table table(*space, puzzle_, forcer, bounds.scopeWithin(forcer, turns));
    table.advance(turns);
    for (const Cell cell : starts) record(cell, forcer, turns, table.forced(startAt(cell)));
  }

  const Puzzle& puzzle_;
  Animal varied_;
  int limit_;
  std::vector<Animal> forcers_{Animal::mouse};
  Effort effort_;
  Reservation reservation_;
  Distances fromFixed_;
  FoodDistances toFood_;
  CellMap<std::array<Finding, 2>> findings_;  ///< Each pair is indexed by the forcer.
};

}  // namespace

std::vector<std::optional<Winner>> winnersByStart(const Puzzle& puzzle, Animal varied,
                                                  const Budget& budget, LimitShare* share) {
  check(puzzle);
  Starts starts(puzzle, varied, budget);
  std::vector<std::optional<Winner>> winners = starts.winners();
  if (share != nullptr) *share = starts.limitShare();
  return winners;
}

}  // namespace pounce::maze
