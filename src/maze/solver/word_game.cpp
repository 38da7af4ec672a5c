#include "maze/solver/word_game.hpp"

#include <array>
#include <bit>
#include <utility>

#include "maze/rules.hpp"

namespace pounce::maze {
namespace {

template <class Visit>
void forEachBit(std::uint64_t bits, Visit&& visit) {
  for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

std::uint64_t wordOfTerrain(const Grid& grid, Terrain terrain) {
  std::uint64_t word = 0;
  for (int row = grid.rows() - 1; row >= 0; --row) {
    for (int column = grid.columns() - 1; column >= 0; --column) {
      word = 2 * word + (grid[{row, column}] == terrain ? 1 : 0);
    }
  }
  return word;
}

}  // namespace

WordGame::WordGame(const Puzzle& puzzle)
    : puzzle_(puzzle),
      columns_(puzzle.grid.columns()),
      floor_(wordOfTerrain(puzzle.grid, Terrain::floor)) {
  for (int row = 0; row < puzzle.grid.rows(); ++row) firstColumn_ |= cellAt({row, 0});
  if (puzzle.rules.stickyWalls) {
    sticky_ = slides(wordOfTerrain(puzzle.grid, Terrain::wall), 1, floor_);
  }
  if (puzzle.food) {
    food_ = cellAt(*puzzle.food);
    race_ = runRace();
  }
}

WordGame::Cells WordGame::slides(Cells from, int jump, Cells open) const {
  const Cells fromLeft = open & ~firstColumn_;
  const Cells fromRight = open & ~(firstColumn_ << (columns_ - 1));
  // A grid of one row may be 64 wide, which is too far to shift.
  const int rowShift = columns_ % mostCells;
  const Cells vertical = rowShift == 0 ? 0 : open;
  Cells up = from, down = from, left = from, right = from, ends = 0;
  for (; jump > 0 && (up | down | left | right) != 0; --jump) {
    up = up >> rowShift & vertical;
    down = down << rowShift & vertical;
    left = left >> 1 & fromRight;
    right = right << 1 & fromLeft;
    ends |= up | down | left | right;
  }
  return ends;
}

Race WordGame::runRace() const {
  Race race;
  Cells cat = cellAt(puzzle_.cat);
  Cells mouse = cellAt(puzzle_.mouse);
  Cells safeMouse = mouse;  // Where the mouse can be, having never been within the cat's reach.
  Animal mover = puzzle_.rules.first;
  const auto note = [&](int& eats, Cells cells, int turn) {
    if (eats == never && (cells & food_) != 0) eats = turn;
  };
  // No path is longer than the grid has cells. Turns after the cat has reached the food settle
  // nothing.
  for (int turn = 1, idle = 0; race.catEats == never && turn <= 2 * mostCells && idle < 2; ++turn) {
    const Cells before = mover == Animal::cat ? cat : mouse;
    if (mover == Animal::cat) {
      cat |= catSlides(cat);
      safeMouse &= ~cat;
      note(race.catEats, cat, turn);
    } else {
      mouse |= mouseSlides(mouse);
      safeMouse = mouseSlides(safeMouse) & ~cat;
      note(race.mouseEats, mouse, turn);
      note(race.mouseEatsSafely, safeMouse, turn);
      if (race.mouseEatsSafely != never) break;
    }
    idle = before == (mover == Animal::cat ? cat : mouse) ? idle + 1 : 0;
    mover = opponentOf(mover);
  }
  return race;
}

bool WordGame::forces(Animal animal, int limit) {
  if (const std::optional<bool> settled = race_.forces(animal, limit)) return *settled;
  if (animal == Animal::mouse && mouseTurns_ == 0) mouseTurns_ = turnsToForce(animal, never);
  const int turns = animal == Animal::mouse ? mouseTurns_ : turnsToForce(animal, limit);
  return turns != never && turns <= limit;
}

/// Retrograde analysis with one word of the cat's cells for each cell of the mouse. It follows only
/// the games in which one particular side moves last. The result is exact for the mouse, which can
/// win only in its own turn. For the cat it may be one turn too high.
int WordGame::turnsToForce(Animal animal, int limit) const {
  const bool stay = puzzle_.rules.stay;
  const Cells mouseCells = floor_ & ~food_;
  const Cells resting = stay ? floor_ : food_ | (floor_ & ~slides(floor_, 1, floor_));
  const Cells atLimit = animal == Animal::mouse ? floor_ : food_;
  std::array<Cells, mostCells> mouseToMove;
  std::array<Cells, mostCells> catToMove;
  forEachBit(floor_, [&](int mouse) {
    const Cells here = Cells{1} << mouse;
    mouseToMove[mouse] = atLimit;
    catToMove[mouse] = here == food_ ? food_ : atLimit | here;
  });
  const auto beforeMouseTurn = [&](Cells here) {
    Cells ends = mouseSlides(here);
    if (stay || ends == 0) ends |= here;
    Cells cats = floor_;
    forEachBit(ends, [&](int end) { cats &= catToMove[end]; });
    return cats;
  };
  const auto beforeCatTurn = [&](Cells here, Cells cats) {
    return catSlides(cats | here) | (cats & resting) | here;
  };

  const Animal first = puzzle_.rules.first;
  const int start = std::countr_zero(cellAt(puzzle_.mouse));
  Animal mover = limit % 2 == 1 ? first : opponentOf(first);
  Cells stale = mouseCells;
  if (animal == Animal::mouse) {
    mover = Animal::mouse;
    stale &= slides(food_, puzzle_.mouseJump, floor_);
  }
  for (int turns = 1; turns <= limit && stale != 0; ++turns, mover = opponentOf(mover)) {
    auto& planes = mover == Animal::mouse ? mouseToMove : catToMove;
    Cells changed = 0;
    forEachBit(stale, [&](int mouse) {
      const Cells here = Cells{1} << mouse;
      const Cells cats =
          mover == Animal::mouse ? beforeMouseTurn(here) : beforeCatTurn(here, mouseToMove[mouse]);
      changed |= std::exchange(planes[mouse], cats) != cats ? here : 0;
    });
    if (mover == first && ((planes[start] ^ atLimit) & cellAt(puzzle_.cat)) != 0) return turns;
    if (mover == Animal::cat) changed |= slides(changed, puzzle_.mouseJump, floor_);
    stale = turns == 1 && animal == Animal::cat ? mouseCells : changed & mouseCells;
  }
  return never;
}

}  // namespace pounce::maze
