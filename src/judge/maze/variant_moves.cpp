#include "judge/maze/variant_moves.hpp"

#include <algorithm>

namespace pounce::judge {
namespace {

using maze::Cell;
using maze::Puzzle;
using maze::Terrain;

/// The first four are in the order of `Heading`.
constexpr std::array<Cell, 8> headings{
    {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}}};

Cell moved(Cell cell, Cell heading) {
  return {cell.row + heading.row, cell.column + heading.column};
}

bool fitsFrame(Cell cell) { return ((cell.row | cell.column) & ~(mazeBound - 1)) == 0; }

CellSet straightJumps(CellSet floor, int from, const MoveRules& rules, int jump) {
  jump = std::min<int>(jump + rules.extraJump, rules.longestJump);
  CellSet targets = 0;
  for (int way = 0; way < (rules.goesDiagonally ? 8 : 4); ++way) {
    const bool hasGap = way < 4 && static_cast<Heading>(way) == rules.missingHeading;
    Cell to = moved(cellAt(from), headings[way]);
    for (int length = 1; length <= jump && fitsFrame(to); ++length) {
      const CellSet target = setOf(indexOf(to)) & floor;
      if (target == 0 && !rules.crossesWalls) break;
      const bool missing = hasGap && (rules.missingLength == 0 || rules.missingLength == length);
      if (!missing && (length == jump || !rules.fullJumpOnly)) targets |= target;
      to = moved(to, headings[way]);
    }
  }
  return targets;
}

CellSet reachedFrom(CellSet cells, const SetByCell& moves) {
  CellSet reached = cells;
  forEachCell(cells, [&](int from) { reached |= moves[from]; });
  return reached;
}

/// From each cell, the other cells that a move reaches.
SetByCell jumpTable(CellSet floor, const MoveRules& rules, int jump) {
  SetByCell table{};
  const SetByCell steps = rules.turnsCorners ? jumpTable(floor, {}, 1) : table;
  forEachCell(floor, [&](int from) {
    if (!rules.turnsCorners) table[from] = straightJumps(floor, from, rules, jump);
    for (int step = 0; rules.turnsCorners && step < jump; ++step) {
      table[from] = reachedFrom(table[from] | setOf(from), steps) & ~setOf(from);
    }
  });
  return table;
}

/// The cells strictly between two on one row or column.
CellSet cellsBetween(int from, int to) {
  const int step = from / mazeBound == to / mazeBound ? 1 : mazeBound;
  CellSet cells = 0;
  for (int cell = std::min(from, to) + step; cell < std::max(from, to); cell += step) {
    cells |= setOf(cell);
  }
  return cells;
}

void removeBarredMoves(SetByCell& table, CellSet floor, Cell start, StartCell takenFor) {
  if (takenFor == StartCell::floor) return;
  const CellSet barred = setOf(indexOf(start));
  forEachCell(floor, [&](int from) {
    if (takenFor != StartCell::noPassing) table[from] &= ~barred;
    if (takenFor == StartCell::noLanding) return;
    forEachCell(table[from], [&](int to) {
      if ((cellsBetween(from, to) & barred) != 0) table[from] &= ~setOf(to);
    });
  });
}

/// The `jumpTable` of an animal that may avoid some cells.
SetByCell movesOf(const Puzzle& puzzle, const MazeVariant& variant, maze::Animal animal,
                  CellSet floor) {
  const bool isMouse = animal == maze::Animal::mouse;
  const MoveRules& rules = isMouse ? variant.mouse : variant.cat;
  SetByCell table =
      jumpTable(floor, rules, isMouse != variant.jumpsSwapped ? puzzle.mouseJump : puzzle.catJump);
  removeBarredMoves(table, floor, isMouse ? puzzle.mouse : puzzle.cat, rules.ownStart);
  removeBarredMoves(table, floor, isMouse ? puzzle.cat : puzzle.mouse, rules.otherStart);
  if (rules.missingCell < 0 || rules.missingCell == indexOf(puzzle.food.value())) return table;
  for (CellSet& targets : table) targets &= ~setOf(rules.missingCell);
  return table;
}

bool sticks(const Puzzle& puzzle, const MazeVariant& variant, int cell) {
  if (puzzle.rules.stickyWalls == variant.stickyRuleFlipped) return false;
  return std::any_of(headings.begin(), headings.begin() + 4, [&](Cell heading) {
    const Cell beside = moved(cellAt(cell), heading);
    if (!puzzle.grid.contains(beside)) return variant.edgesStick;
    return puzzle.grid[beside] == Terrain::wall ||
           (variant.blocksStick && puzzle.grid[beside] == Terrain::block);
  });
}

/// Keeps only those of an animal's moves that its strategy tries.
class StrategyFilter {
 public:
  StrategyFilter(const Strategy& strategy, CellSet floor, const SetByCell& moves, int food)
      : strategy_(strategy), food_(food) {
    const SetByCell ways = strategy.distance == Strategy::steps ? jumpTable(floor, {}, 1) : moves;
    forEachCell(strategy.target == Strategy::food ? setOf(food) : floor,
                [&](int target) { measureFrom(target, floor, ways); });
  }

  CellSet keep(CellSet moves, int from, int other, CellSet winning) const {
    const auto& distance = distances_[strategy_.target == Strategy::food ? food_ : other];
    CellSet kept = moves & winning;
    forEachCell(moves, [&](int to) {
      const int gain = distance[from] - distance[to];
      const bool tried = strategy_.habit == Strategy::neverRetreats      ? gain >= 0
                         : strategy_.habit == Strategy::alwaysApproaches ? gain > 0
                                                                         : gain <= 0;
      if (tried) kept |= setOf(to);
    });
    return kept != 0 ? kept : setOf(from);
  }

 private:
  void measureFrom(int target, CellSet floor, const SetByCell& ways) {
    auto& distance = distances_[target];
    if (strategy_.distance == Strategy::manhattan) {
      return forEachCell(floor,
                         [&](int cell) { distance[cell] = manhattanDistance(cell, target); });
    }
    distance.fill(UINT8_MAX);
    CellSet seen = 0;
    int count = 0;
    for (CellSet layer = setOf(target); layer != 0; layer = reachedFrom(layer, ways) & ~seen) {
      forEachCell(layer, [&](int cell) { distance[cell] = count; });
      seen |= layer;
      ++count;
    }
  }

  Strategy strategy_;
  int food_;
  std::array<std::array<std::uint8_t, 64>, 64> distances_;
};

void addMouseMoves(const Puzzle& puzzle, const MazeVariant& variant, VariantMoves& moves) {
  const int food = indexOf(puzzle.food.value());
  const SetByCell jumps = movesOf(puzzle, variant, maze::Animal::mouse, moves.floor);
  std::optional<StrategyFilter> filter;
  if (variant.mouse.strategy.habit != Strategy::unrestricted) {
    filter.emplace(variant.mouse.strategy, moves.floor, jumps, food);
  }
  moves.mouse.reserve(8 * std::popcount(moves.floor));
  forEachCell(moves.floor, [&](int from) {
    CellSet targets = sticks(puzzle, variant, from) ? 0 : jumps[from];
    if (targets == 0 && variant.stuckMouse != MazeVariant::passes) {
      moves.stuck |= setOf(from);
      return;
    }
    if (targets == 0 || puzzle.rules.stay != variant.mouse.stayRuleFlipped) targets |= setOf(from);
    SetByCell against;
    forEachCell(targets | setOf(from), [&](int to) { against[to] = 0; });
    if (!filter) forEachCell(targets, [&](int to) { against[to] = everyCell; });
    forEachCell(filter ? moves.floor : 0, [&](int cat) {
      forEachCell(filter->keep(targets, from, cat, setOf(food)),
                  [&](int to) { against[to] |= setOf(cat); });
    });
    forEachCell(targets | setOf(from), [&](int to) {
      const CellSet open = against[to] & ~(variant.catBarsTheWay ? cellsBetween(from, to) : 0);
      if (open != 0) moves.mouse.push_back({from, to, open});
    });
  });
}

void addCatMoves(const Puzzle& puzzle, const MazeVariant& variant, VariantMoves& moves) {
  const int food = indexOf(puzzle.food.value());
  SetByCell jumps = movesOf(puzzle, variant, maze::Animal::cat, moves.floor);
  forEachCell(moves.floor, [&](int from) {
    if (variant.catAvoidsFood) jumps[from] &= ~setOf(food);
    if (jumps[from] == 0 || puzzle.rules.stay != variant.cat.stayRuleFlipped) {
      jumps[from] |= setOf(from);
    }
  });
  if (variant.cat.strategy.habit == Strategy::unrestricted) return moves.cat.push_back(jumps);
  const StrategyFilter filter(variant.cat.strategy, moves.floor, jumps, food);
  moves.cat.resize(jumps.size());
  forEachCell(moves.floor, [&](int mouse) {
    forEachCell(moves.floor, [&](int from) {
      moves.cat[mouse][from] = filter.keep(jumps[from], from, mouse, setOf(mouse) | setOf(food));
    });
  });
}

}  // namespace

VariantMoves::VariantMoves(const Puzzle& puzzle, const MazeVariant& variant) {
  for (int row = 0; row < puzzle.grid.rows(); ++row) {
    for (int column = 0; column < puzzle.grid.columns(); ++column) {
      const Terrain terrain = puzzle.grid[{row, column}];
      if (terrain == Terrain::floor || (terrain == Terrain::block && variant.blocksAreFloor)) {
        floor |= setOf(indexOf({row, column}));
      }
    }
  }
  addMouseMoves(puzzle, variant, *this);
  addCatMoves(puzzle, variant, *this);
}

}  // namespace pounce::judge
