#include "snails/retrograde/phase.hpp"

#include <numeric>

namespace pounce::snails::retrograde {

Bitboard* SlabBuffer::reserve(std::size_t words) {
  if (!words_ || words > size_) {
    words_.emplace(words);
    size_ = words;
  }
  return &(*words_)[0];
}

Phase::Phase(Material material, const std::vector<std::uint32_t>& inMemory,
             std::unique_ptr<const SlabFile> file)
    : Slabs(material),
      memory_(inMemory.size() * rows().slabWords()),
      slabs_(columns().size()),
      file_(std::move(file)) {
  for (std::size_t i = 0; i < inMemory.size(); ++i) {
    slabs_[inMemory[i]] = &memory_[i * rows().slabWords()];
  }
}

const Bitboard* Phase::read(std::size_t slab, SlabBuffer& buffer) const {
  return take(slab, buffer);
}

Bitboard* Phase::take(std::size_t slab, SlabBuffer& buffer) const {
  Bitboard* words = takeBlank(slab, buffer);
  if (slabs_[slab] == nullptr) file_->readBack(slab, words);
  return words;
}

Bitboard* Phase::takeBlank(std::size_t slab, SlabBuffer& buffer) const {
  return slabs_[slab] != nullptr ? slabs_[slab] : buffer.reserve(rows().slabWords());
}

void Phase::put(std::size_t slab, const Bitboard* words) {
  if (slabs_[slab] == nullptr) file_->write(slab, words);
}

std::vector<std::uint32_t> numbersBelow(std::size_t count) {
  std::vector<std::uint32_t> numbers(count);
  std::iota(numbers.begin(), numbers.end(), 0);
  return numbers;
}

}  // namespace pounce::snails::retrograde
