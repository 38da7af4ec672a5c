#include "snails/retrograde/sparse_rows.hpp"

#include <algorithm>

#include "snails/retrograde/columns.hpp"

namespace pounce::snails::retrograde {

SparseRows::SparseRows(const Rows& rows, std::span<const Oriented> positions) {
  for (const auto& [defender, attacker] : positions) {
    const Columns& columns = Columns::of(attacker.army());
    const std::uint16_t block = columns.locate(attacker.cats, attacker.rabbits).column;
    const std::uint32_t row = rows.locate(defender).row;
    rows_.push_back(row);
    // A symmetric row or column holds the position more than once.
    for (const Symmetry symmetry : allSymmetries) {
      const Placement turned = attacker.under(symmetry);
      if (turned.cats != columns[block].cats || turned.rabbits != columns[block].rabbits) continue;
      for (const Symmetry lane : allSymmetries) {
        if (rows.placementAt(row, lane) != defender.under(symmetry)) continue;
        kept_.push_back(
            {static_cast<std::uint32_t>(Rows::Place{row, lane}.word()), block, turned.snail});
      }
    }
  }
  std::ranges::sort(rows_);
  rows_.erase(std::unique(rows_.begin(), rows_.end()), rows_.end());
  std::ranges::sort(kept_, {}, &Kept::block);
}

void SparseRows::restrict(std::size_t block, Bitboard* words) const {
  std::vector<Kept> legal;
  for (auto kept = std::ranges::lower_bound(kept_, block, std::less(), &Kept::block);
       kept != kept_.end() && kept->block == block; ++kept) {
    if (contains(words[kept->word], kept->snail)) legal.push_back(*kept);
  }
  for (const std::uint32_t row : rows_) {
    for (std::size_t lane = 0; lane < lineWords; ++lane)
      words[row * lineWords + lane] &= ~wholeBoard;
  }
  for (const Kept& kept : legal) words[kept.word] |= kept.snail.bit();
}

}  // namespace pounce::snails::retrograde
