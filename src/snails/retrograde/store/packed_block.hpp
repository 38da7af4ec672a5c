// A block without its words that have no cell or every cell, which are most of them. Unlike zstd,
// this packs at the speed of memory, and one word can be read without unpacking the others.
//
//   size | a group for every 64 words | the other words, in order
#pragma once

#include <bit>
#include <span>

#include "snails/rules/bitboard.hpp"

namespace pounce::snails::retrograde {

/// A view of packed words that lie elsewhere.
class PackedBlock {
 public:
  /// A group has a bit for each word that is kept, a bit for each that has every cell, and the
  /// place of the first that is kept.
  enum GroupWord : std::size_t { keptAt, fullAt, startAt, groupWords };
  static constexpr std::size_t groupAt(std::size_t word) { return 1 + word / 64 * groupWords; }

  explicit PackedBlock(const Bitboard* data) : data_(data) {}

  /// Returns a block of one word, which is 0.
  static PackedBlock zeros() {
    static constexpr Bitboard data[] = {4, 0, 0, 4};
    return PackedBlock(data);
  }

  /// The room that a block of so many words needs if none can be left out.
  static constexpr std::size_t mostWords(std::size_t words) { return groupAt(words + 63) + words; }
  /// The words must be whole lines, and `room` must have `mostWords`.
  static PackedBlock pack(std::span<const Bitboard> words, Bitboard* room);
  void unpack(std::span<Bitboard> words) const;

  std::span<const Bitboard> data() const { return {data_, static_cast<std::size_t>(data_[0])}; }

  /// Fetches what `find` will read.
  void prefetch(std::size_t word) const { __builtin_prefetch(data_ + groupAt(word)); }
  /// Gives the word's address and does not read it, so that the caller can fetch it ahead.
  const Bitboard* find(std::size_t word) const {
    static constexpr Bitboard leftOut[] = {0, wholeBoard};
    const Bitboard* group = data_ + groupAt(word);
    const Bitboard earlier = (Bitboard{1} << word % 64) - 1;
    const Bitboard* const places[] = {
        &leftOut[group[fullAt] >> word % 64 & 1],
        data_ + group[startAt] + std::popcount(group[keptAt] & earlier)};
    return places[group[keptAt] >> word % 64 & 1];
  }

 private:
  const Bitboard* data_;
};

}  // namespace pounce::snails::retrograde
