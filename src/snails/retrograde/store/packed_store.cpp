#include "snails/retrograde/store/packed_store.hpp"

#include <algorithm>

namespace pounce::snails::retrograde {

Bitboard* BlockBuffer::reserve(std::size_t words) {
  if (!words_ || words > size_) {
    words_.emplace(words);
    size_ = words;
  }
  return &(*words_)[0];
}

std::uint64_t Allowance::take(std::uint64_t least, std::uint64_t most) {
  for (std::uint64_t left = words_; left >= least;) {
    const std::uint64_t taken = std::min(left, most);
    if (words_.compare_exchange_weak(left, left - taken)) return taken;
  }
  return 0;
}

PackedStore::PackedStore(std::size_t blocks, std::size_t blockWords, Allowance& allowance,
                         std::unique_ptr<const Checkpoint> file)
    : blockWords_(blockWords), allowance_(allowance), file_(std::move(file)), slots_(blocks) {}

PackedBlock PackedStore::get(std::size_t block, BlockBuffer& buffer) const {
  if (isInMemory(block)) return PackedBlock(slots_[block].data());
  return file_->readBack(block, buffer.reserve(PackedBlock::mostWords(blockWords_)));
}

void PackedStore::put(std::size_t block, const Bitboard* words, BlockBuffer& buffer) {
  const PackedBlock packed =
      PackedBlock::pack({words, blockWords_}, buffer.reserve(PackedBlock::mostWords(blockWords_)));
  // The solver never sets a bit in a word that is 0, so a block that has a slot goes on fitting it.
  if (packed.data().size() > slots_[block].size()) slots_[block] = allocate(packed.data().size());
  if (isInMemory(block)) {
    std::ranges::copy(packed.data(), slots_[block].begin());
  } else {
    file_->write(block, packed);
  }
}

std::span<Bitboard> PackedStore::allocate(std::size_t words) {
  const std::scoped_lock lock(allocating_);
  if (words > free_.size()) {
    // Arenas grow, so that they get huge pages and yet leave little of the allowance unused.
    const auto size =
        static_cast<std::size_t>(allowance_.take(words, words * (1 + taken_ / 8 / words)));
    if (size == 0) return {};
    taken_ += size;
    free_ = {&arenas_.emplace_back(size)[0], size};
  }
  const std::span<Bitboard> slot = free_.first(words);
  free_ = free_.subspan(words);
  return slot;
}

}  // namespace pounce::snails::retrograde
