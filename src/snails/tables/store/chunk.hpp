// A chunk is the unit of compression: the values of the legal positions in 16 slices with one side
// to move. It depends on no other chunk.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "snails/tables/index/index.hpp"
#include "snails/tables/index/value.hpp"

namespace pounce::snails::tables {

inline constexpr std::size_t slicesPerChunk = 16;

/// Where a table's chunks lie: all with Red to move, then any with Blue to move.
class ChunkLayout {
 public:
  ChunkLayout(Material material, std::uint64_t slices)
      : slices_(slices),
        perSide_((slices + slicesPerChunk - 1) / slicesPerChunk),
        size_(perSide_ * material.storedSides().size()) {}

  std::uint64_t size() const { return size_; }
  std::uint64_t chunkOf(std::uint64_t slice, Side toMove) const {
    return slice / slicesPerChunk + (toMove == Side::red ? 0 : perSide_);
  }
  Side toMove(std::uint64_t chunk) const { return chunk < perSide_ ? Side::red : Side::blue; }
  std::uint64_t firstSlice(std::uint64_t chunk) const { return chunk % perSide_ * slicesPerChunk; }
  std::uint64_t endSlice(std::uint64_t chunk) const {
    return std::min<std::uint64_t>(firstSlice(chunk) + slicesPerChunk, slices_);
  }

 private:
  std::uint64_t slices_;
  std::uint64_t perSide_;
  std::uint64_t size_;
};

/// The low bytes of the values, and after them the high bytes unless all of those are zero.
std::string contentOf(std::span<const Value> values);
/// One zstd frame.
std::string compress(std::string_view content);

/// A chunk that is ready for look-ups.
class Chunk {
 public:
  /// Returns false if the frame does not decompress to this chunk's size. The chunk must not be
  /// read after that.
  [[nodiscard]] bool unpack(std::string_view frame, const SliceIndex& index,
                            const ChunkLayout& layout, std::uint64_t number);

  /// The slice must be one of this chunk's, and the position legal.
  Value at(std::uint64_t slice, SnailSquares snails) const {
    const std::size_t inChunk = slice % slicesPerChunk;
    const Bitboard before = legal_[inChunk][snails.blue] & (snails.red.bit() - 1);
    const std::size_t place = rowStarts_[inChunk][snails.blue.index] + std::popcount(before);
    return content_.size() == count_ ? byteAt(place) : byteAt(place) | byteAt(count_ + place) << 8;
  }

  const SliceBits& legal(std::uint64_t slice) const { return legal_[slice % slicesPerChunk]; }
  std::string_view content() const { return content_; }

 private:
  Value byteAt(std::size_t place) const { return static_cast<std::uint8_t>(content_[place]); }

  static_assert(slicesPerChunk * slotsPerSlice <= 0xffff);
  std::array<SliceBits, slicesPerChunk> legal_;
  std::array<std::array<std::uint16_t, squareIndexCount>, slicesPerChunk> rowStarts_;
  std::size_t count_ = 0;
  std::string content_;
};

}  // namespace pounce::snails::tables
