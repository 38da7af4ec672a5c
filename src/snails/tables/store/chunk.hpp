// A chunk is the unit of compression: the values of the legal positions in 16 tiles with one side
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

inline constexpr std::size_t tilesPerChunk = 16;

/// Where a table's chunks lie: all with Red to move, then any with Blue to move.
class ChunkLayout {
 public:
  ChunkLayout(Material material, std::uint64_t tiles)
      : tiles_(tiles),
        perSide_((tiles + tilesPerChunk - 1) / tilesPerChunk),
        size_(perSide_ * material.storedSides().size()) {}

  std::uint64_t size() const { return size_; }
  std::uint64_t chunkOf(std::uint64_t tile, Side toMove) const {
    return tile / tilesPerChunk + (toMove == Side::red ? 0 : perSide_);
  }
  Side toMove(std::uint64_t chunk) const { return chunk < perSide_ ? Side::red : Side::blue; }
  std::uint64_t firstTile(std::uint64_t chunk) const { return chunk % perSide_ * tilesPerChunk; }
  std::uint64_t endTile(std::uint64_t chunk) const {
    return std::min<std::uint64_t>(firstTile(chunk) + tilesPerChunk, tiles_);
  }

 private:
  std::uint64_t tiles_;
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
  /// False, and then the chunk must not be read, if the frame is not one that holds this chunk.
  [[nodiscard]] bool unpack(std::string_view frame, const TileIndex& index,
                            const ChunkLayout& layout, std::uint64_t number);

  /// The tile must be one of this chunk's, and the position legal.
  Value at(std::uint64_t tile, SnailSquares snails) const {
    const std::size_t inChunk = tile % tilesPerChunk;
    const Bitboard before = legal_[inChunk][snails.blue] & (snails.red.bit() - 1);
    const std::size_t place = rowStarts_[inChunk][snails.blue.index] + std::popcount(before);
    return content_.size() == count_ ? byteAt(place) : byteAt(place) | byteAt(count_ + place) << 8;
  }

  const TileBits& legal(std::uint64_t tile) const { return legal_[tile % tilesPerChunk]; }
  std::string_view content() const { return content_; }

 private:
  Value byteAt(std::size_t place) const { return static_cast<std::uint8_t>(content_[place]); }

  static_assert(tilesPerChunk * slotsPerTile <= 0xffff);
  std::array<TileBits, tilesPerChunk> legal_;
  std::array<std::array<std::uint16_t, squareIndexCount>, tilesPerChunk> rowStarts_;
  std::size_t count_ = 0;
  std::string content_;
};

}  // namespace pounce::snails::tables
