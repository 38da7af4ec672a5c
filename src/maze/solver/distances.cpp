#include "maze/solver/distances.hpp"

namespace pounce::maze {
namespace {

constexpr auto anyCell = [](Cell) { return true; };
constexpr auto noCell = [](Cell) { return false; };

bool sticks(const Puzzle& puzzle, Animal animal) {
  return animal == Animal::mouse && puzzle.rules.stickyWalls;
}

}  // namespace

Distances::Distances(Effort& effort, const Grid& grid)
    : effort_(effort),
      reservation_(effort.memory(), areaOf(grid) * (sizeof(int) + sizeof(PackedCell))),
      stride_(grid.columns() + 1),
      reached_(std::make_unique_for_overwrite<PackedCell[]>(areaOf(grid) + 1)) {
  effort.spend(areaOf(grid));
  moves_.resize(static_cast<std::size_t>(grid.rows() + 2) * stride_ + 1, obstacle);
  const int columns = grid.columns();
  for (int row = 0; row < grid.rows(); ++row) {
    int* const cells = &moves_[indexOf({row, 0})];
    for (int column = 0; column < columns; ++column) {
      cells[column] = grid[{row, column}] == Terrain::floor ? never : obstacle;
    }
  }
}

void Distances::restart(std::span<const Cell> origins) {
  for (const Cell cell : reached()) moves_[indexOf(cell)] = never;
  count_ = ringStart_ = 0;
  radius_ = 0;
  for (const Cell cell : origins) {
    moves_[indexOf(cell)] = 0;
    reached_[count_++] = PackedCell::of(cell);
  }
}

bool Distances::addRing(int jump) {
  if (jump > 1) return addRing(jump, anyCell, noCell);
  // A jump of 1 is the usual case. Its loop has no branch, because a maze's walls would make one
  // unpredictable.
  const std::span<const PackedCell> last = ring();
  effort_.spend(stepsPerCell * last.size());
  const int moves = ++radius_;
  const int stride = stride_;
  PackedCell* next = &reached_[count_];
  for (const Cell cell : last) {
    int* const here = &moves_[indexOf(cell)];
#pragma GCC unroll 4
    for (const Cell direction : directions) {
      int& distance = here[direction.row * stride + direction.column];
      const int isNew = distance == never ? 1 : 0;
      distance += -isNew & (moves - never);
      *next = PackedCell::of(stepped(cell, direction));
      next += isNew;
    }
  }
  ringStart_ = std::exchange(count_, next - reached_.get());
  return !ring().empty();
}

void Distances::finish() {
  reached_.reset();
  count_ = ringStart_ = 0;
  reservation_.set(reservation_.bytes() / 2);
}

Distances movesFrom(Effort& effort, const Puzzle& puzzle, Animal animal,
                    std::span<const Cell> starts) {
  Distances distances(effort, puzzle.grid);
  distances.restart(starts);
  const int jump = jumpOf(puzzle, animal);
  const auto isStuck = [&](Cell cell) { return sticksAt(puzzle, cell); };
  while (sticks(puzzle, animal) ? distances.addRing(jump, anyCell, isStuck)
                                : distances.addRing(jump)) {
  }
  distances.finish();
  return distances;
}

const Distances& FoodDistances::of(Animal animal) {
  if (puzzle_.catJump == puzzle_.mouseJump && !sticks(puzzle_, animal)) animal = Animal::cat;
  std::optional<Distances>& known = distances_[static_cast<int>(animal)];
  if (known) return *known;
  Distances distances(effort_, puzzle_.grid);
  if (puzzle_.food) distances.restart(*puzzle_.food);
  const int jump = jumpOf(puzzle_, animal);
  const auto isFree = [&](Cell cell) { return !sticksAt(puzzle_, cell); };
  while (sticks(puzzle_, animal) ? distances.addRing(jump, isFree, noCell)
                                 : distances.addRing(jump)) {
  }
  distances.finish();
  return known.emplace(std::move(distances));
}

}  // namespace pounce::maze
