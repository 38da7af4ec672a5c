#include "maze/solver/safe_paths.hpp"

#include <algorithm>

#include "maze/solver/corners.hpp"

namespace pounce::maze {

void SafePaths::startSearch(const State& state) {
  if (!cat_) cat_.emplace(effort_, puzzle_.grid);
  if (!mouse_) mouse_.emplace(effort_, puzzle_.grid);
  cat_->restart(state.cat);
  mouse_->restart(state.mouse);
}

void SafePaths::growCatTo(int radius) {
  while (cat_->radius() < radius && cat_->addRing(puzzle_.catJump)) {
  }
}

bool SafePaths::growMouse(const State& state) {
  // How many moves the cat will have made once it has answered the mouse's next move. If that move
  // eats the food, the cat gets no answer.
  const int catMoves = mouse_->radius() + (state.toMove == Animal::cat ? 2 : 1);
  growCatTo(catMoves);
  const auto isSafe = [&](Cell cell) {
    const int arrival = (*cat_)[cell];
    return arrival > catMoves || (arrival == catMoves && cell == puzzle_.food);
  };
  return mouse_->addRing(puzzle_.mouseJump, isSafe,
                         [&](Cell cell) { return sticksAt(puzzle_, cell); });
}

std::vector<Cell> SafePaths::toFood(const State& state) {
  if (!puzzle_.food || canCapture(puzzle_, state)) return {};
  startSearch(state);
  const Distances& mouse = *mouse_;
  while (mouse[*puzzle_.food] == never) {
    if (!growMouse(state)) return {};
  }
  return pathTo(state, *puzzle_.food);
}

std::vector<Cell> SafePaths::pathTo(const State& state, Cell end) const {
  if (end == state.mouse) return {};
  const Distances& mouse = mouse_.value();
  std::vector<Cell> path(mouse[end], end);
  for (int moves = static_cast<int>(path.size()) - 1; moves > 0; --moves) {
    forEachSlide(puzzle_.grid, path[moves], puzzle_.mouseJump, [&](Cell from) {
      if (mouse[from] == moves && !sticksAt(puzzle_, from)) path[moves - 1] = from;
    });
  }
  return path;
}

std::optional<Escape> SafePaths::findEscape(const State& state, int turns) {
  // A mouse that may not stay put can still keep within one cell of where it is.
  const int catMoves = movesWithin(turns, Animal::cat, state.toMove);
  const Escape waiting{state.mouse, true};
  if (lengthOf(state.mouse, state.cat) - 1 > std::int64_t{catMoves} * puzzle_.catJump)
    return waiting;
  if (canCapture(puzzle_, state)) return std::nullopt;
  const bool catsRegionIsKnown = cat_ && cat_->ring().empty() && (*cat_)[state.cat] != never;
  if (catsRegionIsKnown && (*cat_)[state.mouse] == never) return waiting;
  const CellMap<std::uint8_t>& havens = havensFor(state);
  const auto isRefuge = [&](Cell cell) { return havens[cell] != 0 || cell == puzzle_.food; };
  if (isRefuge(state.mouse)) return Escape{state.mouse};

  startSearch(state);
  while (growMouse(state)) {
    const auto ring = mouse_->ring();
    if (mouse_->radius() >= movesWithin(turns, Animal::mouse, state.toMove)) return Escape{ring[0]};
    if (const auto found = std::ranges::find_if(ring, isRefuge); found != ring.end()) {
      return Escape{*found};
    }
  }
  // Look for a cell of the mouse that the cat cannot reach in time. The cat's search is extended
  // only until it reaches the cell in question.
  const int catRadius = catMoves + (puzzle_.rules.stay ? 0 : 1);
  for (std::size_t left = mouse_->reached().size(); left > 0; --left) {
    const Cell cell = mouse_->reached()[left - 1];
    while ((*cat_)[cell] == never && cat_->radius() < catRadius && cat_->addRing(puzzle_.catJump)) {
    }
    if ((*cat_)[cell] == never) return Escape{cell, true};
  }
  return std::nullopt;
}

const CellMap<std::uint8_t>& SafePaths::havensFor(const State& state) {
  // Animals that must step one cell a turn are always an odd distance apart at the mouse's turn,
  // or always an even one.
  std::optional<int> parity;
  if (!puzzle_.rules.stay && puzzle_.catJump == 1 && puzzle_.mouseJump == 1) {
    parity = (lengthOf(state.mouse, state.cat) + (state.toMove == Animal::cat ? 1 : 0)) % 2;
  }
  std::optional<Havens>& havens = havens_[parity.value_or(0)];
  if (!havens) havens.emplace(dismantle(parity));
  return havens->holds;
}

SafePaths::Havens SafePaths::dismantle(std::optional<int> parity) const {
  constexpr std::uint64_t stepsPerCell = 8;
  const Grid& grid = puzzle_.grid;
  effort_.spend(stepsPerCell * areaOf(grid));
  Havens havens{Reservation(effort_.memory(), 2 * areaOf(grid)), {grid, 0}};
  CellMap<std::uint8_t>& holds = havens.holds;
  forEachFloorCell(grid, [&](Cell cell) { holds[cell] = sticksAt(puzzle_, cell) ? 0 : 1; });

  std::vector<Cell> removed;
  const auto removeIfCornered = [&](Cell mouse) {
    if (holds[mouse] == 0) return;
    const ShortMoves moves(puzzle_, mouse, [&](Cell to) { return holds[to] != 0; });
    bool cornered = moves.size() == 0;
    if (!cornered) {
      moves.forEachCorneringCat(
          [&](Cell cat) { cornered |= !parity || lengthOf(mouse, cat) % 2 == parity; });
    }
    if (!cornered) return;
    holds[mouse] = 0;
    removed.push_back(mouse);
  };
  forEachFloorCell(grid, [&](Cell cell) {
    for (removeIfCornered(cell); !removed.empty();) {
      const Cell gone = removed.back();
      removed.pop_back();
      forEachSlide(grid, gone, ShortMoves::jumpIn(puzzle_), removeIfCornered);
    }
  });
  return havens;
}

}  // namespace pounce::maze
