#include "snails/retrograde/sparse_rows.hpp"

#include <algorithm>

#include "base/sorted.hpp"

namespace pounce::snails::retrograde {

SparseRows::SparseRows(const Rows& rows, std::span<const Oriented> positions) {
  if (positions.empty()) return;
  const Columns& columns = Columns::of(positions.front().attacker.army());
  columns_ = &columns;
  kept_.resize(columns.size());
  for (const auto& [defender, attacker] : positions) {
    const std::uint16_t block = columns.locate(attacker.cats, attacker.rabbits).column;
    const std::uint32_t row = rows.locate(defender).row;
    rows_.push_back(row);
    // A symmetric row or column holds the position more than once.
    for (const Symmetry symmetry : allSymmetries) {
      const Placement turned = attacker.under(symmetry);
      if (turned.cats != columns[block].cats || turned.rabbits != columns[block].rabbits) continue;
      for (const Symmetry lane : allSymmetries) {
        if (rows.placementAt(row, lane) != defender.under(symmetry)) continue;
        kept_[block].push_back(
            {static_cast<std::uint32_t>(Rows::Place{row, lane}.word()), turned.snail});
      }
    }
  }
  sortUnique(rows_);
}

bool SparseRows::contains(std::uint32_t row) const {
  return std::binary_search(rows_.begin(), rows_.end(), row);
}

// Moves are reversible, so the blocks that can move to this one are those that it can move to.
std::vector<std::uint32_t> SparseRows::liveIn(std::size_t block) const {
  std::vector<std::uint32_t> live;
  if (rows_.empty()) return live;
  for (const std::uint32_t neighbour : columns_->neighboursOf(block)) {
    for (const Kept& kept : kept_[neighbour]) live.push_back(kept.word / lineWords);
  }
  sortUnique(live);
  return live;
}

void SparseRows::restrict(std::size_t block, Bitboard* words) const {
  if (rows_.empty()) return;
  std::vector<Kept> legal = kept_[block];
  std::erase_if(legal, [&](Kept kept) { return (words[kept.word] & kept.snail.bit()) == 0; });
  const std::vector<std::uint32_t> live = liveIn(block);
  auto nextLive = live.begin();
  for (const std::uint32_t row : rows_) {
    const bool isLive = nextLive != live.end() && *nextLive == row;
    if (isLive) ++nextLive;
    for (Bitboard& word : std::span(words + row * lineWords, lineWords)) {
      word &= isLive ? ~wholeBoard : 0;
    }
  }
  for (const Kept& kept : legal) words[kept.word] |= kept.snail.bit();
}

}  // namespace pounce::snails::retrograde
