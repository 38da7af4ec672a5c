#include "maze/frontier/columns.hpp"

#include <algorithm>
#include <bit>

#include "maze/rules.hpp"

namespace pounce::maze {
namespace {

/// A square of this side has exactly as many cells as a group.
constexpr int squareSide = 4;

bool shareSquare(Cell one, Cell other) {
  return one.row / squareSide == other.row / squareSide &&
         one.column / squareSide == other.column / squareSide;
}

}  // namespace

Columns::Columns(Effort& effort, const Puzzle& puzzle, Animal defender, const CellTest& holds)
    : reservation_(effort.memory(), areaOf(puzzle.grid) * (sizeof(int) + 3 * sizeof(Cell))),
      numbers_(puzzle.grid, none) {
  effort.spend(4 * areaOf(puzzle.grid));
  numberCells(puzzle.grid, [&](Cell cell) { return cell != puzzle.food && holds(cell); });
  Group safe;
  safe.fill(noWin);
  escapes_.resize((cells_.size() + groupLanes - 1) / groupLanes, safe);
  longest_ = escapes_;
  origins_.resize(groups());
  const std::uint64_t cellBytes = reservation_.bytes();
  for (std::size_t group = 0; group < groups(); ++group) {
    addShufflesOf(puzzle, defender, group);
    effort.spend(groupLanes * (starts_[group + 1] - starts_[group]));
    // The factor of 3 allows for the vectors' reallocation as they grow.
    reservation_.set(cellBytes + 3 * shuffles_.size() * (sizeof(Shuffle) + sizeof(Origins)));
  }
}

/// Numbers the cells by a depth-first walk that takes all the connected floor of one square before
/// it enters the next. Squares that are all floor get the first numbers, so that each is exactly
/// one group.
void Columns::numberCells(const Grid& grid, const CellTest& holds) {
  std::vector<Cell> ragged;
  std::vector<Cell> piece;
  std::vector<Cell> entrances;
  const auto isNew = [&](Cell cell) {
    return grid.isFloor(cell) && numbers_[cell] == none && holds(cell);
  };
  const auto takePiece = [&](Cell entrance) {
    piece.assign(1, entrance);
    numbers_[entrance] = 0;
    for (std::size_t i = 0; i < piece.size(); ++i) {
      for (const Cell direction : directions) {
        const Cell next = stepped(piece[i], direction);
        if (!isNew(next)) continue;
        (shareSquare(next, entrance) ? piece : entrances).push_back(next);
        if (shareSquare(next, entrance)) numbers_[next] = 0;
      }
    }
    if (piece.size() == groupLanes) {
      std::ranges::sort(piece, {}, [](Cell cell) { return std::pair(cell.row, cell.column); });
    }
    std::vector<Cell>& list = piece.size() == groupLanes ? cells_ : ragged;
    list.insert(list.end(), piece.begin(), piece.end());
  };
  forEachFloorCell(grid, [&](Cell first) {
    for (entrances.push_back(first); !entrances.empty();) {
      const Cell entrance = entrances.back();
      entrances.pop_back();
      if (isNew(entrance)) takePiece(entrance);
    }
  });
  cells_.insert(cells_.end(), ragged.begin(), ragged.end());
  for (int column = 0; column < count(); ++column) numbers_[cells_[column]] = column;
}

void Columns::addShufflesOf(const Puzzle& puzzle, Animal defender, std::size_t group) {
  // Each move is packed into one number, so that sorting orders the moves by the half-group that
  // they lead into, and then by the lane that they start from. Moves within the group come first,
  // since they most often show that the defender is safe in every lane.
  constexpr int movesPerHalf = groupLanes * Shuffle::halfLanes;
  constexpr int foreign = 1 << 30;
  static_assert(maxSide * maxSide * groupLanes <= foreign);
  std::vector<int> moves;
  const int first = static_cast<int>(group) * groupLanes;
  for (int lane = 0; lane < std::min(groupLanes, count() - first); ++lane) {
    const std::size_t before = moves.size();
    bool escapes = false;
    forEachMove(puzzle, defender, cells_[first + lane], [&](Cell to) {
      const int target = numbers_[to];
      escapes |= target == none;
      moves.push_back((target / groupLanes == first / groupLanes ? 0 : foreign) +
                      target / Shuffle::halfLanes * movesPerHalf + lane * Shuffle::halfLanes +
                      target % Shuffle::halfLanes);
    });
    if (escapes) moves.resize(before);
    escapeAt(first + lane) = escapes ? noWin : 0;
  }
  std::ranges::sort(moves);

  Shuffle idle;
  idle.fill(Shuffle::noMove);
  std::size_t firstOfHalf = 0;
  std::size_t at = 0;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    const int half = moves[i] % foreign / movesPerHalf;
    const int lane = moves[i] / Shuffle::halfLanes % groupLanes;
    const int target = moves[i] % Shuffle::halfLanes;
    const auto isAsLast = [&](int unit) { return i > 0 && moves[i - 1] / unit == moves[i] / unit; };
    const bool sameHalf = isAsLast(movesPerHalf);
    if (!sameHalf) {
      firstOfHalf = shuffles_.size();
      std::vector<Origins>& origins = origins_[half / 2];
      if (origins.empty() || origins.back().word != group / 64) origins.push_back({group / 64});
      origins.back().groups |= GroupSet{1} << group % 64;
    }
    at = isAsLast(Shuffle::halfLanes) ? at + 1 : firstOfHalf;
    if (at == shuffles_.size()) {
      shuffles_.push_back(idle);
      halves_.push_back(half * Shuffle::halfLanes);
    }
    for (std::size_t byte = 0; byte < sizeof(Length); ++byte) {
      shuffles_[at][sizeof(Length) * lane + byte] = sizeof(Length) * target + byte;
    }
  }
  while (shuffles_.size() % Shuffle::batch != 0) {
    shuffles_.push_back(idle);
    halves_.push_back(first);
  }
  starts_.push_back(shuffles_.size());
}

void Columns::limitReplies(const std::function<int(Cell)>& turnsFrom) {
  for (int column = 0; column < count(); ++column) {
    longest_[column / groupLanes][column % groupLanes] =
        std::clamp<int>(turnsFrom(cells_[column]), 0, noWin);
  }
}

void Columns::addOrigins(std::span<const GroupSet> targets, std::span<GroupSet> origins) const {
  for (std::size_t word = 0; word < targets.size(); ++word) {
    for (GroupSet left = targets[word]; left != 0; left &= left - 1) {
      for (const Origins& some : origins_[64 * word + std::countr_zero(left)]) {
        origins[some.word] |= some.groups;
      }
    }
  }
}

}  // namespace pounce::maze
