// Rows in which the defender may use only a few positions. Nearly all their words are 0 and are
// never searched, so they cost little time, and little room in a packed block or a file.
#pragma once

#include <span>

#include "snails/retrograde/columns.hpp"
#include "snails/retrograde/rows.hpp"

namespace pounce::snails::retrograde {

class SparseRows {
 public:
  /// No row is sparse.
  SparseRows() = default;
  /// The rows of these positions hold no others. All are of one phase, which has these rows.
  SparseRows(const Rows& rows, std::span<const Oriented> positions);

  bool contains(std::uint32_t row) const;
  /// The sparse rows in which the attacker may have a move to this block from a kept position. In
  /// the others, no loss in this block can strike anything.
  std::vector<std::uint32_t> liveIn(std::size_t block) const;
  /// Strikes the other positions of the sparse rows out of a block, and clears the counters of
  /// those rows that are not live in it.
  void restrict(std::size_t block, Bitboard* words) const;

 private:
  struct Kept {
    std::uint32_t word;
    Square snail;
  };

  const Columns* columns_ = nullptr;
  std::vector<std::uint32_t> rows_;      ///< In order.
  std::vector<std::vector<Kept>> kept_;  ///< By block.
};

}  // namespace pounce::snails::retrograde
