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
  /// Makes the rows of these positions sparse, and keeps only these positions in them. All must
  /// belong to one phase, whose rows are `rows`.
  SparseRows(const Rows& rows, std::span<const Oriented> positions);

  bool contains(std::uint32_t row) const;
  /// Returns the sparse rows that are live in the block. A row is live if the attacker may have a
  /// move into the block from one of the row's kept positions. In any other sparse row, a loss in
  /// this block cannot strike out anything, so it need not be found.
  std::vector<std::uint32_t> liveIn(std::size_t block) const;
  /// Strikes out every position of the sparse rows that is not kept. It also clears the counters of
  /// the sparse rows that are not live in the block, so that they are never searched.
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
