// Rows in which the defender may use only a few positions. They cost the solver as much memory as
// any row, but next to nothing in a file.
#pragma once

#include <span>

#include "snails/retrograde/rows.hpp"

namespace pounce::snails::retrograde {

class SparseRows {
 public:
  /// No row is sparse.
  SparseRows() = default;
  /// The rows of these positions hold no others. All are of one phase, which has these rows.
  SparseRows(const Rows& rows, std::span<const Oriented> positions);

  /// Strikes the other positions of the sparse rows out of a block.
  void restrict(std::size_t block, Bitboard* words) const;

 private:
  struct Kept {
    std::uint32_t word;
    std::uint16_t block;
    Square snail;
  };

  std::vector<std::uint32_t> rows_;
  std::vector<Kept> kept_;  ///< By block.
};

}  // namespace pounce::snails::retrograde
