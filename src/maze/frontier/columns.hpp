// The defender's cells as the columns of a table, and its moves as shuffles of a row.
//
// Only floor has a column. The numbers follow corridors and fill open ground a square at a time, so
// the cells of a group are close together and most moves stay within a few groups.
#pragma once

#include <functional>
#include <vector>

#include "maze/effort.hpp"
#include "maze/frontier/relax.hpp"
#include "maze/planes/layout.hpp"
#include "maze/solver/cell_map.hpp"

namespace pounce::maze {

class Columns {
 public:
  static constexpr int none = -1;

  /// Makes a column for each floor cell that `holds` accepts, except the food. A defender that can
  /// move to a cell with no column counts as safe.
  Columns(Effort& effort, const Puzzle& puzzle, Animal defender, const CellTest& holds);

  int numberOf(Cell cell) const { return numbers_[cell]; }
  int count() const { return static_cast<int>(cells_.size()); }
  std::size_t groups() const { return escapes_.size(); }
  /// How many `GroupSet` words it takes to hold a bit for every group.
  std::size_t words() const { return (groups() + 63) / 64; }

  Shuffles moves() const {
    return {starts_.data(), shuffles_.data(), halves_.data(), escapes_.data(), longest_.data()};
  }
  /// Setting this to `noWin` makes the defender safe in this column, whatever a row holds.
  Length& escapeAt(int column) { return escapes_[column / groupLanes][column % groupLanes]; }

  /// Makes the solver ignore a win that takes more than `turnsFrom(Cell)` turns after the
  /// defender's move from that cell.
  void limitReplies(const std::function<int(Cell)>& turnsFrom);

  /// Adds to `origins` each group that has a move into one of `targets`.
  void addOrigins(std::span<const GroupSet> targets, std::span<GroupSet> origins) const;

 private:
  struct Origins {
    std::size_t word = 0;
    GroupSet groups = 0;
  };

  void numberCells(const Grid& grid, const CellTest& holds);
  void addShufflesOf(const Puzzle& puzzle, Animal defender, std::size_t group);

  Reservation reservation_;
  CellMap<int> numbers_;
  std::vector<Cell> cells_;
  std::vector<Group> escapes_;
  std::vector<Group> longest_;
  std::vector<std::uint32_t> starts_{0};
  std::vector<Shuffle> shuffles_;
  std::vector<std::uint32_t> halves_;
  /// For each group, the groups that have a move into it.
  std::vector<std::vector<Origins>> origins_;
};

}  // namespace pounce::maze
