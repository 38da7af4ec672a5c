// The placements of the attacker's cats and rabbits. Placements that are mirror images of each
// other form one column, and the words of a column form a block.
#pragma once

#include <cstdint>
#include <vector>

#include "snails/retrograde/combinations.hpp"

namespace pounce::snails::retrograde {

struct Column {
  Bitboard cats = 0;
  Bitboard rabbits = 0;
  int images = 1;  ///< How many different mirror images it has, itself included.

  Bitboard occupied() const { return cats | rabbits; }
};

/// A column is represented by the least of its mirror images, compared by the cats and then by the
/// rabbits. The columns are numbered in that order.
class Columns {
 public:
  struct Place {
    std::uint16_t column = 0;
    Symmetry symmetry{};  ///< Carries the placement to the column's own.
  };
  /// A move of a cat or a rabbit that none of the attacker's other cats and rabbits blocks.
  struct Step {
    Bitboard path;  ///< The cells that it passes over.
    Square to;
    Place target;
  };

  explicit Columns(PieceCounts army);
  static const Columns& of(PieceCounts army);

  std::size_t size() const { return columns_.size(); }
  const Column& operator[](std::size_t column) const { return columns_[column]; }
  /// If two of the pieces share a cell, it gives column 0.
  Place locate(Bitboard cats, Bitboard rabbits) const {
    return places_[cats_.numberOf(cats) * rabbits_.size() + rabbits_.numberOf(rabbits)];
  }
  std::vector<Step> stepsOf(std::size_t column) const;
  /// The column itself and those that its steps lead to, in order.
  std::vector<std::uint32_t> neighboursOf(std::size_t column) const;

 private:
  const Combinations& cats_;
  const Combinations& rabbits_;
  std::vector<Column> columns_;
  std::vector<Place> places_;
};

}  // namespace pounce::snails::retrograde
