#include "snails/retrograde/store/blocks.hpp"

#include <numeric>
#include <utility>

namespace pounce::snails::retrograde {

Blocks::Bit Blocks::locate(const Position& position) const {
  const Side attacker = position.toMove();
  const auto [block, symmetry] =
      columns_.locate(position.cats(attacker), position.rabbits(attacker));
  return {block, rows_.locate(Placement::of(position, opponent(attacker)).under(symmetry)),
          symmetry(position.snail(attacker))};
}

WorkingBlocks::WorkingBlocks(Material material, const Rows& rows,
                             const std::vector<std::uint32_t>& own, Allowance& allowance,
                             const std::filesystem::path& checkpoint)
    : Blocks(material, rows),
      unpacked_(columns().size()),
      isUnsaved_(columns().size()),
      store_(columns().size(), rows.blockWords(), allowance,
             std::make_unique<Checkpoint>(checkpoint, material, rows.blockWords())) {
  const std::uint64_t words = std::uint64_t{own.size()} * rows.blockWords();
  if (allowance.take(words, words) != words) return;
  memory_.emplace(words);
  for (std::size_t i = 0; i < own.size(); ++i) {
    unpacked_[own[i]] = &(*memory_)[i * rows.blockWords()];
  }
}

const Bitboard* WorkingBlocks::read(std::size_t block, BlockBuffers& buffers) const {
  return take(block, buffers);
}

Bitboard* WorkingBlocks::take(std::size_t block, BlockBuffers& buffers) const {
  Bitboard* words = takeBlank(block, buffers);
  if (!memory_) store_.get(block, buffers.packed).unpack({words, rows().blockWords()});
  return words;
}

Bitboard* WorkingBlocks::takeBlank(std::size_t block, BlockBuffers& buffers) const {
  return memory_ ? unpacked_[block] : buffers.unpacked.reserve(rows().blockWords());
}

void WorkingBlocks::put(std::size_t block, const Bitboard* words, BlockBuffers& buffers) {
  if (!memory_) store_.put(block, words, buffers.packed);
  isUnsaved_[block] = memory_ || store_.isInMemory(block) ? 1 : 0;
}

const Bitboard* WorkingBlocks::readSaved(std::size_t block, BlockBuffers& buffers) const {
  const std::size_t size = rows().blockWords();
  const std::optional<PackedBlock> saved =
      store_.file().read(block, buffers.packed.reserve(PackedBlock::mostWords(size)));
  if (!saved) return nullptr;
  Bitboard* words = buffers.unpacked.reserve(size);
  saved->unpack({words, size});
  return words;
}

void WorkingBlocks::save(std::size_t block, BlockBuffers& buffers) {
  if (std::exchange(isUnsaved_[block], 0) == 0) return;
  const std::size_t size = rows().blockWords();
  store_.file().write(
      block, memory_ ? PackedBlock::pack({unpacked_[block], size},
                                         buffers.packed.reserve(PackedBlock::mostWords(size)))
                     : store_.get(block, buffers.packed));
}

std::vector<std::uint32_t> numbersBelow(std::size_t count) {
  std::vector<std::uint32_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

}  // namespace pounce::snails::retrograde
