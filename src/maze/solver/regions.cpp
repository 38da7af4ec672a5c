// The winner for every start of one animal.
#include "maze/regions.hpp"

#include <algorithm>

#include "maze/rules.hpp"
#include "maze/solver/outset.hpp"

namespace pounce::maze {
namespace {

class Starts {
 public:
  Starts(const Puzzle& puzzle, Animal varied, const Budget& budget)
      : puzzle_(puzzle),
        varied_(varied),
        limit_(limitOf(puzzle.rules)),
        account_(budget),
        charge_(account_, distanceBytes(puzzle.grid, 12)),
        // A cat is never stuck, so its distances show all that is connected to the fixed animal.
        fromFixed_(movesFrom(puzzle, Animal::cat, {fixedCell()}, budget)),
        mouseToFood_(movesToFood(puzzle, Animal::mouse, budget)),
        catToFood_(movesToFood(puzzle, Animal::cat, budget)),
        winners_(puzzle.grid, std::nullopt) {}

  std::vector<std::optional<Winner>> winners() {
    markWins(Animal::mouse);
    if (puzzle_.rules.atLimit == AtLimit::draw) markWins(Animal::cat);
    forEachOpenStart([&](Cell cell) { winners_[cell] = winnerOf(puzzle_.rules, Ending::endless); });
    return winners_.values();
  }

 private:
  Cell fixedCell() const { return cellOf(startOf(puzzle_), opponentOf(varied_)); }

  State startAt(Cell cell) const {
    State start = startOf(puzzle_);
    (varied_ == Animal::cat ? start.cat : start.mouse) = cell;
    return start;
  }

  template <class Visit>
  void forEachOpenStart(Visit&& visit) const {
    forEachFloorCell(puzzle_.grid, [&](Cell cell) {
      if (!winners_[cell] && cell != fixedCell() && cell != puzzle_.food) visit(cell);
    });
  }

  Race raceAt(Cell cell) const {
    const State start = startAt(cell);
    Race race{turnOfMove(catToFood_[start.cat], Animal::cat, start.toMove),
              turnOfMove(mouseToFood_[start.mouse], Animal::mouse, start.toMove)};
    if (fromFixed_[cell] == never) race.mouseEatsSafely = race.mouseEats;
    return race;
  }

  /// Whether the forcer wins from this start, if no table is needed to tell.
  std::optional<bool> settledAt(Cell cell, Animal forcer) const {
    const std::optional<bool> settled = raceAt(cell).forces(forcer, limit_);
    return fromFixed_[cell] == never ? settled.value_or(false) : settled;
  }

  /// Each way of deciding is slower than the last, and takes only the starts that are left.
  void markWins(Animal forcer) {
    std::vector<Cell> starts;
    forEachOpenStart([&](Cell cell) {
      const std::optional<bool> settled = settledAt(cell, forcer);
      if (settled == true) winners_[cell] = asWinner(forcer);
      if (!settled) starts.push_back(cell);
    });
    // The cat's table gives no bound on the length of a win.
    if (limit_ == never || forcer == Animal::mouse) markWinsByTable(forcer, never, starts);
    markWinsByTable(forcer, limit_, starts);
  }

  /// Leaves in `starts` those from which the forcer wins, but perhaps not within the limit.
  void markWinsByTable(Animal forcer, int turns, std::vector<Cell>& starts) {
    if (starts.empty()) return;
    const Animal first = puzzle_.rules.first;
    const auto space = spaceOver(account_, puzzle_.grid, [&](Cell cell) {
      return fromFixed_[cell] != never &&
             (varied_ == Animal::cat || turnOfMove(fromFixed_[cell], Animal::cat, first) <= turns);
    });
    const Distances mouseFromStart = movesFrom(
        puzzle_, Animal::mouse, varied_ == Animal::mouse ? starts : std::vector{puzzle_.mouse},
        account_.budget());
    Table table(*space, puzzle_, forcer,
                scopeOfMouse(mouseFromStart, mouseToFood_, first, forcer, limit_));
    if (turns == never) {
      table.settle(mouseToFood_);
    } else {
      table.advance(turns);
    }
    std::erase_if(starts, [&](Cell cell) {
      if (!table.forced(startAt(cell))) return true;
      if (table.turnsAtMost(startAt(cell)) <= limit_) winners_[cell] = asWinner(forcer);
      return winners_[cell].has_value();
    });
  }

  const Puzzle& puzzle_;
  Animal varied_;
  int limit_;
  Account account_;
  Charge charge_;
  Distances fromFixed_;
  Distances mouseToFood_;
  Distances catToFood_;
  CellMap<std::optional<Winner>> winners_;
};

}  // namespace

std::vector<std::optional<Winner>> winnersByStart(const Puzzle& puzzle, Animal varied,
                                                  const Budget& budget) {
  check(puzzle);
  return Starts(puzzle, varied, budget).winners();
}

}  // namespace pounce::maze
