// The placements that the defender may use. Each, with its mirror images, is a row.
//
//   phase   block 0     block 1     ...    a block for each column of the attacker
//   block   line 0      line 1      ...    a line for each row: 64 bytes
//   line    lane 0 1 2 ... 7               a lane for each symmetry
//   lane    one word, with a bit for each cell of the attacker's snail
//
// The attacker stands as its column says, and the defender so that the lane's symmetry carries it
// to the row's placement. A symmetry thus only reorders the lanes of a line. A symmetric row or
// column holds a position more than once, and all copies are kept alike.
#pragma once

#include <cstdint>
#include <vector>

#include "snails/retrograde/combinations.hpp"

namespace pounce::snails::retrograde {

inline constexpr std::size_t lineWords = Symmetry::count;

class Rows {
 public:
  struct Place {
    std::uint32_t row;
    Symmetry lane;

    /// False for a placement that has no row.
    bool exists() const { return row != none / lineWords; }
    std::size_t word() const { return row * lineWords + lane.steps; }
  };
  struct Row {
    Square snail;
    std::array<Square, 4> pieces;  ///< The cats, then the rabbits.
    /// A bit for each symmetry that leaves the placement unchanged.
    std::uint8_t stabiliser;
    bool canBeStalemated;

    int images() const {
      return Symmetry::count >> std::countr_zero<unsigned>(std::popcount(stabiliser));
    }
  };

  /// The placements must have this army, and be canonical and in order.
  Rows(PieceCounts army, const std::vector<Placement>& placements);
  /// Makes a row for every placement of the army.
  explicit Rows(PieceCounts army) : Rows(army, everyPlacement(army)) {}
  static const Rows& of(PieceCounts army);
  /// The size of `of(army)`, found without making it.
  static std::size_t countOf(PieceCounts army);
  static std::uint64_t bytesFor(PieceCounts army, std::size_t rows);

  /// Returns the rows that these turn into when a piece of this kind is taken.
  Rows afterLosing(Kind victim) const;

  PieceCounts army() const { return army_; }
  std::size_t size() const { return rows_.size(); }
  std::size_t blockWords() const { return size() * lineWords; }
  const Row& operator[](std::size_t row) const { return rows_[row]; }
  /// The occupied cells of each row, as they lie in lane 0.
  const Bitboard* occupied() const { return occupied_.data(); }

  Placement placementAt(std::size_t row, Symmetry lane = {}) const {
    const Row& cells = rows_[row];
    const Symmetry back = lane.inverse();
    Placement placement{back(cells.snail)};
    int piece = 0;
    for (; piece < army_.cats; ++piece) placement.cats |= back(cells.pieces[piece]).bit();
    for (; piece < army_.size(); ++piece) placement.rabbits |= back(cells.pieces[piece]).bit();
    return placement;
  }
  /// No two of the pieces may share a cell.
  Place locate(const Placement& placement) const {
    const Group group = groups_[groupOf(placement)];
    const std::size_t cats = cats_.images[group.symmetry.steps][cats_.numberOf(placement.cats)];
    const std::uint32_t word = words_[group.number * cats_.size() + cats];
    const Symmetry last{static_cast<std::uint8_t>(word % lineWords)};
    return Place{static_cast<std::uint32_t>(word / lineWords), group.symmetry.then(last)};
  }

 private:
  static constexpr std::uint32_t none = ~0U;
  /// A group is a set of rows that differ only in their cats. Group 0 stands for the placements of
  /// the snail and the rabbits that no row has.
  struct Group {
    std::uint16_t number = 0;
    Symmetry symmetry{};  ///< Carries the snail and the rabbits to the group's own.
  };

  std::size_t groupOf(const Placement& placement) const {
    return placement.snail.index * rabbits_.size() + rabbits_.numberOf(placement.rabbits);
  }
  void add(const Placement& placement);

  PieceCounts army_;
  const Combinations& cats_;
  const Combinations& rabbits_;
  std::vector<Row> rows_;
  std::vector<Bitboard> occupied_;
  std::vector<Group> groups_;
  /// The word of each placement, indexed by its group and then by its cats' number.
  std::vector<std::uint32_t> words_;
};

}  // namespace pounce::snails::retrograde
