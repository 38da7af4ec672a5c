#include "snails/retrograde/store/blocks.hpp"

#include <numeric>

namespace pounce::snails::retrograde {

Bitboard* BlockBuffer::reserve(std::size_t words) {
  if (!words_ || words > size_) {
    words_.emplace(words);
    size_ = words;
  }
  return &(*words_)[0];
}

Blocks::Bit Blocks::locate(const Position& position) const {
  const Side attacker = position.toMove();
  const auto [block, symmetry] =
      columns_.locate(position.cats(attacker), position.rabbits(attacker));
  return {block, rows_.locate(Placement::of(position, opponent(attacker)).under(symmetry)),
          symmetry(position.snail(attacker))};
}

WorkingBlocks::WorkingBlocks(Material material, const Rows& rows,
                             const std::vector<std::uint32_t>& inMemory,
                             std::unique_ptr<const Checkpoint> file)
    : Blocks(material, rows),
      memory_(inMemory.size() * rows.blockWords()),
      blocks_(columns().size()),
      file_(std::move(file)) {
  for (std::size_t i = 0; i < inMemory.size(); ++i) {
    blocks_[inMemory[i]] = &memory_[i * rows.blockWords()];
  }
}

const Bitboard* WorkingBlocks::read(std::size_t block, BlockBuffer& buffer) const {
  return take(block, buffer);
}

Bitboard* WorkingBlocks::take(std::size_t block, BlockBuffer& buffer) const {
  Bitboard* words = takeBlank(block, buffer);
  if (blocks_[block] == nullptr) file_->readBack(block, words);
  return words;
}

Bitboard* WorkingBlocks::takeBlank(std::size_t block, BlockBuffer& buffer) const {
  return blocks_[block] != nullptr ? blocks_[block] : buffer.reserve(rows().blockWords());
}

void WorkingBlocks::put(std::size_t block, const Bitboard* words) {
  if (blocks_[block] == nullptr) file_->write(block, words);
}

std::vector<std::uint32_t> numbersBelow(std::size_t count) {
  std::vector<std::uint32_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

}  // namespace pounce::snails::retrograde
